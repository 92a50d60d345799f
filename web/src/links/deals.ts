// Tables whose deal came from a link, the date, a guide or a finished game.

import type { NewSeat } from "../generated/service";
import { justJoined, keepTicket, tickets } from "../net/tickets";
import { go } from "../router.svelte";

export function sitDown(
  { code, game, host_token, seat, token, deal }: NewSeat & { deal?: string },
  replace = true,
) {
  keepTicket(code, { game, host: host_token, seats: [{ seat, token }], deal });
  justJoined.add(code);
  go(`/t/${code}`, { replace });
}

/** The table at which this browser last played that deal. */
export function playedAt(deal: string) {
  const [code, ticket] = Object.entries(tickets.refresh()).find(([, held]) => held.deal === deal) ?? [];
  return code && ticket ? { code, ticket } : null;
}

/** By this device's calendar, as in 2027-01-31. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
