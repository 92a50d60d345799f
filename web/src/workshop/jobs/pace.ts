import type { Progress } from "../../generated/jobs";

/** A job's progress, and when it was heard, in milliseconds. */
export type Sighting = Progress & { at: number };

const SETTLING_MS = 2000;
const STEP = 5;

/** Rounded up to a step, so that it does not flicker. It is 0 until the pace is known. */
export function secondsLeft(first: Sighting, now: Sighting): number {
  const [done, took] = [now.done - first.done, now.at - first.at];
  if (done <= 0 || took < SETTLING_MS) return 0;
  return Math.ceil(((now.total - now.done) * took) / done / 1000 / STEP) * STEP;
}
