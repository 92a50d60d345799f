// What a game's folder may use, as `import { ... } from "$parts"`. web/README.md describes each.

export { default as Art } from "./Art.svelte";
export { default as Card } from "./Card.svelte";
export { default as CardBack } from "./CardBack.svelte";
export { default as CardFrame } from "./CardFrame.svelte";
export { default as Counter } from "./Counter.svelte";
export { default as Dialog } from "./Dialog.svelte";
export { default as Fact } from "./Fact.svelte";
export { default as Fan } from "./Fan.svelte";
export { default as OptionButton } from "./OptionButton.svelte";
export { default as Pile } from "./Pile.svelte";
export { default as Row } from "./Row.svelte";
export { default as SeatPlate } from "./SeatPlate.svelte";
export { default as Sentence } from "./Sentence.svelte";
export { default as Target } from "./Target.svelte";
export { default as Tokens } from "./Tokens.svelte";

export { initialOf } from "./initials";
export { listed, mark, number, percent, tr, trc, trn } from "../language";
export type { Flight, Painting, Palette } from "../play/look";
export type {
  Ask,
  CardInfo,
  Catalog,
  GameEvent,
  Move,
  Option,
  Spot,
  TableCard,
  View,
  Zone,
} from "../play/shapes";
export { wayTo } from "../play/spots";
export { type Lighting, type Look, type Table, useTable } from "../play/table.svelte";
export { autoAnswer } from "../settings";
export { Stored } from "../stored.svelte";
export type { Sounds } from "../sound/events";
