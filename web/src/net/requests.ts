// Asking through the transport, and what to make of a refusal or of silence.

import { inBrowser } from "../edition";
import { spoken, tr } from "../language";
import { type Request, transport } from "./transport";

const TIMEOUT_MS = 10_000;
const SLOW_TIMEOUT_MS = 120_000;
const LONGEST_LOOK_MS = 15_000;

/** The wait before asking again with a pass that has been refused. A wrong code costs a school's allowance dearly. */
export const lookAgainMs = (refusals: number) => Math.min(500 * 2 ** refusals, LONGEST_LOOK_MS);

/** A refusal by the server, or with status 0, no answer at all. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Options extends Partial<Pick<Request, "method" | "body" | "token" | "language">> {
  /** The server has much to do for it. */
  slow?: boolean;
}

/** GET, or POST if there is a body. */
export async function json<T>(path: string, options: Options = {}): Promise<T> {
  const { content, status } = await granted(path, options);
  return parsed(content, status);
}

export async function bytes(path: string, options: Options = {}) {
  return (await granted(path, options)).content;
}

/** A POST whose reply is read as it comes. */
export async function streamed(path: string, body: object, token: string, signal: AbortSignal) {
  const asked = transport.stream!({ method: "POST", path, body, token, language: spoken() }, signal);
  const reply = await asked.catch(unanswered);
  if (!reply.ok) throw refusal(await reply.arrayBuffer().catch(unanswered), reply.status);
  return reply.body!;
}

/** For long work that the server goes on with: ask again if this browser or a proxy tires of waiting. */
export async function patiently<T>(ask: () => Promise<T>, tries = 5): Promise<T> {
  const asked = performance.now();
  try {
    return await ask();
  } catch (error) {
    const tired = error instanceof ApiError && !error.status && performance.now() - asked > TIMEOUT_MS;
    if (!tired || tries <= 1) throw error;
    return patiently(ask, tries - 1);
  }
}

async function granted(path: string, { slow, body, ...options }: Options) {
  const timeoutMs = slow || body instanceof Blob ? SLOW_TIMEOUT_MS : TIMEOUT_MS;
  const { status, content } = await transport
    .request({ method: body ? "POST" : "GET", path, body, language: spoken(), timeoutMs, ...options })
    .catch(unanswered);
  if (status >= 300) throw refusal(content, status);
  return { content, status };
}

export function unanswered(): never {
  const why = inBrowser
    ? tr("The first visit needs the internet. Check that you are online, and try again.")
    : tr("The server can't be reached. Check your connection and try again.");
  throw new ApiError(why, 0);
}

function refusal(content: ArrayBuffer, status: number) {
  return new ApiError(parsed(content, status).error ?? `HTTP ${status}`, status);
}

function parsed(content: ArrayBuffer, status: number) {
  try {
    return JSON.parse(new TextDecoder().decode(content));
  } catch {
    // A proxy or a school's filter answered in the server's place.
    throw new ApiError(tr("The server can't be reached (HTTP {status}). Try again shortly.", { status }), 0);
  }
}
