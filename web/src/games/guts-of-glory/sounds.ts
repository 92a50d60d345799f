import type { Sounds } from "$parts";
import type { Shapes } from "../../generated/guts-of-glory";

export const sounds: Sounds<Shapes> = {
  dealt: "shuffle",
  reshuffled: "shuffle",
  fed: "place",
  chewed: "chew",
  bonus_chew: "chew",
  swallowed: "gulp",
  spewed: "whoosh",
  caught: "good",
  refused: "splat",
  gagged: "hit",
  unchewed: "bad",
  gained_glory: "good",
  lost_glory: "bad",
  stole_glory: "hit",
  bounced: "splat",
  choked: "out",
};
