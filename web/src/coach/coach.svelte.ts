import type { Chances, Coaching } from "../generated/service";
import { spoken } from "../language";
import * as api from "../net/api";
import { ApiError, lookAgainMs, messageOf } from "../net/requests";

const BUSY = [429, 503];
const PATIENCE = 6; // refusals in a row

// By table, seat and language, so that coming back from another try finds the review as it was left.
const reports = new Map<string, Coaching>();

/** The graph of a finished game, and one seat's review. The work goes on only for as long as this asks for more. */
export class Coach {
  chances = $state.raw<Chances | null>(null);
  seat = $state<number | null>(null);
  report = $state.raw<Coaching | null>(null);
  working = $state(false);
  problem = $state("");

  #run = 0;

  constructor(
    private readonly code: string,
    seat: number | null,
  ) {
    this.seat = seat;
    this.report = reports.get(this.#key) ?? null;
  }

  get costliest() {
    return this.report?.costliest ?? [];
  }

  get finished() {
    return this.report?.notes === null;
  }

  get #key() {
    return `${this.code} ${this.seat} ${spoken()}`;
  }

  async chart() {
    this.problem = "";
    try {
      this.chances ??= await api.table(this.code).chances();
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  /** Begin, or go on from where it stopped, once `ready` is. */
  async review(seat = this.seat, ready?: Promise<unknown>) {
    const run = ++this.#run;
    this.seat = seat;
    const key = this.#key;
    this.report = reports.get(key) ?? null;
    this.working = seat !== null && !this.finished;
    await ready;
    if (run === this.#run && !this.chances) await this.chart();
    for (let refusals = 0; run === this.#run && this.chances && seat !== null && !this.finished;) {
      this.problem = "";
      try {
        const report: Coaching = await api.table(this.code).coach({ seat, notes: this.report?.notes });
        if (run === this.#run) reports.set(key, (this.report = report));
        refusals = 0;
      } catch (error) {
        if (error instanceof ApiError && BUSY.includes(error.status) && refusals < PATIENCE) {
          await new Promise((wake) => setTimeout(wake, lookAgainMs(refusals++)));
        } else {
          if (run === this.#run) this.problem = messageOf(error);
          break;
        }
      }
    }
    if (run === this.#run) this.working = false;
  }

  stop() {
    this.#run++;
    this.working = false;
  }
}
