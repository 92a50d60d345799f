// The finished games that this browser remembers. docs/playing.md says what counts.

import { base } from "../base";
import type { State } from "../generated/service";
import { keepTicket, tickets } from "../net/tickets";
import { Stored } from "../stored.svelte";

export interface PastSeat {
  name: string;
  /** A bot's id, or null for a person. */
  bot: string | null;
  /** It was played on this device. */
  here: boolean;
  won: boolean;
}

export interface PastGame {
  code: string;
  /** A table shares it with its rematches. */
  series: string;
  game: string;
  variants: string[];
  /** When its end was first seen here, in milliseconds since 1970. */
  at: number;
  stopped_early: boolean;
  /** There only if a seat changed hands, so that `seats` are not those who played throughout. */
  handed_over?: true;
  seats: PastSeat[];
}

/** A later one is left alone. To raise it, read the older ones too, and add a sample to tests/browser/formats. */
const FORMAT = 1;
/** The seats' tokens share this storage, and must always have room. */
export const MOST_GAMES = 500;
const LAST_DATE = 8.64e15;

// It may hold anything, so nothing is believed until it is checked.
const stored = new Stored<{ format?: unknown; games?: unknown }>(`history${base}`, {});

const areTexts = (...values: unknown[]) => values.every((value) => typeof value === "string");

const isSeat = (seat?: Partial<PastSeat>) =>
  areTexts(seat?.name, seat?.bot === null ? "" : seat?.bot) &&
  typeof seat?.here === "boolean" &&
  typeof seat.won === "boolean";

const isGame = (past?: Partial<PastGame>): past is PastGame =>
  areTexts(past?.code, past?.series, past?.game) &&
  typeof past?.at === "number" &&
  Math.abs(past.at) <= LAST_DATE &&
  Array.isArray(past.variants) &&
  Array.isArray(past.seats) &&
  past.seats.every(isSeat) &&
  past.seats.some(({ here }) => here);

export const kept = {
  /** The latest first. One that is damaged is left out. */
  get games(): PastGame[] {
    const { games } = stored.value;
    return this.trouble !== "newer" && Array.isArray(games) ? games.filter(isGame) : [];
  },

  /** Why a new game may not last: a later Bellyful wrote what is stored, or the storage is full or refused. */
  get trouble() {
    const { format } = stored.value;
    return typeof format === "number" && format > FORMAT ? "newer" : stored.unsaved ? "unsaved" : null;
  },

  refresh: () => void stored.refresh(),

  erase() {
    stored.value = { format: FORMAT, games: [] };
  },

  asFile() {
    return JSON.stringify({ format: FORMAT, games: this.games }, null, 1);
  },

  /** Add a table's game, if it is over, was played here, and has never been added. */
  add({ code, series, game, variants, seats, outcome, class_code, guide, deal, handed_over }: State) {
    // A class's devices pass from pupil to pupil, and a guided game or a second try is no contest.
    if (!outcome || !series || class_code || guide || deal?.retry) return;
    const ticket = tickets.refresh()[code];
    stored.refresh();
    if (!ticket?.seats.length || ticket.counted === code || this.trouble === "newer") return;
    const past: PastGame = {
      code,
      series,
      game,
      variants,
      at: Date.now(),
      stopped_early: outcome.truncated,
      ...(handed_over && { handed_over }),
      seats: seats.map(({ name, bot }, seat) => ({
        name,
        bot,
        here: ticket.seats.some((held) => held.seat === seat),
        won: outcome.winners.includes(seat),
      })),
    };
    const { games } = this;
    const isNew = !games.some((other) => other.code === code && other.series === series);
    stored.value = { format: FORMAT, games: (isNew ? [past, ...games] : games).slice(0, MOST_GAMES) };
    // The ticket outlasts an erased history, so opening the table again does not bring its game back.
    if (!stored.unsaved) keepTicket(code, { counted: code });
  },
};
