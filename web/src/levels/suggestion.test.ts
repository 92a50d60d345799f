import { expect, test } from "vitest";
import type { Bot } from "../generated/service";
import type { PastGame } from "../history/kept";
import { suggestion } from "./suggestion";

const bot = (id: string, level: number | null): Bot => ({
  id,
  title: id,
  description: "",
  level,
  named: [1, 3, 6, 8].includes(level ?? 0),
});
const BOTS = [bot("heuristic", null), ...[1, 2, 3, 4, 5, 6, 7, 8].map((n) => bot(`level:${n}`, n))];

/** The results are the latest first: W for a win, L for a loss, and T for a win that a bot shared. */
function played(
  results: string,
  rival: number | string,
  seats = 2,
  change: Partial<PastGame> = {},
): PastGame[] {
  const id = typeof rival === "number" ? `level:${rival}` : rival;
  return [...results].map((result) => ({
    ...{ code: "", series: "", game: "gutsy", variants: [], at: 0, stopped_early: false },
    seats: Array.from({ length: seats }, (_, seat) => ({
      name: "",
      bot: seat ? id : null,
      here: !seat,
      won: seat < 2 && (result === "T" || result === "WL"[seat]),
    })),
    ...change,
  }));
}

const at = (level: number, games: PastGame[]) => suggestion(games, "gutsy", BOTS, `level:${level}`);

test.each([
  ["WW", 1, 2, null],
  ["WWW", 1, 2, 3],
  ["WLWLWW", 1, 2, null],
  ["WWLWWW", 3, 2, 6],
  ["LWWWWWW", 3, 2, null],
  ["WWW", 4, 2, 6],
  ["WWW", 8, 2, null],
  ["W", 1, 7, null],
  ["WW", 1, 4, 3],
  ["LL", 6, 2, null],
  ["LLL", 6, 2, 3],
  ["LLL", 1, 2, null],
  ["LLLL", 6, 4, null],
  ["LLLLL", 6, 4, 3],
  ["TTT", 3, 2, null],
  ["WLWLWLWLWLWWWWWWWWWWWWWWW", 3, 2, null],
])("%s against level %i at %i seats suggests %s", (results, level, seats, to) => {
  expect(at(level, played(results, level, seats))?.to.level ?? null).toBe(to);
});

test("only whole games of this game, alone against that one level, count", () => {
  const withSeat = (change: object) =>
    played("WWW", 1, 3).map((past) => ({
      ...past,
      seats: past.seats.with(2, { ...past.seats[2], ...change }),
    }));
  for (const games of [
    played("WWW", 1, 2, { game: "gut-check" }),
    played("WWW", 1, 2, { stopped_early: true }),
    played("WWW", 1, 2, { handed_over: true }),
    played("WWW", 2),
    withSeat({ bot: null }),
    withSeat({ bot: "level:2" }),
  ])
    expect(at(1, games)).toBeNull();
  expect(at(1, withSeat({}))).toMatchObject({ up: true, won: 3, played: 3 });
  expect(suggestion(played("WWW", "heuristic"), "gutsy", BOTS, "heuristic")).toBeNull();
});

test("a player between two levels is not sent to and fro", () => {
  const games = [...played("WWW", 3), ...played("LLL", 6)];
  expect([at(3, games)?.to.level, at(6, games)?.to.level]).toEqual([4, 5]);
  const narrowed = [...played("LLL", 4), ...games];
  expect([at(3, narrowed), at(4, narrowed)]).toEqual([null, null]);
});

test("a suggestion that is passed over rests for three games", () => {
  const due = [3, 4, 5, 6, 7, 8].map((wins) => at(1, played("W".repeat(wins), 1))?.due);
  expect(due).toEqual([true, false, false, false, true, false]);
});
