import { afterEach, expect, test, vi } from "vitest";
import { follow, type UnderWay } from "./jobs";
import { transport, useTransport } from "./transport";

const bytes = (text: string) => new TextEncoder().encode(text);
const line = (news: object) => `${JSON.stringify(news)}\n`;
const RUNNING = line({ status: "running", progress: { done: 1, total: 2 } });
const DONE =
  line({ status: "done", result: "ñ", file: { name: "a.pdf", bytes: 4 }, no_file: null }) + "a\nb\n";

type Answer = (signal: AbortSignal) => Response;

/** A reply that comes in pieces of that size, and then ends or falls silent. */
const reply =
  (text: string, { size = 1000, ends = true } = {}): Answer =>
  (signal) =>
    new Response(
      new ReadableStream({
        start(stream) {
          const all = bytes(text);
          for (let at = 0; at < all.length; at += size) stream.enqueue(all.slice(at, at + size));
          if (ends) stream.close();
          else signal.addEventListener("abort", () => stream.error(signal.reason));
        },
      }),
    );

const refusal =
  (status: number): Answer =>
  () =>
    new Response(JSON.stringify({ error: "No." }), { status });

/** The last answer stands for all later ones. */
function followed(...answers: Answer[]) {
  vi.useFakeTimers();
  const tokens: unknown[] = [];
  const heard: UnderWay[] = [];
  const caller = new AbortController();
  useTransport({
    ...transport,
    stream: async ({ token }, signal) => (answers[tokens.push(token) - 1] ?? answers.at(-1))(signal),
  });
  const ending = follow("print", { game: "gutsy", pack: {} }, "t", caller.signal, (news) => heard.push(news));
  const ended = async () => (await Promise.all([ending, vi.runAllTimersAsync()]))[0];
  return { tokens, heard, caller, ended };
}

afterEach(() => void vi.useRealTimers());

test.each([1, 7, 1000])("news and the file are read whole from pieces of %i bytes", async (size) => {
  const { heard, ended } = followed(reply(RUNNING + DONE, { size }));
  const ending = await ended();
  expect(heard).toEqual([JSON.parse(RUNNING)]);
  expect(ending.status === "done" && [ending.result, await ending.content.text()]).toEqual(["ñ", "a\nb\n"]);
});

test("a line that is cut, falls silent or meets a server that is stopping is opened again", async () => {
  const answers = [reply(RUNNING), reply(RUNNING, { ends: false }), refusal(503), reply(DONE.slice(0, -1))];
  const { tokens, ended } = followed(...answers, reply(DONE));
  expect((await ended()).status).toBe("done");
  expect(tokens).toEqual(["t", "t", "t", "t", "t"]);
});

test.each([RUNNING, "<html>Blocked\n", ""])("a proxy that always gives %j is given up on", async (text) => {
  await expect(followed(reply(text)).ended()).rejects.toThrow("can't be reached");
});

test.each([400, 503])("a first refusal with %i is shown at once", async (status) => {
  const { tokens, ended } = followed(refusal(status));
  await expect(ended()).rejects.toThrow("No.");
  expect(tokens).toHaveLength(1);
});

test("a job that is cancelled is not asked for again", async () => {
  const { tokens, caller, ended } = followed(reply(RUNNING, { ends: false }));
  await vi.advanceTimersByTimeAsync(0);
  caller.abort();
  expect([await ended(), tokens.length]).toEqual([{ status: "cancelled" }, 1]);
});
