// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface JobsOffered {
  on: boolean;
}

export interface Progress {
  done: number;
  total: number;
}

export interface SavedFile {
  name: string;
  bytes: number;
}

export interface JobWaiting {
  status: "waiting";
  place: number;
}

export interface JobRunning {
  status: "running";
  progress: Progress;
}

export interface JobDone {
  status: "done";
  result: unknown;
  file: SavedFile | null;
  no_file: string | null;
}

export interface JobFailed {
  status: "failed";
  error: string;
}

export interface JobCancelled {
  status: "cancelled";
}

export interface Cell {
  column: string;
  was: string | null;
  now: string | null;
}

export interface Estimate {
  value: number;
  low: number;
  high: number;
  n: number;
  p: number;
}

export interface Effect {
  measure: "drawn" | "chosen" | "character" | "place" | "turns";
  about: number | string | null;
  before: Estimate | null;
  after: Estimate | null;
  change: Estimate | null;
  centre: number;
  margin: number;
  verdict: "edge" | "even" | "unsettled";
  matters: boolean | null;
  more_games: number;
}

export interface EffectAnswer {
  kind: "card" | "setting" | "topic";
  players: number;
  name: string;
  status: "added" | "removed" | "changed" | null;
  cells: Cell[];
  changes_play: boolean;
  effects: Effect[];
}

export interface Wins {
  who: number | string;
  share: Estimate;
  verdict: "edge" | "even" | "unsettled";
}

export interface EvenAnswer {
  kind: "turn-order" | "characters";
  players: number;
  pack: number;
  verdict: "edge" | "even" | "unsettled";
  matters: boolean | null;
  more_games: number;
  games: number;
  fair: number;
  margin: number;
  wins: Wins[];
}

export interface LengthAnswer {
  kind: "length";
  players: number;
  pack: number;
  typical: number;
  short: number;
  long: number;
  mean: Estimate;
}

export interface Measured {
  games: number;
  planned: number;
  answers: (EffectAnswer | EvenAnswer | LengthAnswer)[];
  more_edits: number;
}

export interface PrintedDraft {
  warnings: string[];
  notes: string[];
}
