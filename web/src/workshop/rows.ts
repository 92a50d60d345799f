// A draft's plain data, and the edits that can be made to it. Each gives new data, which shares what is unchanged.

import type { ColumnForm, SheetForm } from "../generated/workshop";

export type Cells = Record<string, unknown>;

/** The sheet of the pack's own values, which stand at the top of the data. */
export const PACK = "pack";

export function rowsOf(pack: Cells, { name, single }: Pick<SheetForm, "name" | "single">): Cells[] {
  if (name === PACK) return [pack];
  return (single ? [pack[name] ?? {}] : (pack[name] ?? [])) as Cells[];
}

export function withRows(pack: Cells, { name, single }: SheetForm, rows: Cells[]): Cells {
  return name === PACK ? rows[0] : { ...pack, [name]: single ? rows[0] : rows };
}

/** A cell keeps what was typed, even where that is a mistake. */
export function textOf(value: unknown): string {
  return Array.isArray(value) ? value.join("\n") : `${value ?? ""}`;
}

export function itemsOf(value: unknown): string[] {
  return textOf(value).split("\n").filter(Boolean);
}

/** The cell for what was typed. A blank is left out, which gives the column's default. */
export function typed(column: ColumnForm, text: string): unknown {
  if (!text) return undefined;
  const isNumber = column.kind === "number" || typeof column.choices[0] === "number";
  return isNumber && !column.many && /^(0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}

export function withCell(pack: Cells, sheet: SheetForm, row: number, column: string, value: unknown): Cells {
  const changed = (cells: Cells) => {
    const { [column]: _, ...others } = cells;
    return value === undefined ? others : { ...cells, [column]: value };
  };
  const rows = rowsOf(pack, sheet).map((cells, index) => (index === row ? changed(cells) : cells));
  return withRows(pack, sheet, rows);
}

/** `withCell`, and whatever named that row by this cell goes on naming it. */
export function withNamesKept(
  pack: Cells,
  sheets: SheetForm[],
  sheet: SheetForm,
  row: number,
  column: string,
  value: unknown,
): Cells {
  const names = rowsOf(pack, sheet).map((cells) => cells[column]);
  const was = names[row];
  let edited = withCell(pack, sheet, row, column, value);
  const isShared = names.some((name, index) => index !== row && (name === was || name === value));
  if (!was || !value || isShared) return edited;
  for (const other of sheets) {
    for (const { name, names_from: source, many, default: usual } of other.columns) {
      if (source?.sheet !== sheet.name || source.column !== column) continue;
      const rows = rowsOf(edited, other).map((cells) => {
        const items = itemsOf(cells[name] ?? usual);
        if (!items.includes(`${was}`)) return cells;
        return { ...cells, [name]: many ? items.map((item) => (item === was ? value : item)) : value };
      });
      edited = withRows(edited, other, rows);
    }
  }
  return edited;
}

/** The names that a column picks from. */
export function namesFor(pack: Cells, { names_from: source }: ColumnForm): string[] {
  if (!source) return [];
  const rows = [pack[source.sheet] ?? []].flat() as Cells[];
  return [...new Set(rows.map((cells) => textOf(cells[source.column]).trim()).filter(Boolean))];
}

export function unusedName(wanted: string, taken: unknown[]): string {
  const used = new Set(taken.map((name) => textOf(name).toLowerCase()));
  const stem = wanted.replace(/ \d+$/, "");
  let name = wanted;
  for (let count = 2; used.has(name.toLowerCase()); count++) name = `${stem} ${count}`;
  return name;
}

/** A row like this one, under a name that no row has. The translations of its old name stay behind. */
export function another(pack: Cells, sheets: SheetForm[], like: Cells, name: string): Cells {
  if (!name) return { ...like };
  const taken = sheets.flatMap((sheet) => rowsOf(pack, sheet).map((cells) => cells.name));
  const kept = Object.entries(like).filter(([heading]) => !heading.startsWith("name:"));
  return { ...Object.fromEntries(kept), name: unusedName(name, taken) };
}

/** The languages into which a pack has translations. */
export function languagesOf(pack: Cells, sheets: SheetForm[]): string[] {
  const headings = sheets.flatMap((sheet) => rowsOf(pack, sheet).flatMap(Object.keys));
  return [...new Set(headings.flatMap((heading) => heading.split(":").slice(1)))].sort();
}

/** The cells of a block that was copied from a spreadsheet, by row. */
export function pastedBlock(text: string): string[][] {
  const block: string[][] = [[]];
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (const [, quoted, plain, end] of lines.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g)) {
    block.at(-1)!.push(quoted?.replaceAll('""', '"') ?? plain);
    if (!end) break;
    if (end === "\n") block.push([]);
  }
  return block;
}
