import { type Look, tr } from "$parts";
import type { Events, Shapes } from "../../generated/grunt-growl-tear";
import Controls from "./Controls.svelte";
import Cover from "./Cover.svelte";
import Details from "./Details.svelte";
import Face from "./Face.svelte";
import { secret, standingAnswer } from "./orders.svelte";
import { sounds } from "./sounds";
import Table from "./Table.svelte";

const PACE: Partial<Record<keyof Events, number>> = {
  turn: 450,
  advanced: 330,
  backed: 330,
  turned: 300,
  asked: 400,
  rested: 500,
  inspired: 450,
  braced: 500,
  fought_on: 400,
  broke_off: 500,
  thrown: 900,
  tested: 1600,
  hit: 1500,
  missed: 1300,
  torn: 2000,
  attached: 1600,
  drained: 1500,
  killed: 2200,
  collapsed: 2200,
};

export default {
  palette: {
    felt: "#5b2a4a",
    deep: "#21101f",
    accent: "#ffb52e",
    back: "#3f7d4e",
    pattern:
      "repeating-linear-gradient(115deg, transparent 0 46px, #0000001a 46px 50px, transparent 50px 60px)",
  },
  emblem: "monster-grasp",
  Table,
  painters: { maps: () => import("./MapPainter.svelte") },
  Face,
  Details,
  Cover,
  sounds,
  Controls,
  pace: (event) => PACE[event.type],
  // Only drawn and lost cards fly. A Test turns its own cards over, and limbs fly on the figures.
  flight: (_, event) => (["rested", "inspired", "trimmed", "dealt"].includes(event.type) ? undefined : false),
  standingAnswer,
  secret,
  isOut: (seat, { view }) => Boolean(view.dead[seat]),
  // In a Test and at a tearing, an option's detail says more than its card does.
  cardText: (name, { kind }, table) => (kind === "card" || kind === "tear" ? "" : table.card(name).text),
  describe: (card, table) => {
    const limb = table.title(card.name);
    if (card.covered)
      return card.reattached ? tr("{limb}, reattached, covered", { limb }) : tr("{limb}, covered", { limb });
    return card.reattached ? tr("{limb}, reattached", { limb }) : limb;
  },
} satisfies Look<Shapes>;
