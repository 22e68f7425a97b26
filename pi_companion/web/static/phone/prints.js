// Downloading each game's print kit.

import { get } from "../api.js";
import { card, h, picture } from "../dom.js";
import { _ } from "../words.js";

const PAPERS = { a4: "A4", letter: "Letter" };

export async function printKits() {
  /** @param {Server.PrintableGame} game */
  function row({ name, title }) {
    const link = ([paper, label]) =>
      h("a", { class: "button", href: `/api/print/${name}/${paper}`, download: true, "aria-label": `${title}, ${label}` }, label);
    const links = h("div", { class: "row" }, Object.entries(PAPERS).map(link));
    return h("li", {}, picture(name), h("b", { class: "grow" }, title), links);
  }
  return card(
    _("Print a game"),
    h("p", { class: "soft" }, _("One PDF with our own board, the pieces, the tokens, the tap card and the rules.")),
    h("ul", { class: "list" }, (await get("/api/print")).map(row)),
  );
}
