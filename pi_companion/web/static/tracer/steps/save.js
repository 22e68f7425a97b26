// What the box finds wrong, each pointing at its spaces; and the board's name.
import { h } from "../../dom.js";
import { _ } from "../../words.js";
import { button, refill } from "../controls.js";
import { drawSketch, rings } from "../drawing.js";

/** @param {import("../editor.js").Editor} editor */
export function saveStep(editor) {
  const list = h("div", { class: "stack" });
  const oninput = ({ target }) => editor.draft.rename(target.value.trim() || editor.game.suggested);
  const name = h("input", { class: "grow", type: "text", maxlength: 60, value: editor.sketch.name, oninput });
  let chosen = "";
  const pointedAt = () => editor.findings.find(({ text }) => text === chosen);

  /** @param {Server.Finding} finding */
  function findingButton({ text, fault }) {
    const point = () => {
      chosen = chosen === text ? "" : text;
      editor.render();
      const space = editor.sketch.spaces[pointedAt()?.spaces[0]];
      if (space) editor.surface.reveal(space.at);
    };
    return button(text, point, {
      class: `finding ${fault ? "fault" : "odd"}`,
      "aria-current": chosen === text && "true",
    });
  }

  function showFindings() {
    const { missing, findings, check } = editor;
    const toMark = _("Still to mark: {kinds}.", { kinds: missing.join(", ") });
    const { playable, problem } = check.verdict;
    const isClear = playable && check.isCurrent && !findings.length && !missing.length;
    refill(
      list,
      problem && h("p", { class: "warn" }, problem.message),
      missing.length > 0 && button(toMark, () => editor.go("Kinds"), { class: `finding ${playable ? "odd" : "fault"}` }),
      findings.map(findingButton),
      isClear && h("p", { class: "good" }, _("The box finds nothing wrong.")),
    );
    return list;
  }

  return {
    hint: () => _("Compare the lines with your board. Tap anything that the box lists below to see where it is."),
    panel: () => [h("label", { class: "row" }, _("Name"), name), showFindings()],
    onVerdict: showFindings,
    draw(scale) {
      const { sketch, game } = editor;
      const finding = pointedAt();
      if (!finding) return editor.drawChecked(scale);
      const style = finding.fault ? "fault" : "odd";
      return [drawSketch(sketch, game.brushes, scale), rings(sketch, finding.spaces, scale, style)];
    },
  };
}
