// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface Offered {
  toughness: number;
  worth: number;
}

export interface Described {
  teeth_slots: number[];
  tongue_slots: number[];
  toughness: number[][];
  worth: number[][];
  offered: Offered[][];
  about_to_win: string[];
  summary: string[];
  summed_up: string[];
}

export interface Spew {
  spewer: number;
  receiver: number;
  place: number;
}

export interface Events {
  "bleached": { seat: number; owner: number; source: string; card: string };
  "bonus_chew": { seat: number; card: string; source: string };
  "bounced": { receiver: number; spewer: number; card: string; shield: string; in_the_air: Spew[] };
  "brushed": { seat: number; owner: number; source: string; card: string; glory: number };
  "caught": { receiver: number; spewer: number; card: string; in_the_air: Spew[] };
  "chewed": { seat: number; card: string; chews: number; toughness: number };
  "choked": { receiver: number; spewer: number; card: string; in_the_air: Spew[] };
  "dealt": { cards: number };
  "digested": { seat: number; card: string };
  "drooled": { seat: number; chews: number };
  "failed": { seat: number; source: string };
  "fed": { seat: number; card: string };
  "fizzled": { seat: number; source: string };
  "frothed": { seat: number; chews: number };
  "gagged": { seat: number; victim: number; source: string; card_type: "food" | "condiment" | "any" };
  "gained_glory": { seat: number; source: string; glory: number };
  "looked": { seat: number; source: string; cards: number };
  "lost_glory": { seat: number; source: string; glory: number };
  "over": Record<string, never>;
  "picked": { seat: number; card: string };
  "put_back": { seat: number; cards: number };
  "refused": { receiver: number; spewer: number; card: string; in_the_air: Spew[] };
  "reshuffled": Record<string, never>;
  "rinsed": { seat: number; first: string; second: string };
  "seared": { seat: number; card: string; chews: number };
  "served": { card: string };
  "set_off": { seat: number; source: string };
  "spewed": { spewer: number; receiver: number; card: string; fed: string | null; worth: number; gained_glory: boolean; in_the_air: Spew[] };
  "stole_glory": { seat: number; victim: number; source: string; glory: number };
  "stuck": { seat: number; owner: number; source: string; host: string; chews_lost: number };
  "swallowed": { seat: number; card: string; glory: number };
  "swapped": { seat: number; rival: number; given: string; taken: string };
  "swarmed": { seat: number; victim: number; source: string; chews: number };
  "turn": { seat: number; cause: string | null };
  "unchewed": { seat: number; owner: number; source: string; card: string; chews: number };
  "unmet": { seat: number; source: string };
  "waits": { seat: number; card: string };
  "withstood": { seat: number; source: string; shield: string };
  "woke": { seat: number; card: string };
  "wore_off": { seat: number; card: string };
}

export interface Stickiness {
  toughness_added: number;
  chews_lost: number;
}

export interface Questions {
  "feed": Record<string, never>;
  "make_room": { fed: string };
  "offer": { spewed: string; spewer: number; dry_offers: number };
  "spew": { source: string; types: number };
  "overfull": { types: number };
  "chew": { chews_left: number };
  "bonus_chew": { source: string; chews_left: number };
  "swallow_first": { lost: string | null; chews_without: number };
  "rinse": { source: string };
  "rinse_with": { first: string; place: number };
  "who_spews": { source: string; types: number };
  "whose_mouth": { source: string; chews: number };
  "unchew": { source: string; chews: number };
  "brush": { source: string };
  "swap_away": { source: string };
  "swap_for": { given: string; place: number };
  "pick": { source: string };
  "gulp": { source: string };
  "discard": { source: string };
  "stick": { source: string; stickiness: Stickiness };
  "which_player": { source: string; word: string; glory: number; worths: number[] };
}

export interface OptionKeys {
  goes_to?: number;
}

export interface NumberBadge {
  text: string;
  caption: string;
}

export interface PowerLine {
  when: string;
  text: string;
}

export interface GloryPrinted {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  gist: string;
  powers: PowerLine[];
  toughness: number;
  glory: number;
  starter: number;
  published: string;
}

export interface Settings {
  glory_to_win: number;
  plate_size: number;
}

export interface GloryCatalog {
  settings: Settings;
}

export interface Counters {
  glory: number[];
  turns_taken: number[];
  glory_pile: number;
  chews_left: number;
  interrupted: number;
}

export interface CardCounters {
  chews?: number;
  glory_cards?: number;
  toughened?: number;
  _chewed?: number;
  _acting?: number;
}

export interface Shapes {
  events: Events;
  questions: Questions;
  option: OptionKeys;
  card: GloryPrinted;
  catalog: GloryCatalog;
  view: Counters & Described;
  onCard: CardCounters;
}
