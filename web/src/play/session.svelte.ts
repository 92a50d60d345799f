import type { About, Frame } from "../generated/engine";
import type { Bot, State } from "../generated/service";
import { led } from "../guide/leading";
import { inBrowser } from "../edition";
import { tr } from "../language";
import { lookOf } from "../looks";
import * as api from "../net/api";
import { Connection } from "../net/connection.svelte";
import { earlierTokens, tryTokens } from "../net/places";
import { ApiError, lookAgainMs, messageOf } from "../net/requests";
import {
  dropMovedSeats,
  dropSeat,
  dropTicket,
  join,
  justJoined,
  keepTicket,
  reclaimSeats,
  setSeatAside,
  tickets,
} from "../net/tickets";
import { go } from "../router.svelte";
import { autoAnswer } from "../settings";
import type { Ask, Catalog, Option } from "./shapes";
import type { Source } from "./source";
import { Table } from "./table.svelte";

const RETRY_MS = 2000;
const LATENCY_MS = 1000;

/** This browser at one table: the seats that it holds, the one in view, and their commands. */
export class Session implements Source {
  state = $state.raw<State | null>(null);
  about = $state.raw<About | null>(null);
  bots = $state.raw<Bot[]>([]);
  catalog = $state.raw<Catalog | null>(null);
  table = $state.raw<Table | null>(null);
  /** The seat that a shared device is on its way to. Nothing private shows meanwhile. */
  curtain = $state<number | null>(null);
  /** Why the last command failed, or other news for the viewer. */
  message = $state("");
  /** When the state arrived, which its timer counts from. */
  heardAt = $state(0);
  /** In a guided game, the id of a question at which the learner asked for the other options. */
  opened = $state<number | null>(null);
  /** This device's last seat has gone to another. */
  moved = $state(false);
  /** The question beside which the viewer was told that the bots are untrained. */
  toldUntrainedAt = $state<string | null>(null);

  #asked = $derived(this.state && led(this.state.ask, this.state.guide, this.opened));
  #connection = $state.raw<Connection | null>(null);
  #answered = $state<number | null>(null);
  /** The answer to give when the question that was gone back to arrives. */
  #instead: { after: number; option: Option } | null = null;
  #opening: Frame[] = [];
  #loading = false;
  #closed = false;
  #reclaiming: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly code: string) {
    tickets.refresh();
    const earlier = inBrowser || this.held.length || this.hosting ? [] : earlierTokens();
    if (earlier.length) void tryTokens(code, earlier).then(() => this.#closed || this.#arrive());
    else this.#arrive();
    this.#reclaim();
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#reclaiming);
    this.#connection?.close();
  }

  get held() {
    return tickets.value[this.code]?.seats ?? [];
  }

  get hosting() {
    return Boolean(tickets.value[this.code]?.host);
  }

  get offline() {
    return this.#connection?.offline ?? false;
  }

  get refusal() {
    return this.#connection?.refusal ?? null;
  }

  get seats() {
    return this.state?.seats ?? [];
  }

  get log() {
    return this.#connection?.log ?? [];
  }

  get ask() {
    const ask = this.#asked;
    return ask && ask.id !== this.#answered && !this.state?.paused ? ask : null;
  }

  get chosen() {
    return this.state?.chosen ?? [];
  }

  get outcome() {
    return this.state?.outcome ?? null;
  }

  /** On a shared device nobody is "you". */
  get endingText() {
    return (this.held.length > 1 && this.outcome?.public_text) || this.outcome?.text;
  }

  get canJoin() {
    const { state } = this;
    return !!state && !state.locked && state.status !== "over" && this.seats.some((s) => !s.taken && !s.bot);
  }

  /** Another seat on this device that the game is waiting for, once the one in view has nothing to do. */
  get nextHere() {
    return this.state?.ask ? null : this.#wantedHere;
  }

  /** When the state arrived. */
  get secondsLeft() {
    const timer = this.state?.timer;
    return timer ? timer.starts_in + timer.left : null;
  }

  /** The seat on this device whose time is running, or else the first that is asked, from the one in view. */
  get #wantedHere() {
    const { view, timer, you } = this.state ?? {};
    const asked = (view?.waiting ?? []).filter((seat) => this.held.some((held) => held.seat === seat));
    asked.sort((a, b) => a - b);
    const timed = asked.find((seat) => timer?.seats.includes(seat));
    return timed ?? asked.find((seat) => seat >= (you ?? 0)) ?? asked.at(0) ?? null;
  }

  get undoneByYou() {
    return this.state?.you != null && this.state.undone_by === this.state.you;
  }

  answer(ask: Ask, option: Option, automatic = false) {
    this.#answered = ask.id;
    void this.#send("moves", { ask: ask.id, option: option.id }, automatic).then((sent) => {
      if (!sent && this.#answered === ask.id) this.#answered = null;
    });
  }

  reconsider(option?: Option) {
    const after = (this.#answered = this.state?.last_ask ?? 0);
    this.#instead = option ? { after, option } : null;
    void this.#send("back", { ask: after, past_forced: autoAnswer.value }).then((sent) => {
      if (!sent) this.#answered = this.#instead = null;
    });
  }

  askForHint(ask: Ask) {
    const { table } = this;
    return this.#attempt(async () => {
      try {
        table!.advised = await api.table(this.code, this.#connection?.token).hint(ask.id);
      } catch (error) {
        // Nobody needs to hear about a hint for a question that they have since answered.
        if (this.ask?.id === ask.id) throw error;
      }
    });
  }

  takeBack(how: "back" | "undo", reach: object) {
    void this.#send(how, { ask: this.state?.last_ask ?? 0, ...reach });
  }

  skipToEnd() {
    const { playback } = this.table!;
    playback.skipping = true;
    playback.skip();
    if (this.state?.status === "playing")
      void this.#send("skip", {}, true).then((sent) => (playback.skipping = sent));
  }

  /** Show this seat's view. */
  sit(seat: number) {
    this.curtain = null;
    this.#connect(this.held.find((held) => held.seat === seat)?.token ?? null);
  }

  join(name: string) {
    return this.#attempt(async () => {
      await join(this.code, this.state?.game ?? "", name);
      this.#arrive();
    });
  }

  leave(token: string) {
    return this.#attempt(async () => {
      await api.table(this.code, token).leave();
      dropSeat(this.code, token);
      if (this.held.length) this.#arrive({ curtained: this.state?.status === "playing" });
      else go("/");
    });
  }

  host(control: api.HostControl) {
    const token = tickets.value[this.code]?.host;
    return this.#attempt(() => api.table(this.code, token).control(control));
  }

  delete() {
    return this.#attempt(async () => {
      await api.table(this.code, tickets.value[this.code]?.host).delete();
      dropTicket(this.code);
      go("/");
    });
  }

  /** A `bot` takes the seat of every bot. */
  rematch(bot?: string) {
    return this.#attempt(async () => {
      // The table is always asked, since it deals another if the one that it named has gone.
      const token = this.held[0]?.token ?? tickets.value[this.code]?.host;
      const { code } = await api.table(this.code, token).rematch(bot);
      if (!tickets.refresh()[code])
        keepTicket(code, { ...tickets.value[this.code], over: false, deal: undefined });
      justJoined.add(code);
      go(`/t/${code}`);
    });
  }

  /** Carry on without a token that the server no longer knows, or whose place has `moved` to another device. */
  forfeit({ moved = false } = {}) {
    const token = this.#connection?.token;
    const lost = this.held.find((held) => held.token === token);
    if (!lost) keepTicket(this.code, this.hosting ? { host: undefined } : { watch: undefined });
    else (moved ? dropSeat : setSeatAside)(this.code, lost.token);
    if (!moved) this.message = tr("That seat is no longer yours.");
    else if (lost && !this.held.length) return void (this.moved = true);
    else if (lost) this.message = tr("That seat has moved to another device.");
    this.#arrive({ curtained: true });
    this.#reclaim();
  }

  /** After the seat has moved. */
  watch() {
    this.moved = false;
    this.#arrive();
  }

  /** The connection speaks only for the seat in view. */
  async #dropMoved() {
    const before = this.held.length;
    await dropMovedSeats(this.code, this.#connection?.token ?? null);
    if (this.#closed || this.held.length === before) return;
    this.message = tr("That seat has moved to another device.");
    this.#arrive({ curtained: this.state?.status === "playing" });
  }

  #reclaim(looks = 0) {
    clearTimeout(this.#reclaiming);
    if (this.#closed || !tickets.value[this.code]?.refused?.length) return;
    this.#reclaiming = setTimeout(async () => {
      if ((await reclaimSeats(this.code)) && !this.#closed) {
        this.message = tr("You have your seat back.");
        this.#arrive();
      }
      this.#reclaim(looks + 1);
    }, lookAgainMs(looks));
  }

  /** `curtained`: whoever is holding the device may not be the one player who is left on it. */
  #arrive({ curtained = false } = {}) {
    this.curtain = this.held.length > (curtained ? 0 : 1) ? this.held[0].seat : null;
    const { host, watch } = tickets.value[this.code] ?? {};
    this.#connect(this.held[0]?.token ?? host ?? watch ?? null);
  }

  #send<Play extends keyof api.Plays>(command: Play, body: api.Plays[Play], silently = false) {
    const send = () => this.#connection!.send(command, body);
    return silently
      ? send().then(
          () => true,
          () => false,
        )
      : this.#attempt(send);
  }

  async #attempt(action: () => Promise<unknown>) {
    this.message = "";
    try {
      await action();
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.message = messageOf(error);
      return false;
    }
  }

  #connect(token: string | null) {
    this.#connection?.close();
    this.table = this.#answered = this.#instead = null;
    // The last seat's view must not be drawn for the next.
    if (this.state) this.state = { ...this.state, view: null, ask: null, bot_answered: null };
    const also = this.held.map((held) => held.token).filter((other) => other !== token);
    this.#connection = new Connection(this.code, token, also, (state, frames) => this.#hear(state, frames));
  }

  #hear(state: State, frames: Frame[]) {
    const before = this.state;
    this.#tellOfBot(before, state);
    this.state = state;
    this.heardAt = performance.now();
    if (before && state.undos > before.undos && state.undone_by !== null && state.undone_by !== state.you) {
      this.message = tr("{name} took back their move.", { name: state.seats[state.undone_by].name });
    }
    if (state.ask && this.#instead && state.ask.id > this.#instead.after) {
      const { option } = this.#instead;
      this.#instead = null;
      if (state.ask.options.some(({ id, card }) => id === option.id && card === option.card))
        this.answer(state.ask, option);
    }
    if (state.tokens_moved > (before?.tokens_moved ?? 0) && this.held.length > 1) void this.#dropMoved();
    if (state.status === "waiting") justJoined.add(this.code);
    if (this.curtain !== null) this.curtain = this.#wantedHere ?? this.curtain;
    const { slow, watch } = tickets.value[this.code] ?? {};
    if (state.slow && this.held.length && !slow) keepTicket(this.code, { slow: true });
    if (state.locked && state.watch_token && !watch && !this.hosting)
      keepTicket(this.code, { game: state.game, watch: state.watch_token });
    if (state.status === "over" && this.held.length) keepTicket(this.code, { over: true });
    if (this.table && state.view) {
      this.table.playback.onTheClock = state.timer !== null && state.ask !== null;
      return this.table.playback.push(frames, state.view, this.log.length);
    }
    this.#opening = frames;
    if (this.catalog) this.#showTable();
    else void this.#load(state.game);
  }

  /** Whoever is behind the curtain is told again when they lift it. */
  #tellOfBot(before: State | null, now: State) {
    const late = (seat: number) =>
      tr("Time ran out, so a bot answered for {name}.", { name: now.seats[seat].name });
    if (this.curtain !== null) {
      const due = performance.now() - this.heardAt > (this.secondsLeft ?? Infinity) * 1000 - LATENCY_MS;
      const timed = due && before?.timer?.seats.includes(this.curtain);
      if (timed && !now.view?.waiting.includes(this.curtain)) this.message = late(this.curtain);
      return;
    }
    const answered = before?.ask && before.ask.id !== now.ask?.id;
    if (!now.bot_answered || !(answered || (!before?.bot_answered && now.status !== "over"))) return;
    if (now.bot_answered === "away") this.message = tr("A bot played for you while you were away.");
    else
      this.message = this.held.length > 1 ? late(now.you!) : tr("Time ran out, so a bot answered for you.");
  }

  async #load(game: string) {
    if (this.#loading) return;
    this.#loading = true;
    const token = this.#connection?.token;
    try {
      const [{ games, bots }, catalog] = await Promise.all([
        api.games(),
        api.table(this.code, token).catalog(),
      ]);
      this.about = games.find((about) => about.id === game) ?? null;
      this.bots = bots;
      this.catalog = catalog;
      this.#showTable();
    } catch (error) {
      this.message = messageOf(error);
      setTimeout(() => this.#closed || this.catalog || this.#load(game), RETRY_MS);
    }
    this.#loading = false;
  }

  #showTable() {
    const view = this.state?.view;
    if (!view || !this.catalog) return;
    const opening = justJoined.delete(this.code) && this.#opening[0]?.index === 0 ? this.#opening : [];
    this.table = new Table(lookOf(this.catalog.game), this.catalog, view, this);
    this.table.playback.push(opening, view, this.log.length);
  }
}
