// What a pack may add to a card in any game.

import { getContext, setContext } from "svelte";
import type { NumberBadge } from "../generated/engine";

const FLAVOUR = Symbol();

/** For the CardFrame of whichever face is drawn below, so that no game's face has to pass it on. */
export function provideFlavour(flavour: () => string | undefined) {
  setContext(FLAVOUR, flavour);
}

export function useFlavour() {
  return getContext<(() => string | undefined) | undefined>(FLAVOUR);
}

/** Left and right by turns, as they are printed. */
export function corners(badges: NumberBadge[] = []) {
  const side = (first: number) => badges.filter((_, place) => place % 2 === first);
  return { left: side(0), right: side(1) };
}

export function numbersOf(badges: NumberBadge[] = []) {
  return badges.map(({ caption, text }) => `${caption} ${text}`.trim());
}
