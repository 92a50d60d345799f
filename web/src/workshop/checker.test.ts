import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { DraftReport } from "../generated/workshop";
import { ApiError } from "../net/requests";
import { Checker } from "./checker.svelte";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function host(takes: number, ...refusals: number[]) {
  const asked: unknown[] = [];
  const checker = new Checker(async ({ title }) => {
    asked.push(title);
    await new Promise((resolve) => setTimeout(resolve, takes));
    const status = refusals.shift();
    if (status !== undefined) throw new ApiError("No.", status);
    return { notes: [title] } as DraftReport;
  });
  return { asked, checker };
}

test.each([
  [10, 18],
  [1000, 4],
])("100 keys in 5 s, with answers that take %i ms, make at most %i requests", async (takes, most) => {
  const { asked, checker } = host(takes);
  for (let key = 1; key <= 100; key++) {
    checker.follow({ title: key });
    await vi.advanceTimersByTimeAsync(50);
  }
  const current = checker.current();
  await vi.runAllTimersAsync();
  expect((await current)?.notes).toEqual([100]);
  expect(asked.length).toBeLessThanOrEqual(most);
});

test("a busy or absent host is asked again, and one that refuses the pack is not", async () => {
  const { asked, checker } = host(10, 503, 0, 429, 400);
  checker.follow({ title: "big" });
  await vi.runAllTimersAsync();
  expect([asked.length, checker.problem, await checker.current()]).toEqual([4, "No.", null]);
  checker.follow({ title: "small" });
  await vi.runAllTimersAsync();
  expect([checker.problem, checker.latest?.report.notes]).toEqual(["", ["small"]]);
});
