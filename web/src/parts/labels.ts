import { tr } from "../language";
import type { TableCard } from "../play/shapes";
import type { Table } from "../play/table.svelte";
import { numbersOf } from "./card-extras";

// These show the ids of zones and counters, which no catalogue has. A game with a table of its own words them.

export function zoneLabel(table: Table, zone: string, seat: number | null) {
  if (seat === null) return zone;
  if (seat === table.you) return zone === "hand" ? tr("Your hand") : tr("Your {zone}", { zone });
  const name = table.name(seat);
  return zone === "hand" ? tr("{name}'s hand", { name }) : tr("{name}'s {zone}", { name, zone });
}

export function cardLabel(table: Table, { name, attached = [], ...counters }: TableCard) {
  const counted = Object.entries(counters).filter(([, value]) => value && typeof value !== "object");
  return [
    table.title(name),
    ...numbersOf(table.card(name)?.number_badges),
    ...counted.map((pair) => pair.join(" ")),
    ...attached.map((card) => tr("with {card}", { card: table.title(card) })),
  ].join(", ");
}
