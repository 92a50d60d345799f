import type { Hello, Said } from "../generated/commands";
import type { Frame, GameEvent } from "../generated/engine";
import type { CommandReply, Pong, SocketRefused, State, Update } from "../generated/service";
import { spoken } from "../language";
import * as api from "./api";
import { patched } from "./patch";
import { ApiError, lookAgainMs } from "./requests";
import { type Line, transport } from "./transport";

const HEARTBEAT_MS = 10_000;
const PONG_MS = 3_000;
const POLL_MS = 1_000;
const MORE_TRIES = 3; // a proxy may pick the same frozen server twice running
const LONGEST_RETRY_MS = 30_000;

type Heard = State | Update | Pong | SocketRefused;
type Timer = "poll" | "retry" | "beat" | "pong" | "others";

/**
 * Keeps one viewer's state of one table current: by a live line where that works, and otherwise by polling.
 *
 * A reply and a push can cross, so only one source is believed at a time: the line while it is live.
 */
export class Connection {
  state = $state.raw<State | null>(null);
  log = $state.raw<GameEvent[]>([]);
  offline = $state(false);
  /** Why this viewer cannot connect. A table that is not found may come back, so it is still looked for. */
  refusal = $state.raw<ApiError | null>(null);

  #line: Line | null = null;
  /** The last state that the line gave, from which its changes lead. */
  #pushed: State | null = null;
  /** What waits for each command that has gone down the line. */
  #unanswered = new Map<number, (reply: CommandReply | null) => void>();
  #commands = 0;
  #failures = 0;
  #looks = 0;
  #closed = false;
  /** Advances with each request, so that an answer which another has overtaken is dropped. */
  #requests = 0;
  #sending = 0;
  #timers = new Map<Timer, ReturnType<typeof setTimeout>>();
  #listeners = new AbortController();

  constructor(
    readonly code: string,
    readonly token: string | null,
    /** The other seats on this device, which count as present while this one is. */
    private readonly also: string[],
    private readonly onState: (state: State, frames: Frame[]) => void,
  ) {
    const { signal } = this.#listeners;
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, wake, { signal });
    void this.#poll();
    this.#keepOthersPresent();
  }

  close() {
    this.#closed = true;
    this.#listeners.abort();
    this.#closeLine();
    this.#timers.forEach(clearTimeout);
  }

  /** If its answer is lost, the command goes again as a request, perhaps to another server. It cannot be obeyed twice. */
  async send<Play extends keyof api.Plays>(command: Play, body: api.Plays[Play]) {
    if (!this.#live || !this.#line?.takesCommands)
      return this.#orAgain(this.#post(command, body), command, body);
    const id = ++this.#commands;
    const reply = await new Promise<CommandReply | null>((resolve) => {
      this.#unanswered.set(id, resolve);
      this.#say({ id, command, body });
    });
    if (!reply) return this.#orAgain(this.#postAgain(command, body), command, body);
    if (reply.error) throw new ApiError(reply.error, reply.status);
  }

  #orAgain<Play extends keyof api.Plays>(sending: Promise<void>, command: Play, body: api.Plays[Play]) {
    for (let tries = 0; tries < MORE_TRIES; tries++)
      sending = sending.catch((error: unknown) => {
        if (!(error instanceof ApiError) || error.status || this.#closed) throw error;
        return this.#postAgain(command, body);
      });
    return sending;
  }

  /** Its answer is the new state, unless the line will bring that. */
  #post<Play extends keyof api.Plays>(command: Play, body: api.Plays[Play]) {
    const quiet = this.#live;
    return this.#request(() => api.table(this.code, this.token).play(command, body, this.#seen, quiet));
  }

  /** "Not now" most likely means that it was obeyed the first time. The state tells, so there is nothing to say. */
  async #postAgain<Play extends keyof api.Plays>(command: Play, body: api.Plays[Play]) {
    try {
      await this.#post(command, body);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      await this.#request(() => api.table(this.code, this.token).state(this.#seen));
      throw new ApiError("", error.status);
    }
  }

  async #request(ask: () => Promise<State>) {
    const [request, wasLive] = [++this.#requests, this.#live];
    this.#sending++;
    try {
      const state = await ask();
      if (!wasLive && !this.#live && request === this.#requests) this.#accept(state);
    } finally {
      this.#sending--;
      if (this.#live) this.#ping();
    }
  }

  get #live() {
    return this.#pushed !== null;
  }

  /** A spectator's lets them come back after the table is locked. */
  get #pass() {
    return this.token ?? this.state?.watch_token ?? null;
  }

  get #hello(): Hello {
    return { token: this.#pass, also: this.also, language: spoken(), changes: true, ...this.#seen };
  }

  get #seen() {
    return { since: this.log.length, undos: this.state?.undos ?? 0 };
  }

  #keepOthersPresent() {
    this.#after("others", HEARTBEAT_MS, () => {
      // A failure here shows in this seat's own polling.
      if (!this.#live && !this.refusal) {
        for (const token of this.also)
          api
            .table(this.code, token)
            .state(this.#seen)
            .catch(() => {});
      }
      this.#keepOthersPresent();
    });
  }

  #accept(state: State) {
    if (this.#closed) return;
    const undone = this.state !== null && state.undos !== this.state.undos;
    const known = undone ? Infinity : this.log.length;
    this.log = [...this.log.slice(0, state.log_from), ...state.log];
    this.state = state;
    this.offline = false;
    this.refusal = null;
    this.#looks = 0;
    const unseen = state.frames.filter((frame) => frame.index >= known);
    const frames = unseen.map((frame) => ({ ...frame, view: frame.view ?? { ...state.view!, waiting: [] } }));
    this.onState(state, frames);
  }

  async #poll(): Promise<void> {
    if (this.#closed || this.#live) return;
    if (this.#sending) return this.#after("poll", POLL_MS, () => this.#poll());
    const request = ++this.#requests;
    const current = () => !this.#live && request === this.#requests;
    try {
      const state = await api.table(this.code, this.#pass).state(this.#seen);
      if (current()) this.#accept(state);
      if (!this.#timers.has("retry")) this.#openLine();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if ([401, 403, 410].includes(error.status)) {
        this.refusal = error;
        return this.close();
      }
      if (current()) {
        // A table that has never opened and gives a fault is damaged.
        this.offline = error.status !== 404 && (error.status !== 500 || this.state !== null);
        if (!this.offline) this.refusal ??= error;
      }
    }
    this.#after("poll", this.refusal ? lookAgainMs(++this.#looks) : POLL_MS, () => this.#poll());
  }

  #openLine() {
    if (this.#closed || this.#line || this.refusal) return;
    try {
      this.#line = transport.connect(this.code, {
        opened: () => this.#line?.send(this.#hello),
        heard: (message) => this.#hear(message as Heard),
        closed: () => this.#lost(),
      });
    } catch {
      return this.#lost();
    }
    this.#after("pong", HEARTBEAT_MS, () => this.#lost());
  }

  #hear(message: Heard) {
    if ("error" in message) return this.#lost();
    this.#cancel("pong");
    this.#after("beat", HEARTBEAT_MS, () => this.#ping());
    if ("pong" in message) return;
    if ("log" in message) return this.#hearState(message);
    if (message.reply) this.#answer(message.reply.id, message.reply);
    if (message.changes) this.#hearState(patched(this.#pushed!, message.changes));
  }

  #hearState(state: State) {
    this.#pushed = state;
    this.#failures = 0;
    this.#accept(state);
  }

  #answer(id: number, reply: CommandReply | null) {
    this.#unanswered.get(id)?.(reply);
    this.#unanswered.delete(id);
  }

  #ping() {
    this.#say({ ping: 1 });
  }

  /** A phone's socket can die with no close event, so silence counts as one. */
  #say(message: Said) {
    if (!this.#line?.send(message)) return this.#lost();
    if (!this.#timers.has("pong")) this.#after("pong", PONG_MS, () => this.#lost());
  }

  #lost() {
    const wasLive = this.#live;
    this.#closeLine();
    this.#after("retry", Math.min(500 * 2 ** this.#failures++, LONGEST_RETRY_MS), () => this.#openLine());
    if (wasLive) void this.#poll();
  }

  #wake() {
    this.#failures = this.#looks = 0;
    this.#cancel("retry");
    if (this.#live) this.#ping();
    else void this.#poll();
  }

  #closeLine() {
    this.#line?.close();
    this.#line = this.#pushed = null;
    for (const id of this.#unanswered.keys()) this.#answer(id, null);
    this.#cancel("beat");
    this.#cancel("pong");
  }

  #after(timer: Timer, ms: number, then: () => unknown) {
    this.#cancel(timer);
    if (this.#closed) return;
    const fire = () => {
      this.#timers.delete(timer);
      then();
    };
    this.#timers.set(timer, setTimeout(fire, ms));
  }

  #cancel(timer: Timer) {
    clearTimeout(this.#timers.get(timer));
    this.#timers.delete(timer);
  }
}
