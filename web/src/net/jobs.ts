// The routes of long jobs. One reply carries a job's whole life: lines of news, and then its file.

import type { JobCommands } from "../generated/commands";
import type * as got from "../generated/jobs";
import { ApiError, json, streamed, unanswered } from "./requests";

export type Kind = keyof JobCommands;
export type UnderWay = got.JobWaiting | got.JobRunning;
export type Ending = (got.JobDone & { content: Blob }) | got.JobFailed | got.JobCancelled;

/** A server says something every five seconds. */
const SILENCE_MS = 30_000;
const RETRY_MS = 1500;
const MOST_IN_A_ROW = 8;
/** Each may start the job afresh on another server, so a proxy that cuts every reply short must not loop it. */
const MOST_RECONNECTIONS = 20;
const NEWLINE = 10;

export const offered = () => json<got.JobsOffered>("/jobs");

export const cancel = (token: string) => json("/jobs", { method: "DELETE", token });

/** Start the token's job or find it again, and follow it to its end, over a new line if one is lost. */
export async function follow<K extends Kind>(
  kind: K,
  body: JobCommands[K],
  token: string,
  signal: AbortSignal,
  heard: (news: UnderWay) => void,
): Promise<Ending> {
  let inARow = 0;
  for (let reconnections = 0; ; reconnections++) {
    const line = new AbortController();
    const hangUp = () => line.abort();
    let silence: ReturnType<typeof setTimeout> | undefined;
    // Not from the start, since a filter may hold back the whole reply until it ends.
    const alive = () => {
      inARow = 0;
      clearTimeout(silence);
      silence = setTimeout(hangUp, SILENCE_MS);
    };
    signal.addEventListener("abort", hangUp);
    try {
      if (signal.aborted) return { status: "cancelled" };
      return await read(await streamed(`/jobs/${kind}`, body, token, line.signal), heard, alive);
    } catch (error) {
      if (signal.aborted) return { status: "cancelled" };
      const lost = error instanceof ApiError && (!error.status || (reconnections && error.status === 503));
      if (!lost || ++inARow > MOST_IN_A_ROW || reconnections >= MOST_RECONNECTIONS) throw error;
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", hangUp);
      hangUp();
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function read(
  reply: ReadableStream<Uint8Array<ArrayBuffer>>,
  heard: (news: UnderWay) => void,
  alive: () => void,
): Promise<Ending> {
  const reader = reply.getReader();
  const decoder = new TextDecoder();
  const next = async () => {
    const { value } = await reader.read().catch(unanswered);
    if (!value) unanswered();
    alive();
    return value;
  };
  let piece = await next();
  for (;;) {
    let text = "";
    for (; !piece.includes(NEWLINE); piece = await next()) text += decoder.decode(piece, { stream: true });
    const end = piece.indexOf(NEWLINE);
    const news = newsIn(text + decoder.decode(piece.subarray(0, end)));
    piece = piece.subarray(end + 1);
    if (news.status === "waiting" || news.status === "running") heard(news);
    else if (news.status !== "done") return news;
    else {
      const pieces = [piece];
      for (let had = piece.length; had < (news.file?.bytes ?? 0); had += piece.length) {
        pieces.push((piece = await next()));
      }
      return { ...news, content: new Blob(pieces) };
    }
  }
}

function newsIn(line: string): UnderWay | got.JobDone | got.JobFailed | got.JobCancelled {
  try {
    return JSON.parse(line);
  } catch {
    return unanswered(); // a school's filter answered in the server's place
  }
}
