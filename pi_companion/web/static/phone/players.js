// Who is playing, and what each has.

import { card, h, picture, s } from "../dom.js";
import { seatBadge } from "../seats.js";
import { _ } from "../words.js";
import { levelName } from "./computer.js";
import { fact } from "./said.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

/**
 * A die's face, or a spinner's arrow.
 * @param {Pick<Server.Face, "shows"> & Partial<Server.Face>} face
 */
export function face({ shows, picture: name }) {
  if (!PIPS[shows]) return picture(name);
  const pip = (place) =>
    s("circle", { cx: 11 + 9 * (place % 3), cy: 11 + 9 * Math.floor(place / 3), r: 3.4 });
  const outline = s("rect", { x: 2, y: 2, width: 36, height: 36, rx: 8 });
  return s(
    "svg",
    { class: "picture die", viewBox: "0 0 40 40", "aria-hidden": "true" },
    outline,
    PIPS[shows].map(pip),
  );
}

/** @param {Server.PositionView} game */
export const nameOf = (game, seat) => game.players.find((player) => player.seat === seat)?.name ?? seat;

/** @param {Server.PositionView & Partial<Server.GameView>} game @param {Server.PlayerView} player */
function role(game, { seat, sittingOut }) {
  if (seat === game.winner) return _("Winner");
  if (sittingOut) return _("Sitting out");
  return seat === game.next ? _("Next") : seat === game.actor && game.choices?.length > 0 && _("Playing");
}

/**
 * Who was ahead when the game ended.
 * @param {Server.PositionView} game
 */
export function ranking(game) {
  /** @param {Server.Said} said */
  const row = (said) =>
    h("li", {}, seatBadge(said.seat), h("div", { class: "grow" }, h("b", {}, said.title), h("p", {}, said.text)));
  return game.ranking.length > 0 && card(_("How it ended"), h("ol", { class: "list ranking" }, game.ranking.map(row)));
}

/** @param {Server.PositionView} game */
export const houseRulesInForce = (game) =>
  game.house.length > 0 &&
  card(
    _("House rules in this game"),
    game.house.map(({ title, text }) => h("div", {}, h("b", {}, title), h("p", {}, text))),
  );

/** @param {Server.PositionView & Partial<Server.GameView>} game */
export function playerCards(game, characters = {}) {
  /** @param {Server.PlayerView} player */
  const playerCard = (player) => {
    const [label, character] = [role(game, player), characters[player.seat]];
    const level = levelName(game.computers?.[player.seat]);
    return h(
      "li",
      { class: `player ${player.seat}`, "data-seat": player.seat },
      h(
        "div",
        { class: "row" },
        seatBadge(player.seat),
        h("b", { class: "grow" }, player.name),
        label && h("span", { class: "tag" }, label),
      ),
      level && h("p", { class: "soft" }, level),
      character && h("p", { class: "soft" }, _("Plays as {character}.", { character })),
      h("p", {}, player.progress),
      h("ul", { class: "facts" }, player.facts.map(fact)),
    );
  };
  return h("ul", { class: "players", "aria-label": _("Players") }, game.players.map(playerCard));
}
