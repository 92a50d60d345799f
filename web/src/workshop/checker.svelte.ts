// Keeps the host's report on a draft up to date, with one request at a time.

import type { DraftReport } from "../generated/workshop";
import { ApiError, messageOf } from "../net/requests";
import type { Cells } from "./rows";

const LEAST_REST_MS = 300;
const LONGEST_REST_MS = 8000;

export class Checker {
  /** The latest report, and the pack that it is about. */
  latest = $state.raw<{ pack: Cells; report: DraftReport } | null>(null);
  /** Why the pack on show has no report. */
  problem = $state("");

  #wanted: Cells | null = null;
  #working = false;
  #waiting: (() => void)[] = [];

  constructor(private readonly ask: (pack: Cells) => Promise<DraftReport>) {}

  follow(pack: Cells) {
    this.#wanted = pack;
    if (!this.#working) void this.#work();
  }

  stop() {
    this.#wanted = null;
  }

  /** The report on the pack that is followed, once it is here. Null if it can't be had now. */
  async current(): Promise<DraftReport | null> {
    while (this.#wanted && this.latest?.pack !== this.#wanted && this.#working) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
      if (this.problem) break;
    }
    return this.latest?.pack === this.#wanted ? this.latest.report : null;
  }

  async #work() {
    this.#working = true;
    let refused: Cells | null = null;
    for (let failures = 0; this.#wanted && ![this.latest?.pack, refused].includes(this.#wanted);) {
      const pack: Cells = this.#wanted;
      const asked = performance.now();
      try {
        this.latest = { pack, report: await this.ask(pack) };
        [this.problem, failures] = ["", 0];
      } catch (error) {
        this.problem = messageOf(error);
        if (error instanceof ApiError && [0, 429, 503].includes(error.status)) failures++;
        else refused = pack;
      }
      this.#tell();
      // A host that is slow to answer is asked less often, so a whole class can type at once.
      const rest = Math.max(LEAST_REST_MS * 2 ** failures, performance.now() - asked);
      await new Promise((resolve) => setTimeout(resolve, Math.min(rest, LONGEST_REST_MS)));
    }
    if (this.latest?.pack === this.#wanted) this.problem = "";
    this.#working = false;
    this.#tell();
  }

  #tell() {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
