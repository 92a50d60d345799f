import type { TableCommands } from "../generated/commands";
import type { Result } from "../generated/engine";
import type { Seat } from "../generated/service";
import type { Ask, GameEvent, Option } from "./shapes";

/** Where a table's game comes from: a live connection, or a finished game being stepped through. */
export interface Source {
  readonly seats: Seat[];
  readonly log: GameEvent[];
  readonly ask: Ask | null;
  readonly chosen: Option[];
  readonly outcome: Result | null;
  /** Who won, in place of the log's own last line. */
  readonly endingText?: string;
  /** The last thing that happened was the viewer's Undo. */
  readonly undoneByYou?: boolean;
  /** Nobody is told if an `automatic` answer is refused, as when a second tab gave it first. */
  answer(ask: Ask, option: Option, automatic?: boolean): void;
  takeBack?<How extends "back" | "undo">(how: How, reach: Omit<TableCommands[How], "ask">): void;
  /** Take back the last answer, and give this one in its place if there is one. */
  reconsider(option?: Option): void;
}

/** For a table that only draws faces. */
export const NOBODY_PLAYING: Source = {
  seats: [],
  log: [],
  ask: null,
  chosen: [],
  outcome: null,
  answer() {},
  reconsider() {},
};
