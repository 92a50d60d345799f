import { expect, test } from "vitest";
import type { ColumnForm, EffectForm, SheetForm } from "../generated/workshop";
import { pickedFrom, started, written } from "./effects";
import { another, pastedBlock, typed, withNamesKept } from "./rows";

const column = (name: string, more: Partial<ColumnForm> = {}) =>
  ({ name, kind: "text", many: false, choices: [], default: "", names_from: null, ...more }) as ColumnForm;
const sheet = (name: string, columns: ColumnForm[], single = false) =>
  ({ name, columns, single }) as SheetForm;
const names_from = { sheet: "teams", column: "name" };
const teams = sheet("teams", [column("name")]);
const SHEETS = [
  teams,
  sheet("cards", [column("team", { names_from }), column("foes", { names_from, many: true })]),
  sheet("settings", [column("home", { names_from, default: "Red" })], true),
];
const PACK = {
  teams: [{ name: "Red" }, { name: "Blue" }],
  cards: [
    { team: "Red", foes: ["Blue"] },
    { team: "Blue", foes: ["Blue", "Red"] },
  ],
};

test("whatever names a row follows it when it is renamed, even by a default", () => {
  expect(withNamesKept(PACK, SHEETS, teams, 0, "name", "Pink")).toEqual({
    teams: [{ name: "Pink" }, { name: "Blue" }],
    cards: [
      { team: "Pink", foes: ["Blue"] },
      { team: "Blue", foes: ["Blue", "Pink"] },
    ],
    settings: { home: "Pink" },
  });
});

test.each(["Blue", undefined])(
  "nothing follows a row to the name %s, from which it could not come back",
  (name) => {
    expect(withNamesKept(PACK, SHEETS, teams, 0, "name", name).cards).toBe(PACK.cards);
  },
);

test("a copy gets a name of its own, and keeps every translation but its old name's", () => {
  const like = { name: "Red", "name:es": "Rojo", "motto:es": "¡Vamos!" };
  const pack = { teams: [like, { name: "red 2" }] };
  expect(another(pack, SHEETS, like, "Red")).toEqual({ name: "Red 3", "motto:es": "¡Vamos!" });
});

test("a number is stored as one only if it would be shown as it was typed", () => {
  const texts = ["12", "-3", "0", "07", "-", "-0", "1.", "six", ""];
  const stored = texts.map((text) => typed(column("cost", { kind: "number" }), text));
  expect(stored).toEqual([12, -3, 0, "07", "-", "-0", "1.", "six", undefined]);
});

test("a block from a spreadsheet keeps its blanks, its quotation marks and its cells of several lines", () => {
  expect(pastedBlock('a\t\t"say ""hi""\nthere"\r\n"Big" Ed\t2\t\r\n')).toEqual([
    ["a", "", 'say "hi"\nthere'],
    ['"Big" Ed', "2", ""],
  ]);
});

const THROW = {
  name: "throw",
  parameters: [{ name: "hits", choices: [], least: 2, most: 9, default: null }],
} as unknown as EffectForm;

test("an effect that no picker can show keeps its text", () => {
  const picked = pickedFrom("Throw(3); trow(1)\nthrow(hits=1, hits=2); throw(far=1); throw(", [THROW]);
  expect(picked.map(({ form, text, values }) => (form ? written(form, values) : `? ${text}`))).toEqual([
    "throw(hits=3)",
    "? trow(1)",
    "? throw(hits=1, hits=2)",
    "? throw(far=1)",
    "? throw(",
  ]);
  expect(started(THROW)).toBe("throw(hits=2)");
});
