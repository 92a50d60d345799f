// Made from the Python types by `python -m scripts.typescript`. Do not edit.

import type { Advice, Chances, Coaching, Empty, GameLinks, NewSeat, OfferedSeat, Rematch, SeatOffer, Seated, State, TakenSeat } from "./service";

export interface NewTable {
  game: string;
  seats: string[];
  variants?: string[] | null;
  pack?: Record<string, unknown> | null;
  turn_seconds?: number | null;
  stand_in_seconds?: number | null;
  slow?: boolean;
  hints?: boolean;
  reactions?: boolean;
  first?: number | null;
}

export interface NewClass {
  game: string;
  table_size?: number | null;
  variants?: string[];
  pack?: Record<string, unknown> | null;
  fill?: boolean;
  bot?: string;
  turn_seconds?: number | null;
  hints?: boolean;
  reactions?: boolean;
  timed?: boolean;
}

export interface Hello {
  token?: string | null;
  since?: number | null;
  undos?: number | null;
  also?: string[];
  language?: string | null;
  changes?: boolean;
}

export interface Said {
  ping?: number | null;
  id?: number;
  command?: "moves" | "back" | "undo" | "skip" | null;
  body?: Record<string, unknown>;
}

export interface Claim {
  code: string;
  tokens: string[];
}

export interface Claims {
  tables: Claim[];
}

export interface TableCommands {
  moves: { ask: number; option: number };
  back: { ask: number; past_forced?: boolean };
  undo: { ask: number; to?: number | null };
  skip: Record<string, never>;
  join: { name?: string | null; seat?: number | null; beside?: string | null };
  leave: Record<string, never>;
  offer: { host_token?: string | null };
  offered: { secret: string };
  take: { secret: string; attempt: string; beside?: string | null };
  rematch: Record<string, never>;
  rematch_against: { bot: string };
  hint: { ask: number };
  react: { reaction: "well_played" | "laugh" | "wow" | "oh_no" | "yuck" | "good_game" };
  links: Record<string, never>;
  chances: Record<string, never>;
  coach: { seat: number; notes?: string | null };
  retry: { seat: number; events: number };
}

export interface LinkCommands {
  read: { link: string };
  watch: { link: string };
  accept: { link: string; name?: string };
  compare: { link: string; yours: string };
  daily: { day: string; name?: string };
  guided: { game: string; name?: string };
}

export interface PupilsPaper {
  number?: number | null;
  answers?: Record<string, string>;
}

export interface AssignmentCommands {
  make: { game: string; seats?: number | null; variants?: string[] | null; same_deal?: boolean; ticket?: boolean };
  read: { link: string };
  qr: { link: string };
  start: { link: string; pupils?: number };
  finish: { table: string };
  fill: { result: string; papers: PupilsPaper[] };
  find: { text: string; beside?: string[] | null };
  collect: { link: string; codes: string[]; tries?: "first" | "latest" | "all"; checked?: number };
  sheet: { link: string; codes: string[]; tries?: "first" | "latest" | "all"; marks?: boolean };
}

export interface JobCommands {
  measure: { game: string; pack: Record<string, unknown>; players?: number | null; variants?: string[] | null; compare?: boolean; question?: "edits" | "turn-order" | "length" | null; effort?: "quick" | "usual" | "thorough" };
  print: { game: string; pack: Record<string, unknown>; players?: number | null; variants?: string[] | null; kind?: "home" | "print-shop" | "cards" | "tabletop-simulator"; only_changed?: boolean; paper?: "a4" | "letter"; low_ink?: boolean; backs?: boolean; rules?: boolean; bleed?: number; image_url?: string; language?: string };
}

export interface HostControls {
  lock: Record<string, never>;
  unlock: Record<string, never>;
  pause: Record<string, never>;
  resume: Record<string, never>;
  hints_on: Record<string, never>;
  hints_off: Record<string, never>;
  reactions_on: Record<string, never>;
  reactions_off: Record<string, never>;
  first: { seat?: number | null };
  last_round: Record<string, never>;
  end: Record<string, never>;
  remove: { seat: number };
  bot: { seat: number; bot?: string };
  stand_in: { seat: number };
}

export interface TeacherOrders {
  start: Record<string, never>;
  arrange: Record<string, never>;
  stop_arranging: Record<string, never>;
  seat: { pupil: string; table?: number | null };
  deal_again: { table: number };
  lock: Record<string, never>;
  unlock: Record<string, never>;
  pause: Record<string, never>;
  resume: Record<string, never>;
  last_round: { minutes?: number | null };
  plan_last_round: { minutes?: number | null };
  end: Record<string, never>;
  start_debrief: Record<string, never>;
  stop_debrief: Record<string, never>;
  remove: { pupil: string };
  move: { pupil: string; table?: number | null };
  swap: { pupil: string; other: string };
  show_ticket: Record<string, never>;
  hide_ticket: Record<string, never>;
}

export interface TableReplies {
  moves: State | Empty;
  back: State | Empty;
  undo: State | Empty;
  skip: State | Empty;
  join: Seated;
  leave: Empty;
  offer: SeatOffer;
  offered: OfferedSeat;
  take: TakenSeat;
  rematch: Rematch;
  rematch_against: Rematch;
  hint: Advice;
  react: Empty;
  links: GameLinks;
  chances: Chances;
  coach: Coaching;
  retry: NewSeat;
  host: State | Empty;
}
