// Which bot a new table starts with.

import type { Bot } from "../generated/service";
import { kept } from "../history/kept";
import { Stored } from "../stored.svelte";
import { onlyRival } from "./suggestion";

/** For someone whose games were all against the classic bots. */
const NEAREST_LEVEL = new Map([
  ["heuristic", "level:3"],
  ["search", "level:6"],
]);

const chosen = (game: string) => new Stored<unknown>(`bot:${game}`, null);

export function rememberBot(game: string, id: string) {
  chosen(game).value = id;
}

/** A plug-in may have taken the levels' name, and then there are none. */
export const gentlest = (bots: Bot[]) => bots.find(({ level }) => level === 1)?.id ?? "heuristic";

/** The one that was last chosen for this game, or else played against. */
export function usualBot(game: string, bots: Bot[]): string {
  const played = kept.games.map((past) => past.game === game && onlyRival(past)).find(Boolean);
  const level = played && bots.find(({ id }) => id === (NEAREST_LEVEL.get(played) ?? played));
  const last = chosen(game).value;
  return (bots.find(({ id }) => id === last) ?? (level && level.level ? level : null))?.id ?? gentlest(bots);
}
