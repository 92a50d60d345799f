// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface Described {
  diversity: number[];
}

export interface Events {
  "aimed": { seat: number; target: number; microbe: string; given_up: string | null; receiver: number | null };
  "ate_salad": { seat: number; taken: string; given_up: string };
  "borrowed": { seat: number; lender: string; borrower: string };
  "built": { seat: number; microbe: string };
  "cleared": Record<string, never>;
  "dealt": Record<string, never>;
  "discarded": { seat: number; card: string };
  "drew": { seat: number; card: string | null };
  "empty_hand": { seat: number };
  "event": { seat: number; card: string };
  "event_over": { seat: number; card: string };
  "gathered": { drawer: number };
  "gutsy": { seat: number };
  "infected": { seat: number; pathogen: string; given_up: string | null };
  "kissed": { seat: number; target: number; given: string | null; taken: string | null };
  "looked": { seat: number; target: number };
  "lost": { seat: number; card: string; cause: string };
  "opened": Record<string, never>;
  "over": Record<string, never>;
  "passed": { drawer: number };
  "quarantined": { seat: number; attacker: number | null; quarantine: string; threat: string };
  "redealt": { drawer: number };
  "replaced": { seat: number; owner: number; shown: string; host: string };
  "reshuffled": Record<string, never>;
  "returned": { seat: number; card: string; cause: string };
  "set_aside": { seat: number; card: string };
  "sneezed": { seat: number; target: number; taken: string | null };
  "took": { seat: number; card: string };
  "transmitted": { carrier: number; receiver: number; pathogen: string };
  "transplanted": { seat: number; donor: number; taken: string; given_up: string };
  "treated": { seat: number; patient: number; antibiotic: string };
  "triggered": { seat: number; owner: number; host: string; shown: string };
  "turn": { seat: number };
  "unearthed": { seat: number; card: string };
}

export interface Questions {
  "opening": { previous: string | null; chosen: number };
  "health_check": Record<string, never>;
  "make_room": { pathogen: string };
  "play": { may_discard: boolean };
  "how": { played: string };
  "forced_discard": Record<string, never>;
  "discard": { cause: string };
  "target": { microbe: string };
  "receiver": { pathogen: string; carrier: number };
  "remove": { microbe: string; patient: number; chosen: number };
  "spread": { microbe: string; carrier: number };
  "give_up": { microbe: string };
  "take": { microbe: string; donor: number };
  "search": { microbe: string };
  "borrow": { microbe: string };
  "respond": { threat: string; attacker: number | null; as_owner: boolean };
  "lose": { cause: string };
}

export interface OptionKeys {
  goes_to?: "gut" | "discard";
}

export interface GutsyPrinted {
  type: "microbe" | "pathogen" | "quarantine" | "event";
  title: string;
  full_title: string;
  phylum: string;
  action: string;
  icon: string;
  text: string;
  gist: string;
  art: string;
  colour: string | null;
  also_called: string;
  rare: boolean;
  in_deck: number;
  resistant: boolean;
  facts: string[];
  source: "published" | "stand-in" | "original";
}

export interface PhylumInfo {
  name: string;
  title: string;
  rare: boolean;
  colour: string;
  art: string;
  also_called: string;
}

export interface GutsyCatalog {
  settings: Record<string, number>;
  phyla: PhylumInfo[];
}

export interface Counters {
}

export interface CardCounters {
  locked?: number;
}

export interface Shapes {
  events: Events;
  questions: Questions;
  option: OptionKeys;
  card: GutsyPrinted;
  catalog: GutsyCatalog;
  view: Counters & Described;
  onCard: CardCounters;
}
