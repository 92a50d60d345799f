// Sentences for what measuring found. Every verdict is the server's: nothing here judges a figure.

import type { Effect, EvenAnswer, Wins } from "../../generated/jobs";
import { listed, tr, trn } from "../../language";
import { count, decimal, share, signed } from "./figures";

const unsettled = (games: number) =>
  tr("Not settled: about {games} more games would tell.", { games: count(games) });

export function howMuch({ verdict, matters }: Effect | EvenAnswer) {
  if (verdict !== "edge") return "";
  return matters ? tr("That is enough to matter.") : tr("That is real, but may be too little to matter.");
}

export function effectHeadline(effect: Effect) {
  const { measure, change, verdict } = effect;
  if (verdict === "unsettled") return unsettled(effect.more_games);
  const even = verdict === "even";
  const higher = (change ?? effect.after ?? effect.before)!.value > effect.centre;
  if (measure === "turns") {
    if (even) return tr("Games are about as long as before.");
    return higher ? tr("Games are longer than before.") : tr("Games are shorter than before.");
  }
  if (measure === "place") {
    return even ? tr("That place wins about as often as before.") : tr("Turn order counts differently now.");
  }
  if (change) {
    if (even) return tr("About as strong as before.");
    return higher ? tr("Stronger than before.") : tr("Weaker than before.");
  }
  if (even) return tr("About average in strength.");
  return higher ? tr("Stronger than average.") : tr("Weaker than average.");
}

export function effectLabel({ measure, about }: Effect) {
  if (measure === "drawn") return tr("What drawing it adds to the chance to win, in points");
  if (measure === "chosen") return tr("What choosing it adds to the chance to win, in points");
  if (measure === "turns") return tr("Turns in a game");
  return tr("Wins: {who}", { who: whoIs(about!) });
}

/** Its figure before and after, and the range of whichever of those, or of their difference, was judged. */
export function effectFigures({ measure, before, after, change }: Effect) {
  const points = (value: number) => signed(100 * value);
  const write = { drawn: points, chosen: points, character: share, place: share, turns: decimal }[measure];
  const writeJudged = !change ? write : measure === "turns" ? signed : points;
  const { value, low, high } = (change ?? after ?? before)!;
  const holes = { change: writeJudged(value), low: writeJudged(low), high: writeJudged(high) };
  return {
    figures: [before, after].flatMap((each) => (each ? [write(each.value)] : [])).join(" → "),
    range: change
      ? tr("A change of {change}, likely between {low} and {high}.", holes)
      : tr("Likely between {low} and {high}.", holes),
  };
}

/** A character, or a place in the turn order. */
export function whoIs(who: Wins["who"]) {
  if (typeof who === "string") return who;
  return who ? tr("Player {number}", { number: who + 1 }) : tr("First player");
}

export function evenHeadline({ verdict, more_games, margin, wins, fair }: EvenAnswer) {
  if (verdict === "unsettled") return unsettled(more_games);
  if (verdict === "even") {
    const points = Math.round(1000 * margin) / 10;
    return trn("Even, to within {count} point.", "Even, to within {count} points.", points);
  }
  const uneven = wins.filter((each) => each.verdict === "edge");
  const ahead = uneven.filter((each) => each.share.value > fair);
  if (ahead.length === 1 && ahead[0].who === 0) return tr("Going first is an advantage.");
  const who = listed((ahead.length ? ahead : uneven).map((each) => whoIs(each.who)));
  return ahead.length ? tr("An advantage for: {who}.", { who }) : tr("A handicap for: {who}.", { who });
}
