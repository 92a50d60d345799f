import type { About } from "./generated/engine";
import { number, tr, trc } from "./language";
import { Stored } from "./stored.svelte";

/** How long each speed makes an event last, against its game's own pace. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

export const speed = new Stored<keyof typeof SPEEDS>("speed", "normal");
export const autoAnswer = new Stored("auto-answer", true);
export const playerName = new Stored("name", "");
export const showTips = new Stored("tips", true);
export const turnAlerts = new Stored("turn-alerts", false);
export const largeText = new Stored("large-text", false);
export const readAloud = new Stored("read-aloud", false);
export const seenTips = new Stored<string[]>("seen-tips", []);

/** The choices of time for each answer. */
export const timers = (): [number | null, string][] => [
  [null, trc("timer", "Off")],
  [20, tr("{seconds} s", { seconds: 20 })],
  [60, tr("{minutes} min", { minutes: 1 })],
  [180, tr("{minutes} min", { minutes: 3 })],
];

export function playerCounts({ players: { min, max } }: About): [number, string][] {
  return Array.from({ length: max - min + 1 }, (_, more) => [min + more, number(min + more)]);
}
