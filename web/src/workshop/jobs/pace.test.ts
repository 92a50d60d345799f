import { expect, test } from "vitest";
import { secondsLeft } from "./pace";

const first = { done: 500, total: 2000, at: 10_000 };

test("the time left follows the pace since the first sighting, as after a reload", () => {
  expect(secondsLeft(first, { ...first, done: 600, at: 13_000 })).toBe(45);
  expect(secondsLeft(first, { ...first, done: 2000, at: 50_000 })).toBe(0);
});

test("nothing is promised before the pace is known", () => {
  expect(secondsLeft(first, { ...first, done: 600, at: 10_500 })).toBe(0);
  expect(secondsLeft(first, { ...first, at: 20_000 })).toBe(0);
});
