// Made from the Python types by `python -m scripts.typescript`. Do not edit.

import type { Catalog } from "./engine";

export interface ParameterForm {
  name: string;
  meaning: string;
  choices: string[];
  least: number | null;
  most: number | null;
  default: number | string | null;
  rider: boolean;
}

export interface EffectForm {
  name: string;
  meaning: string;
  parameters: ParameterForm[];
}

export interface NameSource {
  sheet: string;
  column: string;
}

export interface ColumnForm {
  name: string;
  title: string;
  description: string;
  kind: "text" | "prose" | "number" | "truth" | "choice" | "name" | "colour" | "picture" | "effects";
  many: boolean;
  required: boolean;
  default: unknown;
  choices: (number | string)[];
  least: number | null;
  most: number | null;
  names_from: NameSource | null;
  effects: EffectForm[];
  translatable: boolean;
}

export interface SheetForm {
  name: string;
  title: string;
  description: string;
  single: boolean;
  cards: boolean;
  columns: ColumnForm[];
  new_row: Record<string, unknown>;
}

export interface PackForm {
  sheets: SheetForm[];
  own: Record<string, unknown>;
  blank: Record<string, unknown>;
  drawings: string[];
  picture_bytes: number;
  words: Record<string, string>;
}

export interface Icons {
  icons: string[];
}

export interface Spotted {
  sheet: string | null;
  row: number | null;
  column: string | null;
  message: string;
}

export interface Difference {
  kind: "added" | "removed" | "changed" | "reordered";
  sheet: string;
  row: number | null;
  name: string;
  column: string | null;
  was: unknown;
}

export interface DraftReport {
  pack: Record<string, unknown> | null;
  mistakes: Spotted[];
  failures: string[];
  notes: string[];
  players: number[];
  catalog: Catalog | null;
  faces: Record<string, (string | null)[]>;
  differences: Difference[];
}

export interface OpenedDraft {
  draft: Record<string, unknown>;
  left_out: string[];
}
