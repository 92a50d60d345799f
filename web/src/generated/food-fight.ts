// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface FightView {
  cover: number[];
  draws: number[];
  landed: number[][];
  skipping: ("due" | "served" | null)[];
  summary: string[];
  immune?: string[][];
}

export interface Events {
  "blocked": { target: number; thrower: number; card: string; damaged: string | null; hits_through: number };
  "dealt": { hand_size: number };
  "discarded": { seat: number; card: string; has_played: boolean };
  "drew": { seat: number; card: string | null };
  "hit": { target: number; thrower: number; card: string; hits: number; total: number };
  "out": { target: number; thrower: number; players_left: number };
  "over": Record<string, never>;
  "passed": { seat: number };
  "placed": { seat: number; card: string };
  "played": { seat: number; card: string };
  "reshuffled": Record<string, never>;
  "skipped": { seat: number };
  "slipped": { target: number; thrower: number; card: string };
  "threw": { thrower: number; target: number; card: string };
  "turn": { seat: number };
  "wasted": { target: number; thrower: number; card: string };
  "wrecked": { target: number; thrower: number; card: string; wrecked: string };
}

export interface Questions {
  "play": Record<string, never>;
  "throw": { food: string };
  "place": { gear: string };
  "splat": { splat: string };
  "unplayable": { face_up: string | null };
  "discard": { has_played: boolean };
  "pass": Record<string, never>;
}

export interface FightOption {
  verb?: string;
}

export interface NumberBadge {
  text: string;
  caption: string;
}

export interface FightFace {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  ribbon: string;
  hits: number;
  stops: number;
  draws: number;
}

export interface FightCatalog {
  hit_limit: number;
  hand_size: number;
}

export interface Counters {
  hits: number[];
  skip: number[];
  out: number[];
  last_hit: number;
}

export interface CardCounters {
  stopped?: number;
}

export interface Shapes {
  events: Events;
  questions: Questions;
  option: FightOption;
  card: FightFace;
  catalog: FightCatalog;
  view: Counters & FightView;
  onCard: CardCounters;
}
