import type { Component } from "svelte";
import type { Sounds } from "../sound/events";
import type { Ask, CardInfo, GameEvent, Move, Option, Shapes, Spot, TableCard } from "./shapes";

export interface Palette {
  /** The middle of the table top. White text must be readable on it. */
  felt: string;
  /** Its edges, and the room around it. Darker than `felt`. */
  deep: string;
  /** Main buttons and highlights. It carries dark text. */
  accent: string;
  /** The backs of the cards. */
  back: string;
  /** A CSS `background` layer to lie over the felt. */
  pattern?: string;
}

export interface Flight {
  /** How far the card rises above the straight line, in pixels. */
  arc?: number;
  /** Whole turns on the way. */
  spin?: number;
}

/** The touch that starts a turn with no choice. */
export interface Cue {
  /** The type of the event that waits for it, such as the draw. */
  before: string;
  prompt: string;
  option: Spot & { label: string };
}

/** What a painter is given. The cells are as they were typed, mistakes and all. */
export interface Painting {
  cells: Record<string, unknown>;
  pack: Record<string, unknown>;
  /** The changes to one column until `done` make one step of undo. */
  set(column: string, value: unknown): void;
  done(): void;
}

/** The default export of games/<game id>/index.ts. Only `palette` and `Table` are needed. Games know it as `Look`. */
export interface LookOf<S extends Shapes, Table> {
  palette: Palette;
  Table: Component;
  /** The box's picture. It fills its parent, which is about 4:3, and the title lies over its lowest quarter. */
  Cover?: Component;
  /** The art on the backs of the cards. */
  emblem?: string;
  /** A card's face, wherever it shows: on the table, in flight and close up. */
  Face?: Component<{ card: TableCard<S> }>;
  /** More about a card, for its close-up. */
  Details?: Component<{ card: TableCard<S> }>;
  /** The game's own controls, such as standing answers. They sit under the options. */
  Controls?: Component;
  /** By sheet of its pack, a way to edit a row by touch, such as a map. The workshop loads it above the row's form. */
  painters?: Record<string, () => Promise<{ default: Component<Painting> }>>;
  /** How long an event stays, in milliseconds at normal speed. Undefined leaves the default. */
  pace?(event: GameEvent<S>, table: Table): number | undefined;
  /** The card that an event plays, for all to see. Its fact is then shown. */
  played?(event: GameEvent<S>): string | null | undefined;
  /** On a large screen its table has a place of its own for `table.facts.shown`. */
  drawsFacts?: boolean;
  /** How its events sound. */
  sounds?: Sounds<S>;
  /** How a card travels. False leaves the move to the game's own effects. */
  flight?(move: Move, event: GameEvent<S>, table: Table): Flight | false | undefined;
  /** Where an option sends its card: that place lights up once the card is picked up. */
  destination?(option: Option<S>, table: Table): Spot | undefined;
  /**
   * True if this option only says which card to play, and another question always asks what to do with it. One touch
   * then answers it, and a touch on another of its cards goes back and takes that one instead.
   */
  picksUp?(ask: Ask<S>, option: Option<S>): boolean;
  /** Where the card that a question is about lies, if other copies of it may differ from it. */
  subject?(ask: Ask<S>, table: Table): Spot | undefined;
  /** A card with the numbers that the view gives it at that spot, where they are not those printed. */
  asItLies?(card: TableCard<S>, spot: Spot, table: Table): TableCard<S>;
  /** What the panel prints for a card of this question, in place of its text. An empty string leaves it out. */
  cardText?(name: string, ask: Ask<S>, table: Table): string;
  /** What a card is called away from its face, where several share a `title`. */
  title?(card: CardInfo<S>): string;
  /** What a screen reader calls a card, in place of its title and its counters' ids. */
  describe?(card: TableCard<S>, table: Table): string;
  /** The player's standing answer to this question, if they have set one. */
  standingAnswer?(ask: Ask<S>, table: Table): Option<S> | undefined;
  /**
   * Whether the time taken over this question could show a rival something hidden. Left out, every question
   * could, unless the table is `openHanded`.
   */
  secret?(ask: Ask<S>, table: Table): boolean;
  /** For a game in which a whole turn can be forced. Each turn then takes a touch, so that it never plays itself. */
  cue?(): Cue;
  /** The variants that a new table for so many players starts with ticked. */
  suggestedVariants?(players: number): string[];
  /** Whether the seat has been knocked out. */
  isOut?(seat: number, table: Table): boolean;
  /** True if this option is too costly for one touch. Its card is picked up, and a second touch plays it. */
  confirms?(option: Option<S>): boolean;
  /** True if no seat has a secret, so that players who share a device need no curtain. */
  openHanded?(table: Table): boolean;
}

export function paletteStyle({ felt, deep, accent, back, pattern }: Palette): string {
  return `--felt:${felt};--deep:${deep};--accent:${accent};--back:${back};--pattern:${pattern ?? "none"}`;
}
