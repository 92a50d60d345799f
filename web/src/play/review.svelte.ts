import type { ReviewFrame, State } from "../generated/service";
import { tr } from "../language";
import { lookOf } from "../looks";
import * as api from "../net/api";
import { messageOf } from "../net/requests";
import type { Catalog } from "./shapes";
import type { Source } from "./source";
import { Table } from "./table.svelte";

/** Whose eyes to look through: a seat's, a spectator's, or with all cards up. */
export type Viewpoint = number | "spectator" | "all";

/** A finished game, stepped through from one viewpoint. It has nothing to show until `lookFrom`. */
export class Review implements Source {
  frames = $state.raw<ReviewFrame[]>([]);
  table = $state.raw<Table | null>(null);
  viewpoint = $state<Viewpoint>("all");
  step = $state(0);
  notice = $state("");
  readonly ask = null;
  readonly chosen = [];
  readonly log = $derived(this.frames.map((frame) => frame.event));

  constructor(
    private readonly state: State,
    private readonly catalog: Catalog,
    /** A `place`, as an address has it. Whatever makes no sense in it is passed over. */
    place = "",
  ) {
    const [, step, by] = place.split("/");
    const seat = state.seats.findIndex((_, seat) => by === `${seat + 1}`);
    this.step = /^[1-9]\d*$/.test(step) ? Number(step) - 1 : 0;
    this.viewpoint = seat >= 0 ? seat : by === "spectator" ? by : "all";
  }

  /** The last thing that was said, since some events have no words. */
  get latest() {
    return this.log.slice(0, this.step + 1).findLast(({ text }) => text)?.text ?? "";
  }

  /** The step and the viewpoint, as the end of a route. */
  get place() {
    const { step, viewpoint } = this;
    if (viewpoint === "all") return step ? `/${step + 1}` : "";
    return `/${step + 1}/${viewpoint === "spectator" ? viewpoint : viewpoint + 1}`;
  }

  get seats() {
    const then = this.frames[this.step]?.names;
    return this.state.seats.map((seat, number) => {
      const name = then?.[number] ?? seat.name;
      const earlier = name === seat.name ? {} : { name, short_name: name, bot: null };
      return { ...seat, ...earlier, online: true, stand_in: false };
    });
  }

  get atEnd() {
    return this.step >= this.frames.length - 1;
  }

  get outcome() {
    return this.atEnd ? this.state.outcome : null;
  }

  answer() {}

  reconsider() {}

  async lookFrom(viewpoint: Viewpoint) {
    this.viewpoint = viewpoint;
    const frames: ReviewFrame[] = [];
    try {
      for (let total = 1; frames.length < total;) {
        const page = await api.table(this.state.code).review(frames.length, viewpoint);
        if (viewpoint !== this.viewpoint) return;
        frames.push(...page.frames);
        total = page.frames.length ? page.total : 0;
        this.notice = page.notice ?? "";
      }
    } catch (error) {
      this.notice = messageOf(error);
      return;
    }
    this.frames = frames;
    if (!frames.length) return void (this.notice = tr("Nothing happened in this game."));
    this.table ??= new Table(lookOf(this.catalog.game), this.catalog, frames[0].view, this);
    this.goTo(this.step);
  }

  /** One step forward is played; any other is a jump. */
  goTo(step: number) {
    if (!this.frames.length) return void (this.step = step);
    const frame = this.frames[Math.max(0, Math.min(step, this.frames.length - 1))];
    const played = frame.index === this.step + 1 ? [frame] : [];
    this.step = frame.index;
    this.table?.playback.skip();
    this.table?.playback.push(played, frame.view, frame.index + 1);
  }
}
