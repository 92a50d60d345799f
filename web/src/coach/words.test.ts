import { expect, test } from "vitest";
import { cannotTell, chanceText, luckSentence } from "./words";

const shares = (luck: number, own: number, others: number, error = 0.1) => ({ luck, own, others, error });

test("the sentence goes by the larger pull, and by its way", () => {
  expect(luckSentence(shares(0.5, 0, 0))).toMatch(/nearly all luck, and it was your lucky day/);
  expect(luckSentence(shares(-0.35, -0.15, 0))).toMatch(/Luck mattered more.*not on your side/);
  expect(luckSentence(shares(0.1, -0.1, 0.5))).toMatch(/Choices mattered more.*went your way/);
  expect(luckSentence(shares(0, 0, 0))).toMatch(/even/);
});

test("mistakes that cancel out are not called luck", () => {
  expect(luckSentence(shares(-0.5, -0.6, 0.6))).toMatch(/Choices mattered more/);
});

test("noise is not called luck either", () => {
  expect(cannotTell(shares(0.5, 0, 0, 0.6))).toBe(true);
  expect(cannotTell(shares(0.5, 0, 0, 0.1))).toBe(false);
  expect(cannotTell(shares(1.5, -1, 0, 0.6))).toBe(false);
});

test("only a result is certain", () => {
  expect([chanceText(0.999), chanceText(1, true)]).toEqual(["99%", "100%"]);
});
