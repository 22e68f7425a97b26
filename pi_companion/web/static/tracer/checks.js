// Asks the box to check the sketch as it changes: after a pause, and never twice at once.
import { Problem, post } from "../api.js";
import { outline } from "./saving.js";

const PAUSE_MS = 250;
const RETRY_MS = 3000;

export class LiveCheck {
  /** @type {Partial<Server.Verdict> & { problem?: Problem }} The latest answer, or why there was none. */
  verdict = { findings: [] };
  #wanted = "";
  #answered = "";
  #isAsking = false;
  #timer;

  constructor(onVerdict) {
    this.onVerdict = onVerdict;
  }

  get isCurrent() {
    return this.#wanted === this.#answered;
  }

  want(sketch) {
    const wanted = JSON.stringify({ ...outline(sketch), name: "" });
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#askIn(PAUSE_MS);
  }

  close() {
    this.#wanted = "";
  }

  #askIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), delay);
  }

  async #ask() {
    const asked = this.#wanted;
    if (this.#isAsking || !asked) return;
    this.#isAsking = true;
    this.verdict = await post("/api/boards/check", JSON.parse(asked)).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      return { problem: error, findings: [] };
    });
    [this.#isAsking, this.#answered] = [false, asked];
    if (this.verdict.problem || !this.isCurrent) this.#askIn(this.verdict.problem ? RETRY_MS : 0);
    if (this.#wanted) this.onVerdict();
  }
}
