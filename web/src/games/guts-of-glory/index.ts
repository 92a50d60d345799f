import type { Look } from "$parts";
import type { Shapes } from "../../generated/guts-of-glory";
import Cover from "./Cover.svelte";
import Details from "./Details.svelte";
import Face from "./Face.svelte";
import { asItLies, describe, subject } from "./morsels";
import { sounds } from "./sounds";
import Table from "./Table.svelte";

const PACE: Partial<Record<keyof Shapes["events"], number>> = {
  turn: 550,
  served: 450,
  frothed: 500,
  chewed: 600,
  digested: 450,
  wore_off: 500,
  swallowed: 1300,
  spewed: 1700,
  refused: 1200,
  choked: 2400,
  gagged: 1400,
  unchewed: 1400,
  swarmed: 1400,
  brushed: 1600,
  swapped: 1600,
  stuck: 1500,
  bleached: 1400,
  rinsed: 1300,
  fizzled: 1000,
  unmet: 1000,
  failed: 2400,
  set_off: 1100,
  gained_glory: 1300,
  lost_glory: 1300,
  stole_glory: 1600,
  bounced: 1500,
  withstood: 1500,
};

export default {
  palette: {
    felt: "#45408c",
    deep: "#1b1738",
    accent: "#ffb938",
    back: "#e0762b",
    pattern: [
      "linear-gradient(#ffffff0b 50%, transparent 0) 0 0 / 64px 64px",
      "linear-gradient(90deg, #ffffff0b 50%, transparent 0) 0 0 / 64px 64px",
    ].join(),
  },
  emblem: "fork",
  Table,
  Face,
  Details,
  Cover,
  sounds,
  describe,
  subject,
  asItLies,
  pace: (event) => PACE[event.type],
  flight(move, event, table) {
    if (move.from === move.to) return false;
    const spewed = event.type === "spewed" && table.view.zones[move.to].name === "offer";
    return spewed ? { arc: 70, spin: 1 } : undefined;
  },
  destination: ({ goes_to }) => (goes_to === undefined ? undefined : { seat: goes_to }),
  openHanded: ({ view }) => !view.zones.some((zone) => zone.name === "looking" && zone.size > 0),
} satisfies Look<Shapes>;
