// All that the page asks of whatever hosts it. Paths are those of docs/http.md, without "/api".

export interface Transport {
  /** Gives a refusal like any other reply, and rejects only if there is none. */
  request(request: Request): Promise<Reply>;
  /** For a reply that takes minutes, and is read as it comes. Only a server has any. */
  stream?(request: Omit<Request, "timeoutMs">, signal: AbortSignal): Promise<Response>;
  /** Open a live line to a table. Where that throws or the line closes, the page polls. */
  connect(code: string, listener: Listener): Line;
  /** An address from which a link or an image gets what a GET of this path gives. */
  addressOf(path: string): string | Promise<string>;
}

export interface Request {
  method: "GET" | "POST" | "DELETE";
  path: string;
  /** A file goes as it is, and anything else as JSON. */
  body?: object;
  token?: string | null;
  /** As in an Accept-Language header. */
  language: string;
  timeoutMs: number;
}

export interface Reply {
  status: number;
  content: ArrayBuffer;
}

/** It is told nothing before `connect` returns, or after `Line.close`. */
export interface Listener {
  opened(): void;
  heard(message: object): void;
  closed(): void;
}

export interface Line {
  /** Whether moves can go down it, which saves a server a request for each. */
  takesCommands?: boolean;
  /** False if the line is not open. */
  send(message: object): boolean;
  close(): void;
}

export let transport: Transport;

export function useTransport(chosen: Transport) {
  transport = chosen;
}
