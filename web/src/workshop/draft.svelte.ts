// A draft with its steps of undo, saved after each change.

import { tr } from "../language";
import type { Cells } from "./rows";
import * as shelf from "./shelf";
import type { Kept, Pictures, Place, Trouble } from "./shelf";

const MOST_STEPS = 100;

/** Those with changes that storage has not got. They last for as long as the tab does. */
const unsaved = new Set<Draft>();
const otherTabs = new BroadcastChannel(shelf.SHELF);

addEventListener("beforeunload", (leaving) => {
  if (!unsaved.size) return;
  leaving.preventDefault();
  leaving.returnValue = true;
});

const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Tells of each draft that another tab saves or erases. Gives the way to stop. */
export function hearOtherTabs(hear: (id: string) => void) {
  const listener = ({ data }: MessageEvent<string>) => hear(data);
  otherTabs.addEventListener("message", listener);
  return () => otherTabs.removeEventListener("message", listener);
}

export class Draft {
  pictures = $state.raw<Pictures>({});
  saving = $state(false);
  trouble = $state<Trouble | null>(null);
  /** Another tab changed it at the same time, so this tab's changes went into a copy. */
  parted = $state(false);

  #kept: Kept;
  #revision: number;
  #changedAgain = false;
  #saved: Promise<void> = Promise.resolve();
  /** What the last step is a run of, such as the typing in one cell. */
  #run: string | null = null;

  private constructor(kept: Kept, pictures: Pictures) {
    this.#kept = $state.raw(kept);
    this.#revision = kept.revision;
    this.pictures = pictures;
  }

  static start(game: string, pack: Cells, pictures: Pictures = {}) {
    const steps = [{ pack, at: null }];
    const kept = { id: newId(), game, revision: 0, touched: 0, deleted: false, steps, now: 0 };
    const draft = new Draft(kept, pictures);
    draft.#set({});
    return draft;
  }

  static async open(id: string) {
    const held = [...unsaved].find((draft) => draft.id === id);
    const found = held ? null : await shelf.keptDraft(id).catch(() => null);
    return held ?? (found ? new Draft(found.kept, found.pictures) : null);
  }

  /** The newest first. `refused` says that there may be more, which cannot be read. */
  static async all(game: string) {
    const stored = await shelf.keptDrafts().catch(() => null);
    const held = [...unsaved].map((draft) => draft.#kept);
    const byId = new Map([...(stored ?? []), ...held].map((kept) => [kept.id, kept]));
    const drafts = [...byId.values()].filter((kept) => kept.game === game);
    return { drafts: drafts.sort((a, b) => b.touched - a.touched), refused: !stored };
  }

  static async erase(id: string) {
    for (const draft of unsaved) if (draft.id === id) unsaved.delete(draft);
    await shelf.erase(id).catch(() => {});
    otherTabs.postMessage(id);
  }

  get id() {
    return this.#kept.id;
  }

  get game() {
    return this.#kept.game;
  }

  get pack() {
    return this.#kept.steps[this.#kept.now].pack;
  }

  /** Where the latest change that stands was made. */
  get place() {
    return this.#kept.steps.slice(0, this.#kept.now + 1).findLast(({ at }) => at)?.at ?? null;
  }

  get deleted() {
    return this.#kept.deleted;
  }

  get canUndo() {
    return this.#kept.now > 0;
  }

  get canRedo() {
    return this.#kept.now < this.#kept.steps.length - 1;
  }

  /** Changes of one `run` make one step: each is an edit of the pack as it was before the first. */
  change(edit: (pack: Cells) => Cells, at: Place | null, run: string | null = null) {
    const goesOn = run !== null && run === this.#run;
    const before = this.#kept.steps.slice(0, this.#kept.now + (goesOn ? 0 : 1));
    const steps = [...before, { pack: edit(before.at(-1)!.pack), at }].slice(-MOST_STEPS);
    this.#run = run;
    this.#set({ steps, now: steps.length - 1 });
  }

  endRun() {
    this.#run = null;
  }

  /** Each gives where the change was that it took back, or made again. */
  undo() {
    return this.canUndo ? this.#move(-1, this.#kept.now) : null;
  }

  redo() {
    return this.canRedo ? this.#move(1, this.#kept.now + 1) : null;
  }

  /** Gives the name that it has here. It is saved with the change that uses it. */
  addPicture(wanted: string, picture: string) {
    let name = wanted;
    for (let count = 2; (this.pictures[name] ?? picture) !== picture; count++)
      name = wanted.replace(/\.\w+$/, `-${count}$&`);
    this.pictures = { ...this.pictures, [name]: picture };
    return name;
  }

  async setDeleted(deleted: boolean) {
    this.#set({ deleted });
    await this.#saved;
  }

  async save() {
    this.#set({});
    await this.#saved;
  }

  /** Take up what another tab has stored. Changes that are only here are never given up for it. */
  async catchUp() {
    const found = await shelf.keptDraft(this.id).catch(() => null);
    if (found === null || unsaved.has(this) || found?.kept.revision === this.#revision) return;
    this.#run = null;
    this.#kept = found?.kept ?? { ...this.#kept, deleted: true };
    this.#revision = this.#kept.revision;
    this.pictures = found?.pictures ?? this.pictures;
  }

  #move(by: number, step: number) {
    this.#run = null;
    this.#set({ now: this.#kept.now + by });
    return this.#kept.steps[step].at;
  }

  #set(change: Partial<Kept>) {
    this.#kept = { ...this.#kept, deleted: false, ...change, touched: Date.now() };
    unsaved.add(this);
    this.#changedAgain = true;
    if (!this.saving) this.#saved = this.#save();
  }

  async #save() {
    this.saving = true;
    while (this.#changedAgain) {
      this.#changedAgain = false;
      const kept = { ...this.#kept, revision: Math.random() };
      const outcome = await shelf.keep(kept, this.pictures, this.#revision);
      this.trouble = outcome === "full" || outcome === "refused" ? outcome : null;
      if (outcome === "overtaken") this.#part();
      if (outcome !== "saved") continue;
      this.#revision = kept.revision;
      otherTabs.postMessage(kept.id);
    }
    if (!this.trouble) unsaved.delete(this);
    this.saving = false;
  }

  #part() {
    this.#kept = { ...this.#kept, id: newId() };
    this.parted = true;
    this.change((pack) => ({ ...pack, title: tr("{title} (copy)", { title: `${pack.title ?? ""}` }) }), null);
  }
}
