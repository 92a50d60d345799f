import { type GameEvent, tr } from "$parts";
import type { Shapes } from "../../generated/guts-of-glory";

type Told = GameEvent<Shapes> | null | undefined;

/** What a power has just done to the seat's Glory. */
export function gloryChange(event: Told, seat: number): number {
  switch (event?.type) {
    case "gained_glory":
      return event.fields.seat === seat ? event.fields.glory : 0;
    case "lost_glory":
      return event.fields.seat === seat ? -event.fields.glory : 0;
    case "stole_glory":
      if (event.fields.victim === seat) return -event.fields.glory;
      return event.fields.seat === seat ? event.fields.glory : 0;
  }
  return 0;
}

/** The seat's card that has just acted without being swallowed, and a word to go over it. */
export function cardActing(event: Told, seat: number): { card: string; shout: string } | undefined {
  if (event?.type === "set_off" && event.fields.seat === seat)
    return { card: event.fields.source, shout: tr("Power!") };
  if (
    (event?.type === "withstood" && event.fields.seat === seat) ||
    (event?.type === "bounced" && event.fields.receiver === seat)
  )
    return { card: event.fields.shield, shout: tr("Immune!") };
}
