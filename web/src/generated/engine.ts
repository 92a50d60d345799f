// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface VariantInfo {
  id: string;
  title: string;
  description: string;
  house: boolean;
  excludes: string[];
}

export interface PlayerCounts {
  min: number;
  max: number;
  default: number;
}

export interface About {
  id: string;
  title: string;
  tagline: string;
  designers: string;
  players: PlayerCounts;
  minutes: number;
  stand_ins: string | null;
  who_starts: string | null;
  guided: boolean;
  lesson_kit: boolean;
  exit_ticket: boolean;
  variants: VariantInfo[];
}

export interface NumberBadge {
  text: string;
  caption: string;
}

export interface Printed {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
}

export interface Citation {
  title: string;
  publisher: string;
  address: string;
}

export interface CardInfo {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  name: string;
  copies: number;
  fact_sources?: Citation[][];
}

export interface CornerBadge {
  text: string;
  caption: string;
  icon: string;
  fill: string;
  colour: string;
  points: number;
}

export interface PrintOnlyCard {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  name: string;
  copies: number;
  fact_sources?: Citation[][];
  ribbon?: string;
  icon?: string;
  dark?: boolean;
  left?: CornerBadge[];
  right?: CornerBadge[];
}

export interface CardBack {
  art: string;
  colour: string;
  whole: boolean;
}

export interface Catalog {
  game: string;
  players: number;
  variants: string[];
  cards: Record<string, CardInfo>;
  tips: Record<string, string>;
  pictures?: string;
  card_back?: CardBack;
  print_only_cards?: Record<string, PrintOnlyCard>;
}

export interface TableCard {
  name: string;
  attached?: string[];
}

export interface Zone {
  name: string;
  seat: number | null;
  size: number;
  cards: TableCard[];
}

export interface View {
  game: string;
  seat: number | null;
  waiting: number[];
  players: number;
  turn: number;
  active: number | null;
  over: boolean;
  zones: Zone[];
}

export interface Move {
  card: string | null;
  from: number;
  to: number;
}

export interface Facts {
  type: string;
  seat: number | null;
  other: number | null;
  card: string | null;
  second: string | null;
  fields: Record<string, unknown>;
  moves: Move[];
}

export interface GameEvent {
  type: string;
  seat: number | null;
  other: number | null;
  card: string | null;
  second: string | null;
  fields: Record<string, unknown>;
  moves: Move[];
  text: string;
}

export interface Spot {
  card?: string;
  zone?: string;
  seat?: number | null;
  index?: number;
  hex?: number;
}

export interface Option {
  card?: string;
  zone?: string;
  seat?: number | null;
  index?: number;
  hex?: number;
  id: number;
  label: string;
  detail?: string;
}

export interface Asked {
  seat: number;
  kind: string;
  prompt: string;
  card: string | null;
  other: number | null;
  fields: Record<string, unknown>;
  options: Option[];
  chosen: Option[];
}

export interface Standing {
  seat: number;
  place: number;
  score: string;
  detail: string;
}

export interface Result {
  winners: number[];
  ending: string;
  reason: string;
  truncated: boolean;
  text: string;
  standings?: Standing[];
  decided?: string[];
  public_text?: string;
}

export interface Frame {
  index: number;
  event: GameEvent;
  view: View;
}
