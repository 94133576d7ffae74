/**
 * Keeps the preview in step with a draft. An answer is shown only if nothing was changed or asked for after it.
 *
 * Its event is `update`.
 */

import { ask, refusalOf, workAt } from "./api.js";

const TYPING_PAUSE = 120; // milliseconds

export class LivePreview extends EventTarget {
  /** The last good one. @type {Preview | null} */
  shown = null;
  /** @type {Problem | null} */
  problem = null;
  isPending = true;
  /** @type {Place} */
  #place = {};
  #turn = 0;
  #edit = crypto.randomUUID();

  /** @param {import("./draft.js").Draft} draft @param {() => number} pixels @param {AbortSignal} left */
  constructor(draft, pixels, left) {
    super();
    this.draft = draft;
    this.pixels = pixels;
    this.left = left;
    const edited = (/** @type {Event} */ event) => {
      this.#edit = crypto.randomUUID();
      this.go(/** @type {CustomEvent<Place>} */ (event).detail ?? {}, TYPING_PAUSE);
    };
    draft.addEventListener("change", edited);
    draft.addEventListener("replace", edited);
  }

  /** @param {Place} place */
  go(place, delay = 0) {
    const turn = ++this.#turn;
    this.#place = { ...this.#place, ...place };
    this.isPending = true;
    this.dispatchEvent(new Event("update"));
    setTimeout(() => this.#fetch(turn, false), delay);
  }

  /** @param {number} turn @param {boolean} isPatient whether to wait for slow puzzles @returns {Promise<void>} */
  async #fetch(turn, isPatient) {
    const isWanted = () => turn === this.#turn && !this.left.aborted;
    if (!(await this.draft.settled()) || !isWanted()) return;
    const { work, seed } = this.draft;
    const look = { ...this.#place, revision: work.revision, edit: this.#edit, seed, pixels: this.pixels() };
    try {
      const answer = await ask("POST", workAt(work.name, "preview"), { ...look, is_patient: isPatient });
      if (!isWanted()) return;
      if (answer.cancelled) return this.#fetch(turn, isPatient); // by another tab's preview
      this.shown = answer;
      this.problem = null;
      if (answer.has_stand_ins && !isPatient) this.#fetch(turn, true);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal.isConflict) await this.draft.catchUp().catch(() => {});
      if (!isWanted()) return;
      this.problem = refusal.problem;
    }
    this.isPending = false;
    this.dispatchEvent(new Event("update"));
  }
}
