import { expect, onTestFinished, test, vi } from "vitest";
import { fakeTransport } from "../../checks/fakes";
import { Connection } from "./connection.svelte";

const wait = (ms: number) => vi.advanceTimersByTimeAsync(ms);

/** A state whose log runs from one index up to another. Its last frame has no view of its own. */
function state(from: number, to: number, undos = 0) {
  const log = Array.from({ length: to - from }, (_, more) => ({ text: `${from + more}` }));
  const frames = log.map((event, more) => ({ index: from + more, event, view: null }));
  return { log_from: from, log, frames, undos, view: { turn: to, waiting: [0] } };
}

function connect(takesCommands = false) {
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
  const { requests, lines } = fakeTransport({ takesCommands });
  const played: number[] = [];
  const connection = new Connection("ABCDEF", "ada", ["ben"], (_, frames) => {
    played.push(...frames.map(({ index }) => index));
  });
  onTestFinished(() => connection.close());
  return {
    connection,
    requests,
    lines,
    played,
    texts: () => connection.log.map(({ text }) => text).join(""),
  };
}

async function live(takesCommands = false) {
  const made = connect(takesCommands);
  await made.requests[0].reply(state(0, 2));
  made.lines[0].opened();
  made.lines[0].heard(state(2, 2));
  return made;
}

test("it polls once, says hello with what it has, and then only listens", async () => {
  const { requests, lines, texts } = await live();
  expect(lines[0].sent).toEqual([
    { token: "ada", also: ["ben"], language: "en", changes: true, since: 2, undos: 0 },
  ]);
  lines[0].heard(state(2, 4));
  await wait(5000);
  expect([texts(), requests.length]).toEqual(["0123", 1]);
});

test("an event that comes twice is played once", async () => {
  const { lines, played, texts } = await live();
  lines[0].heard(state(1, 3));
  expect([played, texts()]).toEqual([[0, 1, 2], "012"]);
});

test("an undo cuts the log and plays nothing", async () => {
  const { lines, played, texts } = await live();
  lines[0].heard(state(2, 5));
  lines[0].heard(state(0, 3, 1));
  expect([played, texts()]).toEqual([[0, 1, 2, 3, 4], "012"]);
});

test("a poll that the line has overtaken is dropped", async () => {
  const { connection, requests, lines } = connect();
  await requests[0].reply(state(0, 1));
  await wait(1000);
  lines[0].heard(state(1, 3));
  await requests[1].reply(state(1, 2));
  expect(connection.state?.view?.turn).toBe(3);
});

test("a move asks for no state while the line is live, and takes the one in its reply when it is not", async () => {
  const { connection, requests, lines, texts } = await live();
  void connection.send("moves", { ask: 1, option: 0 });
  expect(requests[1].path).toBe("/tables/ABCDEF/moves?since=2&undos=0&quiet");
  await requests[1].reply({});
  lines[0].closed();
  void connection.send("moves", { ask: 2, option: 0 });
  await requests.at(-1)!.reply(state(2, 4));
  expect(texts()).toBe("0123");
});

test("changes lead on from the line's last state, and leave that as it was", async () => {
  const { connection, lines, played, texts } = await live();
  const before = connection.state;
  const { log, frames } = state(2, 4);
  lines[0].heard({
    changes: [
      { op: "replace", path: "/log", value: log },
      { op: "replace", path: "/frames", value: frames },
      { op: "replace", path: "/view/turn", value: 3 },
      { op: "copy", from: "/view", path: "/frames/0/view" },
      { op: "replace", path: "/view/turn", value: 4 },
    ],
  });
  expect([played, texts(), before]).toEqual([[0, 1, 2, 3], "0123", state(2, 2)]);
  expect([connection.state?.frames[0].view?.turn, connection.state?.view?.turn]).toEqual([3, 4]);
});

test("a move goes down a line that takes it, and is refused as a request would be", async () => {
  const { connection, requests, lines } = await live(true);
  const body = { ask: 1, option: 0 };
  const [first, second] = [connection.send("moves", body), connection.send("moves", body)];
  expect(lines[0].sent.slice(1)).toEqual([1, 2].map((id) => ({ id, command: "moves", body })));
  lines[0].heard({ reply: { id: 2, status: 409, error: "Not now." } });
  lines[0].heard({ reply: { id: 1, status: 200 } });
  await expect(second).rejects.toMatchObject({ status: 409, message: "Not now." });
  await first;
  await wait(5000);
  expect([requests.length, lines[0].isClosed]).toEqual([1, false]);
});

test.each([
  ["closes", 200, "sent"],
  ["goes silent", 200, "sent"],
  ["closes", 409, ""],
  ["closes", 503, "No."],
])("if the line %s the move goes as a request, whose %i gives %j", async (fate, status, said) => {
  const { connection, requests, lines, texts } = await live(true);
  const sent = connection.send("moves", { ask: 1, option: 0 }).then(
    () => "sent",
    (error) => error.message,
  );
  if (fate === "closes") lines[0].closed();
  await wait(fate === "closes" ? 0 : 3000);
  expect(requests.at(-1)).toMatchObject({
    path: "/tables/ABCDEF/moves?since=2&undos=0",
    body: { ask: 1, option: 0 },
  });
  await requests.at(-1)!.reply(status === 200 ? state(2, 4) : { error: "No." }, status);
  if (status === 409) await requests.at(-1)!.reply(state(2, 4));
  expect([await sent, texts()]).toEqual([said, status === 503 ? "01" : "0123"]);
});

test("a line that answers no ping is given up for polling", async () => {
  const { requests, lines } = await live();
  await wait(10_000);
  lines[0].heard({ pong: 1 });
  await wait(12_999);
  expect(lines[0].isClosed).toBe(false);
  await wait(1);
  expect(lines[0].isClosed).toBe(true);
  expect(requests.at(-1)).toMatchObject({ path: "/tables/ABCDEF?since=2&undos=0", token: "ada" });
});

test("each failed line doubles the wait for the next", async () => {
  const { lines } = await live();
  for (const [failed, ms] of [500, 1000, 2000].entries()) {
    lines[failed].closed();
    await wait(ms - 1);
    expect(lines).toHaveLength(failed + 1);
    await wait(1);
    expect(lines).toHaveLength(failed + 2);
  }
});

test("it is offline from a failed poll until the next answer", async () => {
  const { connection, requests } = connect();
  await requests[0].fail();
  expect(connection.offline).toBe(true);
  await wait(1000);
  await requests[1].reply(state(0, 1));
  expect(connection.offline).toBe(false);
});

test.each([
  [401, 1],
  [404, 2],
])("after a %i it has asked %i times: only a missing table may come back", async (status, times) => {
  const { connection, requests } = connect();
  await requests[0].reply({ error: "No." }, status);
  await wait(5000);
  expect([connection.refusal?.status, connection.offline, requests.length]).toEqual([status, false, times]);
});

test("a move that no server answers is sent four times, and then given up", async () => {
  const { connection, requests } = await live();
  const outcome = connection.send("moves", { ask: 1, option: 0 }).catch((error: unknown) => error);
  for (let sent = 1; sent <= 4; sent++) {
    expect(requests.length).toBe(sent + 1);
    await requests[sent].fail();
  }
  expect([await outcome, requests.length]).toMatchObject([{ status: 0 }, 5]);
});
