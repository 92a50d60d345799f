import type { About } from "../generated/engine";
import type { Bot } from "../generated/service";
import { usualBot } from "../levels/choice";
import { lookOf } from "../looks";
import * as api from "../net/api";
import { join, keepTicket } from "../net/tickets";
import { playerName } from "../settings";

/** A draft from the workshop that has no mistakes, and a number of players that it can be set up for. */
export interface ReadyDraft {
  id: string;
  pack: Record<string, unknown>;
  players: number;
}

/** Opens a table against bots, with nothing to fill in, and takes its first seat. Gives its code. */
export async function startAgainstBots({ id: game, players }: About, bots: Bot[], draft?: ReadyDraft) {
  const bot = usualBot(game, bots);
  const seats = Array.from({ length: draft?.players ?? players.default }, (_, seat) =>
    seat ? bot : "human",
  );
  // A variant may need cards that a draft lacks, or leave its new ones out.
  const variants = draft ? [] : lookOf(game).suggestedVariants?.(seats.length);
  const body = { game, seats, variants, pack: draft?.pack, stand_in_seconds: null };
  const { code, host_token } = await api.newTable(body);
  keepTicket(code, { game, host: host_token, draft: draft?.id });
  await join(code, game, playerName.value);
  return code;
}
