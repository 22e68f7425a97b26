// For a board of dots: make its dots and lines match the photo's.
import { h } from "../../dom.js";
import { _ } from "../../words.js";
import { icon, options } from "../controls.js";
import { dragSpace, slide } from "../drags.js";
import { distanceToSegment, nearest } from "../geometry.js";
import { WAYS, addDot, linesBetween, possibleLines, setLines, wholeLine } from "../grid.js";
import { areJoined, ends, isOnBoard, names, removeSpace, setLine, spaceAt, stride } from "../sketch.js";

const DOTS = {
  label: _("Dots"),
  hint: _("Tap each dot that is not on your board to remove it. Tap a gap to add one, and drag one to move it."),
};
const ONE_LINE = {
  label: _("One line"),
  hint: _("Slide from dot to dot to draw lines or rub them out. A tap on a line does the same."),
};
const WHOLE_LINE = {
  label: _("Whole line"),
  hint: _("Tap a row, a column or a diagonal to draw all of it or rub it all out."),
};
const FAMILIES = [
  [_("All rows"), WAYS.row, "M4 7h16M4 12h16M4 17h16"],
  [_("All columns"), WAYS.column, "M7 4v16M12 4v16M17 4v16"],
  [_("All rising diagonals"), WAYS.rising, "M4 12l8-8M5 19L19 5M12 20l8-8"],
  [_("All falling diagonals"), WAYS.falling, "M12 4l8 8M5 5l14 14M4 12l8 8"],
];

export function linesStep(editor) {
  const { draft } = editor;
  let tool = DOTS;
  const isDrawn = ({ line: [from, to] }) => areJoined(editor.sketch, from, to);

  function tapDot(point) {
    const name = editor.spaceAt(point);
    const isGap = !spaceAt(editor.sketch, point, Infinity) && isOnBoard(editor.sketch, point);
    if (name) draft.change((sketch) => removeSpace(sketch, name));
    else if (isGap) draft.change((sketch) => addDot(sketch, point, 0.3 * stride(sketch)));
  }

  function tapLine(point) {
    const possible = possibleLines(editor.sketch);
    const gap = ({ line }) => distanceToSegment(point, ...ends(editor.sketch, line));
    const tapped = nearest(possible, gap, 0.4 * stride(editor.sketch));
    if (!tapped) return;
    const chosen = tool === WHOLE_LINE ? [tapped, ...wholeLine(possible, tapped)] : [tapped];
    const drawn = !isDrawn(tapped);
    draft.change((sketch) => setLines(sketch, chosen, drawn));
  }

  /** The first line of a slide decides whether it draws or rubs out. */
  function slideLines(point) {
    let drawn;
    return slide(editor, point, (sketch, name, previous) => {
      if (!previous) return;
      const isOneLine = areJoined(sketch, previous, name);
      for (const [from, to] of isOneLine ? [[previous, name]] : linesBetween(sketch, previous, name)) {
        drawn ??= !areJoined(sketch, from, to);
        setLine(sketch, [from, to], drawn);
      }
    });
  }

  function familyButtons() {
    const possible = possibleLines(editor.sketch);
    return FAMILIES.map(([label, way, d]) => {
      const family = possible.filter((line) => line.way === way);
      const mostlyDrawn = family.filter(isDrawn).length * 2 > family.length;
      const onclick = () => draft.change((sketch) => setLines(sketch, family, !mostlyDrawn));
      return h(
        "button",
        { "aria-label": label, title: label, "aria-pressed": String(mostlyDrawn), "data-key": label, onclick },
        icon(d),
      );
    });
  }

  function choose(next) {
    tool = next;
    editor.render();
  }

  return {
    hint: () => (names(editor.sketch).length ? tool.hint : _("There are no dots yet. Lay them under Grid.")),
    panel: () => [
      options([DOTS, ONE_LINE, WHOLE_LINE], tool, choose),
      h("div", { class: "row even" }, h("span", { class: "soft" }, _("All at once")), familyButtons()),
    ],
    draw: (scale) => editor.drawChecked(scale),
    tap: (point) => (tool === DOTS ? tapDot(point) : tapLine(point)),
    grab: (point) => (tool === DOTS ? dragSpace(editor, point) : slideLines(point)),
  };
}
