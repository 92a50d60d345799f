// The coach's figures, put plainly.

import type { Moment, MovePart, Shares } from "../generated/service";
import { percent, tr } from "../language";
import { lookOf } from "../looks";
import type { Catalog } from "../play/shapes";

/** How things stood once so many events had happened. */
export const momentAt = (moments: Moment[], events: number) =>
  moments.findLast((moment) => moment.events <= events) ?? moments[0];

/** Only a result is certain. */
export const chanceText = (chance: number, certain = false) =>
  percent(certain ? chance : Math.min(0.99, Math.max(0.01, chance)));

/** A move's answers as one line. */
export function moveText(parts: MovePart[], { game, cards }: Catalog) {
  const title = (card: string) => lookOf(game).title?.(cards[card]) ?? cards[card].title;
  return parts.map(({ label, card, picks_up }) => (picks_up && card ? title(card) : label)).join(" → ");
}

/** Whether the figures are so unsure that they would mislead. */
export const cannotTell = ({ own, others, error }: Shares) =>
  error > 0.4 && Math.abs(own) + Math.abs(others) < error;

export function luckSentence({ luck, own, others }: Shares) {
  const both = Math.abs(luck) + Math.abs(own) + Math.abs(others);
  const share = both ? Math.abs(luck) / both : 1;
  if (both < 0.05) return tr("Luck and choices both came out even.");
  if (share >= 0.8) {
    return luck > 0
      ? tr("This game was nearly all luck, and it was your lucky day!")
      : tr("This game was nearly all luck. Next time it may be your lucky day!");
  }
  if (share >= 0.6) {
    return luck > 0
      ? tr("Luck mattered more than choices, and it was on your side.")
      : tr("Luck mattered more than choices, and it was not on your side.");
  }
  if (share >= 0.4) return tr("This game was about half luck and half choices.");
  return own + others > 0
    ? tr("Choices mattered more than luck, and they went your way!")
    : tr("Choices mattered more than luck, so practice will pay off.");
}
