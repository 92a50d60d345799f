import type { Sounds } from "$parts";
import type { Shapes } from "../../generated/grunt-growl-tear";

export const sounds: Sounds<Shapes> = {
  dealt: "shuffle",
  reshuffled: "shuffle",
  placed: "place",
  advanced: "step",
  backed: "step",
  attacked: "whoosh",
  shot: "whoosh",
  tested: "card",
  hit: "hit",
  pushed: "hit",
  thrown: "whoosh",
  standoff: "block",
  torn: "splat",
  attached: "good",
  healed: "good",
  regenerated: "good",
  drained: "bad",
  killed: "out",
  collapsed: "out",
};
