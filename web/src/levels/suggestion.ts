// Whether a player's results call for another level. docs/playing.md gives the rule.

import type { Bot } from "../generated/service";
import type { PastGame } from "../history/kept";
import { botsFaced, yourSeat } from "../history/results";

const MOST_GAMES = 10;
/** How seldom luck alone may give such a run. Losing is no fun, so less of it is proof enough. */
const UP = { luck: 0.13, fewest: 2 };
const DOWN = { luck: 0.25, fewest: 3 };
const QUIET_GAMES = 3;

interface Result {
  won: boolean;
  seats: number;
}

export interface Suggestion {
  from: Bot;
  to: Bot;
  up: boolean;
  won: number;
  played: number;
  /** It is new, or has not been made for a few games. */
  due: boolean;
}

/** The one bot that was in all the other seats throughout. */
export function onlyRival(past: PastGame): string | null {
  const faced = botsFaced(past);
  return faced.length === 1 && !past.handed_over ? faced[0] : null;
}

/** `games` are the latest first. */
export function suggestion(
  games: PastGame[],
  game: string,
  bots: Bot[],
  id: string | null,
): Suggestion | null {
  const from = bots.find((bot) => bot.id === id);
  if (!from?.level) return null;
  const against = (bot: Bot) => resultsOf(games, game, bot.id);
  const results = against(from);
  const way = verdict(results);
  if (!way || results[0].won !== way > 0) return null;

  const steps = (bot: Bot) => (bot.level! - from.level!) * way;
  const beyond = bots.filter((bot) => bot.level && steps(bot) > 0).sort((a, b) => steps(a) - steps(b));
  const path = beyond.slice(0, beyond.findIndex(({ named }) => named) + 1);
  // Whoever has been sent back from a level is offered the one half way to it.
  const tooFar = path.findIndex((bot) => verdict(against(bot)) === -way);
  const to = tooFar < 0 ? path.at(-1) : path[Math.floor((tooFar - 1) / 2)];
  if (!to) return null;

  // Counting only the games after which it could have been made.
  let earlier = 0;
  for (let ago = 1; verdict(results.slice(ago)) === way; ago++) if (results[ago].won === way > 0) earlier++;
  const recent = results.slice(0, MOST_GAMES);
  const due = earlier % (QUIET_GAMES + 1) === 0;
  return { from, to, up: way > 0, won: wins(recent), played: recent.length, due };
}

/** A shared win says little either way. */
function resultsOf(games: PastGame[], game: string, bot: string): Result[] {
  return games
    .filter((past) => past.game === game && onlyRival(past) === bot)
    .filter((past) => !yourSeat(past)?.won || wins(past.seats) === 1)
    .map((past) => ({ won: yourSeat(past)?.won ?? false, seats: past.seats.length }));
}

const wins = (all: { won: boolean }[]) => all.filter(({ won }) => won).length;

/** 1 if the latest results are too good for an even match, -1 if too bad, and otherwise 0. */
function verdict(results: Result[]) {
  const recent = results.slice(0, MOST_GAMES);
  // The chance of each number of wins, for a player who is as good as the bots.
  let chances = [1];
  for (const { seats } of recent)
    chances = [...chances, 0].map((same, won) => same * (1 - 1 / seats) + (chances[won - 1] ?? 0) / seats);
  const isBeyond = ({ luck, fewest }: typeof UP, tail: number[]) =>
    recent.length >= fewest && tail.reduce((sum, chance) => sum + chance, 0) <= luck;
  const won = wins(recent);
  return isBeyond(UP, chances.slice(won)) ? 1 : isBeyond(DOWN, chances.slice(0, won + 1)) ? -1 : 0;
}
