// Made from the Python types by `python -m scripts.typescript`. Do not edit.

export interface Who {
  seat: number | null;
  object: number | null;
}

export interface Sum {
  who: Who;
  attribute: "health" | "strength" | "smarts" | "speed" | null;
  base: number;
  bonus: number;
  from_ties: number;
  total: number;
}

export interface Route {
  hex: number;
  cost: number;
  facing: number;
  options: number[];
  path: number[];
}

export interface Described {
  actions_left: number;
  rounds_left: number;
  abilities: string[];
  prices: (number | null)[];
  test_kind: "close_combat" | "ranged_combat" | "escape" | "push" | null;
  sides: Sum[];
  routes: Route[];
  survey: string[];
  summary: string[];
  summed_up: string[];
}

export interface Target {
  number: number;
  seat: number | null;
  object: number | null;
}

export interface Side {
  who: Target;
  attribute: "health" | "strength" | "smarts" | "speed" | null;
  base: number;
  bonus: number;
  from_ties: number;
  total: number;
  health_paid: number;
}

export interface Events {
  "advanced": { seat: number; hex: number };
  "asked": { seat: number; neighbour: number; wish: "move" | "turn" | "rest"; hex: number | null; facing: number | null };
  "attached": { seat: number; owner: number | null; limb: string; cost: number };
  "attacked": { attacker: number; defender: number };
  "backed": { seat: number; hex: number };
  "braced": { attacker: number; defender: number; attacker_healed: number; defender_healed: number };
  "broke_off": { attacker: number; defender: number; attacker_stayed: boolean; defender_stayed: boolean };
  "ceased": { attacker: number; defender: number };
  "collapsed": { seat: number };
  "covered": { seat: number; limbs: number };
  "dealt": { order: number[] };
  "drained": { seat: number };
  "escaped": { seat: number; holder: number };
  "fought_on": { attacker: number; defender: number };
  "healed": { seat: number; health: number };
  "heaved": { seat: number; target: Target };
  "held": { seat: number; holder: number };
  "hit": { winner: number; loser: number; damage: number; royal: number | null; blow: number; relief: number; armour: number; pool: number; big: boolean };
  "inspired": { seat: number; card: string | null };
  "killed": { killer: number; victim: number; reward: number };
  "lined_up": { order: number[] };
  "missed": { attacker: number; defender: number };
  "over": Record<string, never>;
  "overpowered": { seat: number; target: Target };
  "permitted": { seat: number; neighbour: number; wish: "move" | "turn" | "rest" };
  "picked": { seat: number; torso: string };
  "placed": { seat: number; hex: number; facing: number };
  "pushed": { seat: number; target: Target; hex: number };
  "refused": { seat: number; neighbour: number; wish: "move" | "turn" | "rest" };
  "regenerated": { seat: number; health: number };
  "reshuffled": { seat: number };
  "rested": { seat: number; card: string | null };
  "round": { round: number; order: number[] };
  "shed": { seat: number; limb: string; hex: number | null };
  "shot": { attacker: number; defender: number };
  "spared": { seat: number; target: Target };
  "standoff": { attacker: number; defender: number };
  "stayed": { seat: number };
  "struggled": { seat: number; holder: number; attribute: "health" | "strength" | "smarts" | "speed" };
  "tested": { starter: number; rival: number | null; starters_card: string | null; rivals_card: string | null; test: "close_combat" | "ranged_combat" | "escape" | "push"; starters_side: Side; rivals_side: Side; judged_by: "totals" | "one_royal" | "two_royals"; result: "won" | "lost" | "tied" | "standoff"; royal: number | null; margin: number };
  "thrown": { winner: number; loser: number; hex: number };
  "torn": { winner: number; victim: number; limb: string; hex: number | null; pool: number };
  "trimmed": { seat: number; cards: number };
  "turn": { seat: number };
  "turned": { seat: number; facing: number };
  "unmoved": { seat: number; target: Target };
}

export interface Questions {
  "monster": Record<string, never>;
  "place": Record<string, never>;
  "face": { starting_hex: number | null };
  "act": { actions_left: number };
  "free_step": { steps_left: number };
  "permit": { neighbour: number; wish: "move" | "turn" | "rest" };
  "attribute": { holder: number };
  "card": { rival: number | null; lead: number };
  "buy": { rival: number | null; lead: number };
  "shove": { rival: number | null; target: number };
  "spot": { limb: string };
  "heal": Record<string, never>;
  "combat_heal": { rival: number };
  "cover": { winner: number; covered: number };
  "tear": { victim: number };
  "drop": { limb: string; loser: number };
  "fight_on": { rival: number };
}

export interface OptionKeys {
  action?: "move" | "turn" | "rest" | "heal" | "attack" | "escape" | "push" | "end";
  target?: number;
  answer?: boolean;
  grave?: boolean;
  routine?: boolean;
  direction?: number;
  heals?: number;
  spot?: number;
  cost?: number;
  cards_lost?: number;
}

export interface NumberBadge {
  text: string;
  caption: string;
}

export interface PlayingCard {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  rank: number;
  corner: string;
  damage: number | null;
}

export interface BodySpot {
  x: number;
  y: number;
  angle: number;
  transforms: Record<string, string>;
  type: "arm" | "leg" | "head" | "tail";
  limb: string;
}

export interface SpareSpot {
  x: number;
  y: number;
  angle: number;
  transforms: Record<string, string>;
}

export interface Torso {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  stats: number[];
  ability: string;
  role: string;
  blurb: string;
  totals: number[];
  abilities: string;
  spots: BodySpot[];
  spare_spots: SpareSpot[];
}

export interface Limb {
  type: string;
  title: string;
  text: string;
  art: string;
  source: "published" | "stand-in" | "original";
  colour?: string;
  facts?: string[];
  flavour_text?: string;
  number_badges?: NumberBadge[];
  stats: number[];
  ability: string;
  monster: string;
  limb: number;
  cost: number;
  matching_cost: number;
}

export interface Hex {
  name: string;
  column: number;
  row: number;
  wall: boolean;
}

export interface MapObject {
  name: string;
  title: string;
  weight: number;
  art: string;
}

export interface ArenaMap {
  name: string;
  title: string;
  source: "published" | "stand-in" | "original";
  wall: string;
  wall_art: string;
  ground: string;
  hexes: Hex[];
  objects: MapObject[];
}

export interface ArenaCatalog {
  settings: Record<string, number | string>;
  quiet_limit: number;
  map: ArenaMap;
  figure: number;
}

export interface Counters {
  monster: number[];
  hex: number[];
  facing: number[];
  pool: number[];
  power: number[];
  health: number[];
  strength: number[];
  smarts: number[];
  speed: number[];
  range: number[];
  dead: number[];
  limb_spot: number[];
  limb_hex: number[];
  objects: number[];
  lots: number[];
  initiative: number[];
  escaped: number[];
  refused: number[];
  round: number;
  quiet_rounds: number;
  bloodied: number;
  spent: number;
  acted: number;
  turned: number;
  healed: number;
  free_steps: number;
  test: number;
  tested: number;
  foe: number;
}

export interface CardCounters {
  reattached?: number;
  covered?: number;
}

export interface Shapes {
  events: Events;
  questions: Questions;
  option: OptionKeys;
  card: PlayingCard | Torso | Limb;
  catalog: ArenaCatalog;
  view: Counters & Described;
  onCard: CardCounters;
}
