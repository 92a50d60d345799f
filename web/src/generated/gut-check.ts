// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface Scores {
  beneficial: number[];
  pathogen: number[];
  infection: number[];
}

export interface GutCheckView {
  scores: Scores[];
  forecast: number[];
  health_after_checkup: number[];
  turning: string[][];
  alive: boolean[];
  resistant: number[][];
  checkups_left: number;
  summary: string[];
  summed_up: string[];
}

export interface Niche {
  zone: "beneficial" | "pathogen";
  place: number;
}

export interface Events {
  "antibiotic": { seat: number; patient: number; antibiotic: string; exposed: number; resisting: Niche[] };
  "checkup": { card: string; number: number; changes: number[] };
  "cleared": { seat: number };
  "cured": { seat: number; infection: string };
  "dealt": { starter: number };
  "destroyed": { host: number; microbe: string; cause: string; zone: "beneficial" | "pathogen"; plasmids_freed: number };
  "died": { seat: number };
  "drew": { seat: number; cards: number; checkup: string | null; held: boolean };
  "exchanged": { seat: number; taken: string; discarded: string };
  "failed": { seat: number; card: string };
  "few_plasmids": { patient: number; antibiotic: string; plasmids: number; survivors: number };
  "final_checkup": { earlier_checkups: number; changes: number[] };
  "gained": { seat: number; cause: string; health: number };
  "hopped": { host: number; recipient: string; plasmid: string; donor: string; zone: "beneficial" | "pathogen" };
  "hunted": { seat: number; hunter: string };
  "infected": { seat: number; host: number; infection: string };
  "kept": { seat: number };
  "last_round": { closer: number };
  "lingering": { checkups: number };
  "lost": { seat: number; cause: string; health: number };
  "middle": Record<string, never>;
  "more_microbes": { seat: number; microbes_left: number };
  "no_effect": { seat: number; card: string };
  "over": Record<string, never>;
  "placed": { seat: number; host: number; microbe: string; zone: "beneficial" | "pathogen" };
  "plasmid": { host: number; microbe: string; plasmid: string; zone: "beneficial" | "pathogen" };
  "played": { seat: number; target: number | null; card: string };
  "postponed": { checkups: number; round: number };
  "probiotic": { seat: number; found: string | null; card: string; turned_past: number };
  "raided": { seat: number; found: string | null };
  "ready": { checkups: number };
  "redrew": { seat: number };
  "refilled": { seat: number; cards: number; checkup: string | null; held: boolean };
  "searched": { seat: number; card: string };
  "shortened": { cards: number; checkups: number };
  "showed": { seat: number };
  "shuffled": { seat: number };
  "spared": { patient: number; antibiotic: string };
  "spread": { seat: number; victim: number; microbe: string };
  "stalled": Record<string, never>;
  "switched": { host: number; microbe: string; cause: string | null; zone: "beneficial" | "pathogen" };
  "transplant": { seat: number; card: string; pathogens: number };
  "travelled": { trip: string };
  "turn": { seat: number };
  "unscored": { checkups: number };
}

export interface Questions {
  "redraw": { redraws_left: number };
  "act": Record<string, never>;
  "place": { microbe: string };
  "target": { given: string };
  "discard": { taken: string };
  "switch": { cause: string };
  "destroy": { cause: string; host: number | null };
  "kill": { antibiotic: string; giver: number; left: number };
  "lose": { antibiotic: string; giver: number; left: number };
  "resist": { antibiotic: string; patient: number; plasmids_left: number };
  "donor": { cause: string };
  "which_plasmid": { donor: string; host: number };
  "recipient": { plasmid: string; host: number };
  "cough": { cause: string };
  "pass_on": { trip: string; receiver: number };
  "search": { cause: string };
}

export interface GutCheckOption {
  costly?: boolean;
  ends_turn?: boolean;
  leads_on?: boolean;
}

export interface NumberBadge {
  text: string;
  caption: string;
}

export interface GutCheckCard {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  class?: "beneficial" | "opportunistic" | "pathogen";
  green: number | null;
  red: number | null;
  antibiotic: string | null;
  ability?: string;
  gist?: string;
  short_name?: string;
  disease?: string;
  resists?: string[];
  digests?: string[];
  vitamin?: string;
}

export interface Antibiotic {
  name: string;
  title: string;
  plasmid: string;
  colour: string;
}

export interface GutCheckCatalog {
  settings: Record<string, number>;
  antibiotics: Antibiotic[];
}

export interface Counters {
  health: number[];
  treated: number[];
  quiet: number[];
  starter: number;
  round: number;
  closer: number;
  only_checkups: number;
  microbes_left: number;
  microbes_played: number;
  exchanged: number;
  cleared: number;
  checked_up: number;
  deck_moved: number;
}

export interface CardCounters {
  _acquired?: number;
}

export interface Shapes {
  events: Events;
  questions: Questions;
  option: GutCheckOption;
  card: GutCheckCard;
  catalog: GutCheckCatalog;
  view: Counters & GutCheckView;
  onCard: CardCounters;
}
