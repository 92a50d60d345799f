import { getContext, setContext } from "svelte";
import { SEAT_COLOURS } from "../generated/colours";
import type { Advice } from "../generated/service";
import { tr } from "../language";
import { provideTablePictures } from "../pictures/showing.svelte";
import { reader } from "../reading/reader.svelte";
import { Answering } from "./answering.svelte";
import { Facts } from "./facts.svelte";
import type { LookOf } from "./look";
import { Playback } from "./playback.svelte";
import type {
  Ask,
  CardInfo,
  Catalog,
  GameEvent,
  Option,
  Shapes,
  Spot,
  TableCard,
  View,
  Zone,
} from "./shapes";
import type { Source } from "./source";
import { kindOf, pointsAt, wayTo } from "./spots";

const DOUBLE_CLICK_MS = 500;

export function seatColour(seat: number) {
  return SEAT_COLOURS[seat % SEAT_COLOURS.length];
}

function eitherOf([first = "", ...others]: string[]) {
  return others.reduce((one, other) => tr("{one}, or {other}", { one, other }), first);
}

export type Look<S extends Shapes = Shapes> = LookOf<S, Table<S>>;

/** A place on the table, as the open question sees it. */
export interface Lighting<S extends Shapes = Shapes> {
  /** Touching it does something. */
  lit: boolean;
  /** It is picked up, and waits for a second touch. */
  picked: boolean;
  /** It is the card of an answer that has not been shown yet. */
  chosen: boolean;
  /** A touch puts it back, or takes it in place of the card that is held. */
  swap?(event: MouseEvent): void;
  /** The hint's best option points here. */
  advised: boolean;
  /** It stands out: a hint or a guide points here, or an option whose button has the pointer or the focus. */
  hinted: boolean;
  options: Option<S>[];
  label: string;
  touch(event?: Event): void;
  /** Spread these on an element that is not a button, such as an SVG hex, to make it one while it is lit. */
  attrs: Record<string, unknown>;
}

/** All that a game's components need: what to draw, what is lit, and how to answer. */
export class Table<S extends Shapes = Shapes> {
  readonly playback: Playback;
  readonly answering: Answering;
  readonly facts: Facts = new Facts({
    isAsked: () => this.ask !== null,
    isListening: () => reader.readingFor !== null,
  });
  /** The option whose button has the pointer or the focus. */
  hint = $state.raw<Option<S> | null>(null);
  /** The last hint that the player asked for. */
  advised = $state.raw<Advice | null>(null);
  /** The card in close-up. */
  closeUp = $state.raw<TableCard<S> | null>(null);
  /** The card under the pointer. */
  hovered = $state.raw<TableCard<S> | null>(null);

  #picked = $state.raw<{ ask: number; key: string; ids: number[] } | null>(null);
  #answeredAt = -Infinity;
  /** The options of the last question, if it only picked a card up. */
  #alternatives: Option[] = [];

  constructor(
    readonly look: Look<S>,
    readonly catalog: Catalog<S>,
    view: View,
    private readonly source: Source,
  ) {
    this.answering = new Answering(this as unknown as Table, source);
    this.playback = new Playback(view, {
      pace: (event) =>
        look.pace?.(event as GameEvent<S>, this) ?? (event.moves.length ? 900 : event.text ? 700 : 0),
      flight: (move, event) => look.flight?.(move, event as GameEvent<S>, this) ?? {},
      waitsFor: (event) => this.answering.waitsForCue(event),
    });
  }

  /** The table as it is being shown, which trails the server while frames play. */
  get view() {
    return this.playback.view as View<S>;
  }

  /** The event being shown, or null at rest. */
  get event() {
    return this.playback.event as GameEvent<S> | null;
  }

  /** How long that event stays, in milliseconds. */
  get duration() {
    return this.playback.duration;
  }

  /** The events shown so far. */
  get log() {
    const log = this.source.log.slice(0, this.playback.shown);
    const last = log.at(-1);
    if (last?.type === "over") log[log.length - 1] = { ...last, text: this.source.endingText ?? last.text };
    return log as GameEvent<S>[];
  }

  /** The viewer's open question. It is null while frames play, and if the page is about to answer it. */
  get ask() {
    return this.answering.forPlayer as Ask<S> | null;
  }

  /** The viewer's answers that nobody has been shown yet, also while others are still choosing. */
  get chosen() {
    return this.playback.playing ? [] : (this.source.chosen as Option<S>[]);
  }

  get outcome() {
    return this.playback.playing ? null : this.source.outcome;
  }

  get seats() {
    return this.source.seats;
  }

  /** The viewer's seat, or null for a spectator. */
  get you() {
    return this.view.seat;
  }

  /** The seat to draw nearest: the viewer's, or the first for a spectator. */
  get near() {
    return this.you ?? 0;
  }

  /** The other seats, clockwise from the near one. */
  get rivals() {
    const { players } = this.view;
    return Array.from({ length: players - 1 }, (_, step) => (this.near + step + 1) % players);
  }

  name(seat: number) {
    return this.seats[seat]?.name ?? tr("Player {number}", { number: seat + 1 });
  }

  colour(seat: number) {
    return seatColour(seat);
  }

  card(name: string): CardInfo<S> {
    return this.catalog.cards[name];
  }

  /** What a card is called. Its name is only its id. */
  title(name: string) {
    const card = this.card(name);
    return card ? (this.look.title?.(card) ?? card.title) : name;
  }

  /** Leave out the seat for a shared zone. A zone that this game lacks is empty. */
  zone(name: string, seat: number | null = null): Zone<S> {
    return this.view.zones[this.zoneIndex(name, seat)] ?? { name, seat, size: 0, cards: [] };
  }

  zoneIndex(name: string, seat: number | null = null) {
    return this.view.zones.findIndex((zone) => zone.name === name && zone.seat === seat);
  }

  /** Spread this on an element to make cards fly to it and from it. */
  anchor(name: string, seat: number | null = null) {
    return { "data-zone": this.zoneIndex(name, seat) };
  }

  /** The options of whatever is picked up. They go by id, since any news of the table sends the question again. */
  get picked(): Option<S>[] {
    const picked = this.#picked;
    if (!picked || picked.ask !== this.ask?.id) return [];
    return this.ask.options.filter(({ id }) => picked.ids.includes(id));
  }

  /** The best options by the hint for the open question, best first. */
  get advice() {
    return this.advised && this.advised.ask === this.ask?.id ? this.advised.options : [];
  }

  putDown() {
    this.#picked = null;
  }

  /** Answer the open question. `then` are the ids of the options to take next, for as long as each is offered. */
  choose(option: Option<S>, event?: Event, then: number[] = []) {
    if (!this.ask || this.#isEcho(event)) return;
    this.#alternatives = this.#picksUp(option) ? this.ask.options.filter((one) => this.#picksUp(one)) : [];
    this.#answeredAt = performance.now();
    this.#picked = this.hint = this.hovered = null;
    // A card stays on the table after it is played. Whatever has lost the focus hands it to the next question.
    const focused = globalThis.document?.activeElement as HTMLElement | null;
    if (focused?.closest("[data-table]")) focused.blur();
    this.answering.byHand(option, then);
  }

  /** Answer with the first of these option ids, and go on with the rest. Undo takes them all back. */
  chooseAll([first, ...then]: number[], event?: Event) {
    const option = this.ask?.options.find(({ id }) => id === first);
    if (option) this.choose(option, event, then);
  }

  /**
   * Whether a place is lit, and what touching it does.
   *
   * A place with one use answers at once. One with several is picked up, and then their destinations light up.
   */
  target(place: Spot | ((option: Option<S>) => boolean)): Lighting<S> {
    const bySpot = typeof place !== "function";
    const all = this.ask?.options ?? [];
    const landing = bySpot ? this.picked.filter((option) => this.#lands(option, place)) : [];
    const options = landing.length
      ? landing
      : all.filter(bySpot ? (option) => pointsAt(option, place) : place);
    const key = bySpot ? JSON.stringify(place) : options.map((option) => option.id).join();
    const lit = options.length > 0;
    const picked = lit && this.picked.length > 0 && this.#picked?.key === key;
    const liftFirst = bySpot && lit && !landing.length && this.#liftsFirst(place, options[0]);
    const chosen = bySpot && this.#isChosen(place);
    const label = eitherOf(options.map((option) => option.label));

    const touch = (event?: Event) => {
      if (!lit || !this.ask) return;
      if (options.length === 1 && (picked || !liftFirst)) return this.choose(options[0], event);
      this.#picked = picked ? null : { ask: this.ask.id, key, ids: options.map(({ id }) => id) };
      this.#answeredAt = -Infinity; // a quick second touch on it is meant
    };
    const onkeydown = (press: KeyboardEvent) => {
      if (press.key !== "Enter" && press.key !== " ") return;
      press.preventDefault();
      touch();
    };
    const attrs = lit
      ? { role: "button", tabindex: 0, "aria-label": label, onclick: touch, onkeydown, ...wayTo(options) }
      : {};
    const advised = options.some((option) => option.id === this.advice[0]?.id);
    const led = lit && all.length === 1 && this.ask?.held === true;
    const hinted = advised || led || options.some((option) => option.id === this.hint?.id);
    const swap = bySpot && !lit ? this.#swap(place, chosen) : undefined;
    return { lit, picked, chosen, advised, hinted, options, label, touch, swap, attrs };
  }

  /** The next question can arrive between the two halves of a double click. */
  #isEcho(event?: Event) {
    const secondClick = event instanceof MouseEvent && event.detail > 1;
    return secondClick && performance.now() - this.#answeredAt < DOUBLE_CLICK_MS;
  }

  /** Of several copies of a card, only as many count as chosen as were. */
  #isChosen(place: Spot) {
    const times = this.chosen.filter((option) => pointsAt(option, place));
    if (!times.length || place.index === undefined || times[0].index !== undefined) return times.length > 0;
    const before = this.zone(place.zone ?? "", place.seat).cards.slice(0, place.index);
    return before.filter(({ name }) => name === place.card).length < times.length;
  }

  #picksUp(option: Option<S>) {
    return this.ask !== null && this.look.picksUp?.(this.ask, option) === true;
  }

  /** While one card is held the others are dimmed, so a touch only changes which is held. */
  #liftsFirst(place: Spot, option: Option<S>) {
    if (kindOf(place) !== "card" || this.#picksUp(option)) return false;
    return this.picked.length > 0 || this.look.confirms?.(option) === true;
  }

  #swap(place: Spot, chosen: boolean) {
    const option = this.ask?.chosen.length
      ? this.#alternatives.find((one) => pointsAt(one, place))
      : undefined;
    if (!option) return undefined;
    return (click: MouseEvent) => {
      if (this.#isEcho(click)) return;
      this.source.reconsider(chosen ? undefined : option);
    };
  }

  #lands(option: Option<S>, place: Spot) {
    const destination = this.look.destination?.(option, this);
    return destination !== undefined && pointsAt(destination, place);
  }
}

const TABLE = Symbol("table");
const GAME = Symbol("game");

export function provideTable(table: Table) {
  setContext(TABLE, table);
  provideGame(table.catalog.game);
  provideTablePictures(table.catalog.pictures);
}

/** The table that this component is part of, typed by its game's generated `Shapes`. */
export function useTable<S extends Shapes = Shapes>() {
  return getContext<Table<S>>(TABLE);
}

/** Art needs the game's id even where there is no table, as on a cover. */
export function provideGame(game: string) {
  setContext(GAME, game);
}

export function useGame() {
  return getContext<string>(GAME);
}
