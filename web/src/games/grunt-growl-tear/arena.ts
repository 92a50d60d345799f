import { type CardInfo, mark, type Table, useTable } from "$parts";
import type { BodySpot, Limb, Shapes, Torso } from "../../generated/grunt-growl-tear";

export type Arena = Table<Shapes>;

export const useArena = () => useTable<Shapes>();

/** For a name that is known to be a torso's, as that of the first card of a body is. */
export const torsoNamed = (table: Arena, name: string) => table.card(name) as CardInfo<Shapes> & Torso;

/** In the order of their numbers. A catalog that was saved in a record may list no spare ones. */
export const spotsOf = ({ spots, spare_spots = [] }: Torso) => [...spots, ...spare_spots];

export const limbNamed = (table: Arena, name: string) =>
  table.card(name) as CardInfo<Shapes> & Limb & Pick<BodySpot, "type">;

/** In the order of a part's `stats`. */
export const ATTRIBUTES = {
  health: { name: mark("Health"), icon: "hearts", colour: "#ffb3b3" },
  strength: { name: mark("Strength"), icon: "biceps", colour: "#ffd08a" },
  smarts: { name: mark("Smarts"), icon: "brain", colour: "#dcc6ff" },
  speed: { name: mark("Speed"), icon: "sprint", colour: "#b5ec9a" },
};

export const POWER = { name: mark("Power"), icon: "power-lightning", colour: "var(--glow)" };

export const LIMBS = {
  arm: { colour: "#ffb199", fresh: mark("arm"), sewn: mark("arm, sewn on") },
  leg: { colour: "#b5ec9a", fresh: mark("leg"), sewn: mark("leg, sewn on") },
  head: { colour: "#dcc6ff", fresh: mark("head"), sewn: mark("head, sewn on") },
  tail: { colour: "#9fdcf5", fresh: mark("tail"), sewn: mark("tail, sewn on") },
};
