// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface JobsOffered {
  on: boolean;
  most_games: number;
}

export interface Progress {
  done: number;
  total: number;
}

export interface SavedFile {
  name: string;
  bytes: number;
}

export interface Measured {
  games: number;
  out_of_time: boolean;
}

export interface PrintedDraft {
  pages: number;
  warnings: string[];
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
  result: Measured | PrintedDraft;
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
