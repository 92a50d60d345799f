import { base } from "../base";
import { inBrowser } from "../edition";
import { Stored } from "../stored.svelte";
import * as api from "./api";
import type { ApiError } from "./requests";

interface Held {
  seat: number;
  token: string;
}

/** What this browser holds for one table. */
export interface Ticket {
  game: string;
  seats: Held[];
  /** Seats that the server has refused. So does one that was started on an old copy of its database. */
  refused?: Held[];
  host?: string;
  /** What lets a spectator back in, kept once the table is locked. */
  watch?: string;
  over?: boolean;
  /** It is played over days, so it is the last to be forgotten. */
  slow?: boolean;
  /** The code of the class that the table belongs to. */
  inClass?: string;
  /** The id of its deal, once that has been in a link. */
  deal?: string;
  /** The id of the workshop's draft that it is played with. */
  draft?: string;
  /** The code of the game that has gone into the history. A rematch's ticket starts as a copy of the last. */
  counted?: string;
  used: number;
}

// The offline edition's games never expire, so neither may their tickets.
const KEPT = inBrowser ? Infinity : 40;
const REFUSED_KEPT = 8;

// Servers under different paths of one host share its storage.
export const tickets = new Stored<Record<string, Ticket>>(`tables${base}`, {});

/** Tables joined since the page loaded: their opening is played, not skipped. */
export const justJoined = new Set<string>();

let copy: ((code: string, ticket: Ticket) => void) | undefined;

/** Have each ticket that is kept from now on kept there too. */
export function copyTicketsTo(keeper: typeof copy) {
  copy = keeper;
}

/** Take back any copy that is newer than its ticket. */
export function restoreTickets(copies: { code: string; ticket: Ticket }[]) {
  const all = tickets.refresh();
  const lost = copies.filter(({ code, ticket }) => ticket?.used > (all[code]?.used ?? 0));
  if (lost.length)
    tickets.value = { ...all, ...Object.fromEntries(lost.map((one) => [one.code, one.ticket])) };
}

export function keepTicket(code: string, change: Partial<Ticket>) {
  const all = tickets.refresh();
  const before: Ticket = all[code] ?? { game: "", seats: [], used: 0 };
  const newest = Object.entries({ ...all, [code]: { ...before, ...change, used: Date.now() } }).sort(
    ([, a], [, b]) => b.used - a.used,
  );
  while (newest.length > KEPT) {
    const spare = newest.findLastIndex(([other, { slow, over }]) => other !== code && (!slow || over));
    newest.splice(spare, 1);
  }
  tickets.value = Object.fromEntries(newest);
  copy?.(code, tickets.value[code]);
}

export function dropTicket(code: string) {
  tickets.value = Object.fromEntries(Object.entries(tickets.refresh()).filter(([kept]) => kept !== code));
}

export function dropSeat(code: string, token: string) {
  keepTicket(code, { seats: tickets.refresh()[code]?.seats.filter((held) => held.token !== token) ?? [] });
}

export async function dropMovedSeats(code: string, but: string | null) {
  for (const { token } of tickets.value[code].seats.filter((held) => held.token !== but)) {
    await api
      .table(code, token)
      .state()
      .catch((error: ApiError) => error.status === 410 && dropSeat(code, token));
  }
}

export function setSeatAside(code: string, token: string | null) {
  const { seats = [], refused = [] } = tickets.refresh()[code] ?? {};
  keepTicket(code, {
    seats: seats.filter((held) => held.token !== token),
    refused: [...refused, ...seats.filter((held) => held.token === token)].slice(-REFUSED_KEPT),
  });
}

/** Take back any refused seats that the server knows again. True if there were some. */
export async function reclaimSeats(code: string) {
  const known: string[] = [];
  for (const { token } of tickets.value[code]?.refused ?? []) {
    if (
      await api
        .table(code, token)
        .state()
        .catch(() => null)
    )
      known.push(token);
  }
  if (!known.length) return false;
  const { seats = [], refused = [] } = tickets.refresh()[code] ?? {};
  keepTicket(code, {
    seats: [...seats, ...refused.filter(({ token }) => known.includes(token))],
    refused: refused.filter(({ token }) => !known.includes(token)),
  });
  return true;
}

export async function join(code: string, game: string, name: string, wanted?: number) {
  const body = {
    name: name.trim() || undefined,
    seat: wanted,
    beside: tickets.refresh()[code]?.seats[0]?.token,
  };
  const { seat, token } = await api.table(code).join(body);
  keepTicket(code, { game, seats: [...(tickets.refresh()[code]?.seats ?? []), { seat, token }] });
  justJoined.add(code);
  return token;
}
