// The tray of tokens, which are enrolled already. Clicking one, or dragging it to the pad, taps it.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { emblem } from "../phone/said.js";
import { tokenName } from "../phone/tokens.js";
import { _ } from "../words.js";

const ON_THE_PAD_MS = 700;

/**
 * Returns the functions that show a game's tokens, and which of them have been used.
 * @param {(message: Server.HandRequest) => unknown} send
 */
export async function fitTray(send) {
  const [tray, pad] = ["tray", "pad"].map((id) => document.getElementById(id));
  const games = await get("/api/kit/tray");
  let [dragged, used] = [null, []];

  function tap(token) {
    const copy = h("span", { class: token.className }, token.firstChild.cloneNode(true));
    pad.append(copy);
    setTimeout(() => copy.remove(), ON_THE_PAD_MS);
    send({ do: "tap", uid: token.dataset.uid });
  }

  /** @param {Server.TokenSetView} set */
  function tokensOf(set) {
    const seatOf = (line) => set.label.seat ?? line.split(" ")[1] ?? "";
    /** @param {Server.TokenView} token */
    const token = ({ line, uids: [uid] }, index) => {
      const name = tokenName(set, index);
      const about = {
        class: `token ${seatOf(line)}`,
        "aria-label": name,
        title: name,
        "data-line": line,
        "data-uid": uid,
      };
      const handling = {
        draggable: "true",
        ondragstart: () => (dragged = button),
        ondragend: () => (dragged = null),
        onclick: () => tap(button),
      };
      const button = h("button", { ...about, ...handling }, emblem(set.label.picture));
      return uid && button;
    };
    return h("div", { class: "token-pile" }, set.tokens.map(token));
  }

  function show(name) {
    const game = games.find((each) => each.name === name) ?? games[0];
    /** @param {Server.GameTokens} each */
    const tab = (each) =>
      h(
        "button",
        { "aria-pressed": String(each === game), "data-key": each.name, onclick: () => show(each.name) },
        each.title,
      );
    const top = h("div", { class: "tabs" }, games.map(tab));
    fill(tray, top, h("div", { class: "row" }, game.sets.map(tokensOf)));
    showUsed(used);
  }

  function showUsed(lines) {
    used = lines;
    for (const token of /** @type {NodeListOf<HTMLElement>} */ (tray.querySelectorAll(".token"))) {
      const isUsed = token.classList.toggle("used", lines.includes(token.dataset.line));
      token.setAttribute("aria-label", isUsed ? _("{title}, already found", { title: token.title }) : token.title);
    }
  }

  pad.addEventListener("dragover", (event) => dragged && event.preventDefault());
  pad.addEventListener("drop", (event) => (event.preventDefault(), tap(dragged)));
  show();
  return { showGame: show, showUsed };
}
