// Asks the box which spaces still need a name for its directions to be clear, and offers signposts for them.
import { Problem, post } from "../api.js";
import { h } from "../dom.js";
import { _ } from "../words.js";
import { button } from "./controls.js";
import { rings } from "./drawing.js";
import { outline } from "./saving.js";

export class SignpostAdvice {
  #editor;
  #onAnswer;
  #asked = "";
  /** A picture for each space that needs a name. It is null until the box has answered for this sketch. */
  #needed = null;
  #isAsking = false;
  #problem = null;

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor, onAnswer) {
    this.#editor = editor;
    this.#onAnswer = onAnswer;
  }

  /** The search is slow, so it is asked for only while its answer is on show, and never twice at once. */
  async #ask() {
    const wanted = JSON.stringify({ ...outline(this.#editor.sketch), name: "" });
    if (wanted === this.#asked) return;
    this.#needed = null;
    if (this.#isAsking) return;
    [this.#asked, this.#isAsking] = [wanted, true];
    try {
      [this.#needed, this.#problem] = [await post("/api/boards/signposts", JSON.parse(wanted)), null];
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      [this.#needed, this.#problem] = [{}, error];
    }
    this.#isAsking = false;
    this.#onAnswer();
  }

  #useSignposts() {
    const needed = Object.entries(this.#needed);
    this.#editor.draft.change((sketch) => {
      for (const [name, picture] of needed) sketch.spaces[name].signpost = picture;
    });
  }

  panel() {
    if (!this.#editor.game.takesSignposts) return null;
    this.#ask();
    if (!this.#needed) return h("p", { class: "soft" }, _("The box is looking for spaces that need a name."));
    if (this.#problem) return h("p", { class: "warn" }, this.#problem.message);
    const standing = Object.values(this.#editor.sketch.spaces).some((space) => space.signpost);
    if (Object.keys(this.#needed).length) {
      return [
        h("p", {}, _("For clear directions, the ringed spaces need names. Tap each to name it, or use signposts.")),
        button(_("Use signposts"), () => this.#useSignposts()),
      ];
    }
    return standing && h("p", { class: "soft" }, _("Print the signposts with the tokens. Stick each beside its space."));
  }

  draw(scale) {
    return rings(this.#editor.sketch, Object.keys(this.#needed ?? {}), scale, "odd");
  }
}
