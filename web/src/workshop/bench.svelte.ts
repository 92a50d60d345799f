// What the editor's parts share: the draft, the report on it, and the row that is in hand.

import { createContext, tick } from "svelte";
import type { About } from "../generated/engine";
import type { ColumnForm, PackForm, SheetForm } from "../generated/workshop";
import { ENGLISH, ownName, tr } from "../language";
import * as api from "../net/api";
import { Stored } from "../stored.svelte";
import { Checker } from "./checker.svelte";
import type { Draft } from "./draft.svelte";
import { finder } from "./finding";
import {
  another,
  type Cells,
  itemsOf,
  languagesOf,
  namesFor,
  rowsOf,
  textOf,
  withNamesKept,
  withRows,
} from "./rows";
import type { Pictures, Place } from "./shelf";

interface Located {
  sheet: string | null;
  row: number | null;
  column: string | null;
}

const asGrid = new Stored("workshop-grid", false);

export class Bench {
  readonly checker: Checker;
  sheet: SheetForm;
  search = $state("");
  /** On a small screen, the row's form is in front of its sheet. */
  inHand = $state(false);
  /** The row that was last deleted, until anything else changes. */
  removed = $state.raw<{ name: string; leaving: Cells } | null>(null);

  /** It changes whenever the catalog does, other than in its cards. */
  readonly beyondCards = $derived.by(() =>
    JSON.stringify({ ...this.report?.catalog, cards: null, print_only_cards: null }),
  );

  #row = $state(0);

  constructor(
    readonly about: About,
    readonly form: PackForm,
    readonly draft: Draft,
    /** Those that Bellyful comes in. */
    private readonly spoken: string[],
  ) {
    this.sheet = $state.raw(form.sheets.find(({ cards }) => cards) ?? form.sheets[0]);
    this.#follow(draft.place);
    this.checker = new Checker((pack) =>
      api.workshop(about.id).check({ pack, pictures: Object.keys(this.picturesOf(pack)) }),
    );
  }

  get asGrid() {
    return asGrid.value;
  }

  set asGrid(value) {
    asGrid.value = value;
  }

  get report() {
    return this.checker.latest?.report ?? null;
  }

  /** A sheet that is still empty is work to do, and no mistake of the designer's. */
  get mistakes() {
    return (this.report?.mistakes ?? []).filter(({ sheet: name }) => {
      const sheet = this.sheetNamed(name);
      return !sheet || rowsOf(this.draft.pack, sheet).length > 0;
    });
  }

  get rows() {
    return rowsOf(this.draft.pack, this.sheet);
  }

  /** The name of the draft's files, before their endings. */
  get fileStem() {
    const words = textOf(this.draft.pack.title)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu);
    return words?.join("-").slice(0, 60) ?? this.about.id;
  }

  /** Those that the draft is translated into, or could usefully be. */
  get languages() {
    const others = this.spoken.filter((code) => code !== ENGLISH.language);
    return [...new Set([...others, ...languagesOf(this.draft.pack, this.form.sheets)])];
  }

  /** It is -1 in an empty sheet. */
  get row() {
    return Math.min(this.#row, this.rows.length - 1);
  }

  set row(row) {
    this.#row = Math.max(0, row);
  }

  /** The rows that the search finds, by their places in the sheet. */
  get found() {
    const fits = finder(this.search);
    return this.rows.flatMap((cells, row) => {
      const card = this.cardOf(this.sheet, row);
      return fits([...Object.values(cells), card?.title, card?.text].map(textOf)) ? [row] : [];
    });
  }

  sheetNamed(name: string | null) {
    return this.form.sheets.find((sheet) => sheet.name === name);
  }

  /** One of a sheet's own columns, or a translation of one, such as `name:es`. */
  columnOf(sheet: SheetForm, heading: string): ColumnForm | undefined {
    const [name, language] = heading.split(":");
    const column = sheet.columns.find((each) => each.name === name);
    if (!column || !language) return column;
    const title = tr("{column} ({language})", { column: column.title, language: languageName(language) });
    return { ...column, name: heading, title, description: "", kind: "prose", required: false, default: "" };
  }

  /** A choice, an effect or a parameter, as a label. */
  word(typed: string) {
    return Object.hasOwn(this.form.words, typed) ? this.form.words[typed] : typed;
  }

  nameOf(sheet: SheetForm, row: number) {
    const name = textOf(rowsOf(this.draft.pack, sheet)[row]?.name).trim();
    return name || tr("Row {number}", { number: row + 1 });
  }

  /** Only those that a pack names travel with it. */
  picturesOf(pack: Cells): Pictures {
    const named = this.form.sheets.flatMap((sheet) =>
      sheet.columns
        .filter(({ kind }) => kind === "picture")
        .flatMap(({ name }) => rowsOf(pack, sheet).flatMap((cells) => itemsOf(cells[name]))),
    );
    return Object.fromEntries(Object.entries(this.draft.pictures).filter(([name]) => named.includes(name)));
  }

  withPictures(pack: Cells): Cells {
    const pictures = this.picturesOf(pack);
    return Object.keys(pictures).length ? { ...pack, pictures } : pack;
  }

  // The report trails the draft, in which rows may have come and gone meanwhile.

  faceOf(sheet: SheetForm, row: number) {
    return this.report?.faces[sheet.name]?.[this.#reported(sheet, row) ?? -1] ?? null;
  }

  cardOf(sheet: SheetForm, row: number) {
    const [name, catalog] = [sheet.cards && this.faceOf(sheet, row), this.report?.catalog];
    return name ? (catalog?.cards[name] ?? catalog?.print_only_cards?.[name]) : undefined;
  }

  mistakesIn(sheet: SheetForm, row: number) {
    return this.#within(this.report?.mistakes, sheet, row);
  }

  differencesIn(sheet: SheetForm, row: number) {
    return this.#within(this.report?.differences, sheet, row);
  }

  #within<Found extends Located>(found: Found[] = [], sheet: SheetForm, row: number) {
    const reported = this.#reported(sheet, row);
    return found.filter((each) => each.sheet === sheet.name && (sheet.single || each.row === reported));
  }

  #reported(sheet: SheetForm, row: number) {
    const [now, then] = [this.draft.pack, this.checker.latest?.pack ?? {}].map((pack) => rowsOf(pack, sheet));
    return now.length === then.length || then[row] === now[row] ? row : then.indexOf(now[row]);
  }

  /** What is `typing` makes one step of undo until its cell is left. */
  set(sheet: SheetForm, row: number, column: string, value: unknown, typing = false) {
    this.draft.change(
      (pack) => withNamesKept(pack, this.form.sheets, sheet, row, column, value),
      { sheet: sheet.name, row },
      typing ? `${sheet.name}/${row}/${column}` : null,
    );
  }

  newRow(pack: Cells): Cells {
    const { columns, cards, new_row } = this.sheet;
    const naming = columns.filter((column) => column.name in new_row && column.names_from && !column.many);
    const like = {
      ...new_row,
      ...Object.fromEntries(naming.map((each) => [each.name, namesFor(pack, each)[0] ?? ""])),
    };
    const name = cards ? tr("New card") : tr("New row");
    return another(pack, this.form.sheets, like, columns.some((each) => each.name === "name") ? name : "");
  }

  add() {
    return this.#insert(this.newRow(this.draft.pack), this.rows.length);
  }

  copy() {
    const { source } = this.sheet.new_row;
    const like: Cells = { ...this.rows[this.row], ...(source === "original" && { source }) };
    return this.#insert(another(this.draft.pack, this.form.sheets, like, textOf(like.name)), this.row + 1);
  }

  remove() {
    const { sheet, row } = this;
    const [name, rows] = [this.nameOf(sheet, row), this.rows.filter((_, index) => index !== row)];
    this.draft.change((pack) => withRows(pack, sheet, rows), { sheet: sheet.name, row });
    this.removed = { name, leaving: this.draft.pack };
    this.inHand = false;
  }

  /** Bring back a row of the game's own pack. */
  bringBack(sheet: SheetForm, name: string) {
    const own = rowsOf(this.form.own, sheet);
    this.sheet = sheet;
    return this.#insert(own.find((cells) => cells.name === name) ?? own[Number(name) - 1], this.rows.length);
  }

  undo() {
    this.#follow(this.draft.undo());
  }

  redo() {
    this.#follow(this.draft.redo());
  }

  turnTo(sheet: SheetForm, row = 0) {
    [this.sheet, this.row, this.search] = [sheet, row, ""];
  }

  /** Go to a cell, or else to the first of its row, and give it the focus. */
  async reach({ sheet: name, row, column }: Located) {
    const sheet = this.sheetNamed(name);
    if (!sheet) return;
    this.turnTo(sheet, row ?? 0);
    this.inHand = row !== null;
    await this.focus(column);
  }

  async focus(column: string | null = null, sheet = this.sheet) {
    await tick();
    const cells = [
      ...document.querySelectorAll<HTMLElement>(`[data-row="${sheet.name}/${this.row}"] [data-column]`),
    ];
    const cell = cells.find(({ dataset }) => dataset.column === column) ?? cells[0];
    cell?.closest("details")?.setAttribute("open", "");
    const control = ["[data-value]", "button"]
      .map((kind) => cell?.querySelector<HTMLElement>(kind))
      .find(Boolean);
    control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }

  #insert(cells: Cells, row: number) {
    const { sheet, rows } = this;
    const longer = [...rows.slice(0, row), cells, ...rows.slice(row)];
    this.draft.change((pack) => withRows(pack, sheet, longer), { sheet: sheet.name, row });
    return this.reach({ sheet: sheet.name, row, column: "name" });
  }

  /** A change is never undone out of sight. */
  #follow(place: Place | null) {
    const sheet = this.sheetNamed(place?.sheet ?? null);
    if (sheet && (sheet !== this.sheet || place!.row !== this.row)) this.turnTo(sheet, place!.row);
  }
}

/** A pack may have a code that no browser knows. */
function languageName(code: string) {
  try {
    return ownName(code);
  } catch {
    return code;
  }
}

export const [useBench, provideBench] = createContext<Bench>();
