// The box as a player: choosing its seats, and asking it for help.

import { attempt, get } from "../api.js";
import { fill, h, picture } from "../dom.js";
import { colourName } from "../seats.js";
import { _ } from "../words.js";
import { announcement, choiceButton } from "./said.js";

const LEVELS = { easy: _("Computer, easy"), normal: _("Computer, normal"), hard: _("Computer, hard") };

export const levelName = (level) => LEVELS[level];

/** Who plays a seat. `choose` is given one of the `levels`, or "" for a person. */
export function levelList(seat, levels, choose) {
  const named = (level) => h("option", { value: level }, levels.length > 1 ? LEVELS[level] : _("The computer"));
  return h(
    "select",
    { "aria-label": _("Who plays {name}", { name: colourName(seat) }), onchange: ({ target }) => choose(target.value) },
    h("option", { value: "" }, _("A person")),
    levels.map(named),
  );
}

/**
 * A button that gives way to the advice. `play` is given the advised line.
 * @param {Server.Table} table
 */
export function helpMe(table, play) {
  async function ask() {
    const { mark, line, move, reasons } = await get("/api/table/advice");
    if (mark !== table.mark) return;
    const stay = h("button", { onclick: () => play(line) }, picture("stay"), _("Stay still"));
    fill(place, line && (move ? choiceButton(move, () => play(line)) : stay), reasons.map(announcement));
  }
  const button = h("button", { "data-key": "help", onclick: () => attempt(ask) }, picture("tip"), _("Help me!"));
  const place = h("div", { class: "stack", "aria-live": "polite" }, button);
  return table.game.canHelp && place;
}
