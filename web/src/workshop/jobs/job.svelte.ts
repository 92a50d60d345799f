// A game's measuring or printing. It outlives its component, and after a reload it finds the server's job again.

import { base } from "../../base";
import type { JobCommands } from "../../generated/commands";
import type { Measured, PrintedDraft } from "../../generated/jobs";
import * as routes from "../../net/jobs";
import type { Kind, UnderWay } from "../../net/jobs";
import { messageOf } from "../../net/requests";
import { storageName } from "../../offline/site";
import * as shelf from "./shelf";

/** What the editor gives `Measure` and `Print`. */
export interface JobProps {
  game: string;
  pack: Record<string, unknown>;
  /** The name under which the draft is downloaded. */
  file?: string;
  /** A number of players that the draft has cards enough for. */
  players?: number;
}

interface Results {
  measure: Measured;
  print: PrintedDraft;
}

export interface Finished<K extends Kind> {
  asked: JobCommands[K];
  result: Results[K];
  file: { name: string; content: Blob } | null;
  whyNoFile: string | null;
}

interface Started<K extends Kind> {
  token: string;
  asked: JobCommands[K];
}

export class Job<K extends Kind> {
  news = $state.raw<UnderWay | { status: "sending" } | null>(null);
  /** The latest job's choices, whether or not it finished. */
  asked = $state.raw<JobCommands[K] | null>(null);
  finished = $state.raw<Finished<K> | null>(null);
  problem = $state("");
  /** Until what an earlier visit left has been taken up. */
  readonly ready: Promise<void>;

  readonly #kind: K;
  readonly #name: string;
  #following: { token: string; line: AbortController } | null = null;

  constructor(kind: K, game: string) {
    this.#kind = kind;
    this.#name = `${kind}/${game}`;
    this.ready = this.#takeUp();
  }

  async start(asked: JobCommands[K]) {
    if (this.news) return;
    const started = { token: crypto.getRandomValues(new Uint32Array(8)).join("-"), asked };
    void shelf.put(`started/${this.#name}`, started);
    await this.#follow(started);
  }

  /** Another server than the job's knows nothing of it. Its own then ends it, as nobody follows it. */
  cancel() {
    if (!this.#following) return;
    routes.cancel(this.#following.token).catch(() => {});
    this.#following.line.abort();
    this.#stop();
  }

  async #takeUp() {
    const [finished, started] = await Promise.all([
      shelf.get<Finished<K>>(`finished/${this.#name}`),
      shelf.get<Started<K>>(`started/${this.#name}`),
    ]);
    this.finished ??= finished ?? null;
    this.asked ??= finished?.asked ?? null;
    if (started && started.token === tabsToken(this.#name) && !this.news) void this.#follow(started);
  }

  async #follow({ token, asked }: Started<K>) {
    const line = new AbortController();
    this.#following = { token, line };
    [this.news, this.asked, this.problem] = [{ status: "sending" }, asked, ""];
    keepTabsToken(this.#name, token);
    const heard = (news: UnderWay) => line.signal.aborted || (this.news = news);
    const ending = await routes
      .follow(this.#kind, asked, token, line.signal, heard)
      .catch((error) => ({ status: "failed" as const, error: messageOf(error) }));
    if (ending.status === "done" && !line.signal.aborted) {
      const finished = {
        asked,
        result: ending.result as Results[K],
        file: ending.file && { name: ending.file.name, content: ending.content },
        whyNoFile: ending.no_file,
      };
      await shelf.put(`finished/${this.#name}`, finished);
      this.finished = finished;
    }
    if (line.signal.aborted) return;
    if (ending.status === "failed") this.problem = ending.error;
    this.#stop();
  }

  #stop() {
    this.#following = this.news = null;
    keepTabsToken(this.#name, null);
    void shelf.remove(`started/${this.#name}`);
  }
}

// A token lasts as long as its tab, so a later visit starts nothing unasked.
const tokenKey = (name: string) => storageName(`job${base}:${name}`);

function tabsToken(name: string) {
  try {
    return sessionStorage.getItem(tokenKey(name));
  } catch {
    return null;
  }
}

function keepTabsToken(name: string, token: string | null) {
  try {
    if (token) sessionStorage.setItem(tokenKey(name), token);
    else sessionStorage.removeItem(tokenKey(name));
  } catch {
    // Storage is refused, so a reload loses the job.
  }
}

const byGame = new Map<string, { [K in Kind]: Job<K> }>();

/** Call it as the editor opens, so that a reload finds the jobs whichever of its tabs is on show. */
export function jobsOf(game: string) {
  if (!byGame.has(game))
    byGame.set(game, { measure: new Job("measure", game), print: new Job("print", game) });
  return byGame.get(game)!;
}

/** Whether two values of JSON are equal, whatever the order of their keys. */
export function alike(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const entries = Object.entries(one);
  return (
    entries.length === Object.keys(other).length &&
    entries.every(([key, value]) => alike(value, (other as Record<string, unknown>)[key]))
  );
}
