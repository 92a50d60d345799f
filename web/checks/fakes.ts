// What the tests put in place of the host and the browser.

import { vi } from "vitest";
import { type Listener, type Request, useTransport } from "../src/net/transport";

export interface Asked extends Request {
  /** Text goes as it is, and anything else as JSON. */
  reply(content: unknown, status?: number): Promise<unknown>;
  fail(): Promise<unknown>;
}

export interface FakeLine extends Listener {
  sent: object[];
  isClosed: boolean;
}

/** A Transport whose every reply the test gives by hand. It also stops the clock: advance it with `vi.advanceTimersByTimeAsync`. */
export function fakeTransport({ takesCommands = false } = {}) {
  vi.useFakeTimers();
  const requests: Asked[] = [];
  const lines: FakeLine[] = [];
  const settled = (_: void) => vi.advanceTimersByTimeAsync(0);
  useTransport({
    addressOf: (path) => path,
    request: (request) =>
      new Promise((resolve, reject) => {
        requests.push({
          ...request,
          reply(content, status = 200) {
            const text = typeof content === "string" ? content : JSON.stringify(content);
            return settled(resolve({ status, content: new TextEncoder().encode(text).buffer }));
          },
          fail: () => settled(reject(new TypeError("No answer"))),
        });
      }),
    connect(_, listener) {
      const line: FakeLine = { ...listener, sent: [], isClosed: false };
      lines.push(line);
      return {
        takesCommands,
        send: (message) => line.sent.push(message) > 0,
        close: () => void (line.isClosed = true),
      };
    },
  });
  return { requests, lines };
}

/** Gives the test an empty `localStorage`, and the map that is behind it. */
export function fakeStorage() {
  const kept = new Map<string, string>();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: kept.set.bind(kept),
  });
  return kept;
}
