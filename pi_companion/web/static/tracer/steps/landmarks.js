// Name a few spaces, so that the box can direct players on a board with no names printed on it.
import { h } from "../../dom.js";
import { _ } from "../../words.js";
import { button, option } from "../controls.js";
import { captions, rings } from "../drawing.js";
import { SignpostAdvice } from "../signposts.js";

/** @param {import("../editor.js").Editor} editor */
export function landmarksStep(editor) {
  const { draft, game } = editor;
  /** A name that the box offers is in this phone's language, and the owner's own is as it was typed. */
  const shown = (name) => new Map(Object.entries(game.placeNames)).get(name) ?? name;
  let chosen;
  let isOpen = true;
  const advice = new SignpostAdvice(editor, () => isOpen && !chosen && editor.render());
  const signposts = () =>
    Object.entries(editor.sketch.spaces).flatMap(([name, { signpost }]) => (signpost ? [[name, shown(`signpost.${signpost}`)]] : []));
  const named = () =>
    Object.entries(editor.sketch.spaces).flatMap(([name, { landmark }]) => (landmark ? [[name, landmark]] : []));

  function setName(sketch, landmark) {
    delete sketch.spaces[chosen].signpost;
    if (landmark) sketch.spaces[chosen].landmark = landmark;
    else delete sketch.spaces[chosen].landmark;
  }

  /** Goes on to another space, or to none. A name is for one space, so giving it again moves it. */
  function choose(next) {
    draft.amend((sketch) => {
      const landmark = sketch.spaces[chosen]?.landmark;
      for (const [other, text] of named()) if (other !== chosen && text === landmark) delete sketch.spaces[other].landmark;
      chosen = next;
    });
  }

  function call(landmark) {
    draft.change((sketch) => setName(sketch, landmark));
    choose(null);
  }

  /** Each letter goes into the sketch as it is typed, so that no way of leaving drops the name. */
  function ownWords(landmark) {
    const { edit } = draft.gesture(true);
    const input = h("input", {
      class: "grow",
      type: "text",
      maxlength: 30,
      value: landmark,
      placeholder: _("Type a name"),
      "aria-label": _("Your own name for it"),
      oninput: () => edit((sketch) => setName(sketch, input.value.trim())),
    });
    const onsubmit = (event) => {
      event.preventDefault();
      choose(null);
    };
    return h("form", { class: "row", onsubmit }, input, h("button", {}, _("Use")));
  }

  return {
    hint: () =>
      editor.sketch.spaces[chosen]
        ? _("What is this space on, or beside? Choose a name that a child would find.")
        : _("Tap a few spaces that are easy to spot, and name them. You can skip this."),
    panel() {
      const space = editor.sketch.spaces[chosen];
      if (!space) {
        const landmark = named()[0]?.[1] ?? game.landmarks[0];
        return advice.panel() || h("p", { class: "soft" }, _("The box counts steps from names such as “{landmark}”.", { landmark: shown(landmark) }));
      }
      const offers = game.landmarks.map((text) => option(shown(text), text === space.landmark, () => call(text)));
      return [
        ownWords(shown(space.landmark)),
        h("div", { class: "offers" }, (space.landmark || space.signpost) && button(_("No name"), () => call("")), offers),
      ];
    },
    draw: (scale) => [
      editor.drawChecked(scale),
      rings(editor.sketch, [chosen], scale, "chosen"),
      rings(editor.sketch, signposts().map(([name]) => name), scale, "signpost"),
      advice.draw(scale),
      captions(editor.sketch, [...named().map(([name, text]) => [name, shown(text)]), ...signposts()], scale),
    ],
    tap: (point) => choose(editor.spaceAt(point)),
    leave() {
      isOpen = false;
      choose(null);
    },
  };
}
