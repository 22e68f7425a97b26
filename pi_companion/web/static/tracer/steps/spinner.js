// Enter the real spinner's sections, clockwise, so that the box's spins have the same chances.
import { around, h, s } from "../../dom.js";
import { _ } from "../../words.js";
import { MINUS, PLUS, REPEATS, button, iconButton } from "../controls.js";

const MOST_SECTIONS = 24;
const [USUAL_SIZE, NUDGE] = [60, 10];
const COLOURS = ["#ffe14d", "#7cc4ff", "#ff9a85", "#7fdc6a", "#d3a6ff"];

/** @param {Server.SectionKeys[]} sections */
const total = (sections) => sections.reduce((sum, { size }) => sum + size, 0);

function wheel(sections, faces) {
  /** @param {Server.SectionKeys} section */
  const slice = ({ shows, size }, index) => {
    const [from, share] = [total(sections.slice(0, index)) / total(sections), size / total(sections)];
    const middle = from + share / 2;
    const d = `M0 0L${around(from, 98)}A98 98 0 0 1 ${around(middle, 98)}A98 98 0 0 1 ${around(from + share, 98)}z`;
    const fill = COLOURS[Object.keys(faces).indexOf(shows) % COLOURS.length];
    const transform = `translate(${around(middle, 56)}) rotate(${360 * middle + (middle > 0.5 ? 90 : -90)})`;
    return [s("path", { d, fill }), s("text", { transform }, faces[shows])];
  };
  const label = _("The spinner, clockwise: {sections}", { sections: sections.map(({ shows }) => faces[shows]).join(", ") });
  return s(
    "svg",
    { class: "wheel", viewBox: "-100 -100 200 200", role: "img", "aria-label": label },
    sections.map(slice),
  );
}

/** @param {import("../editor.js").Editor} editor */
export function spinnerStep(editor) {
  const { faces } = editor.game;
  const equal = () => Object.keys(faces).map((shows) => ({ shows, size: USUAL_SIZE }));
  const sections = () => (editor.sketch.spinner.length ? editor.sketch.spinner : equal());

  /** A shared board's sizes may be in any unit, so small ones are scaled up until a nudge suits them. */
  function change(edit) {
    const mean = total(sections()) / sections().length;
    const factor = mean < NUDGE || mean > 360 ? USUAL_SIZE / mean : 1;
    const edited = sections().map(({ shows, size }) => ({ shows, size: size * factor }));
    edit(edited);
    editor.draft.change((sketch) => (sketch.spinner = edited));
  }

  /** @param {Server.SectionKeys} section */
  function row({ shows, size }, index) {
    const number = index + 1;
    const percent = Math.round((100 * size) / total(sections()));
    const onchange = ({ target }) => change((all) => (all[index].shows = target.value));
    const nudge = (by) => () => change((all) => (all[index].size = Math.max(NUDGE, all[index].size + by)));
    const options = Object.entries(faces).map(([value, text]) =>
      h("option", { value, selected: value === shows }, text),
    );
    return h(
      "div",
      { class: "row" },
      h("select", { "aria-label": _("What section {number} shows", { number }), "data-key": number, onchange }, options),
      iconButton(_("Narrow section {number}", { number }), MINUS, nudge(-NUDGE), REPEATS),
      h("output", { "aria-label": _("Share of section {number}", { number }) }, `${percent}%`),
      iconButton(_("Widen section {number}", { number }), PLUS, nudge(NUDGE), REPEATS),
      iconButton(_("Remove section {number}", { number }), "M7 7l10 10M17 7L7 17", () => change((all) => all.splice(index, 1)), {
        disabled: sections().length < 2,
      }),
    );
  }

  const add = () => change((all) => all.push({ ...equal()[0], size: Math.round(total(all) / all.length) }));
  return {
    hint: () => _("Make this look like your own spinner, clockwise from the top. If it already does, go on."),
    cover: () => wheel(sections(), faces),
    panel: () => [
      button(_("Add a section"), add, { disabled: sections().length >= MOST_SECTIONS }),
      sections().map(row),
    ],
  };
}
