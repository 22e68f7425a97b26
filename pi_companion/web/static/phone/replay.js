// Steps through a past game.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { _ } from "../words.js";
import { fetcher } from "./fetcher.js";
import { GameMap } from "./map.js";
import { houseRulesInForce, playerCards, ranking } from "./players.js";
import { announcement, forPage } from "./said.js";

function downloads(address, hasBoard) {
  const file = (path, label) => h("a", { class: "button grow", href: `${address}/${path}`, download: true }, label);
  return h("div", { class: "row" }, file("record", _("Download the record")), hasBoard && file("board-file", _("Its board")));
}

export async function replayView(root, id) {
  const address = /** @type {const} */ (`/api/games/${Number(id)}`);
  const first = await get(address);
  if ("obstacle" in first) {
    const kept = _("It is kept whole, and its result counts in the figures.");
    fill(root, h("h1", {}, first.title), h("p", { class: "card warn" }, first.obstacle, " ", kept), downloads(address, first.hasBoard));
    return;
  }
  const { steps } = first;
  const map = new GameMap(`${address}/board`);
  const [told, players] = [h("section", { class: "card told", "aria-live": "polite" }), h("div", { class: "stack" })];
  const slider = h("input", {
    type: "range",
    class: "grow",
    min: 0,
    max: steps,
    value: 0,
    "aria-label": _("Step"),
  });

  /** @param {Server.ReplayStep} shown */
  function draw({ game, told: said }, step) {
    fill(told, h("p", { class: "soft" }, _("Step {step} of {steps}", { step, steps })), said.map(forPage).map(announcement));
    map.show(game);
    fill(players, ranking(game), playerCards(game));
  }

  const stepping = fetcher(async () => {
    const step = slider.valueAsNumber;
    const shown = await get(`${address}?step=${step}`);
    if ("game" in shown) draw(shown, step);
  });
  const stepper = (label, sign, by) =>
    h(
      "button",
      { "aria-label": label, "data-repeats": true, onclick: () => (slider.stepUp(by), stepping.fetch()) },
      sign,
    );
  slider.addEventListener("input", stepping.fetch);
  fill(
    root,
    h("h1", {}, first.game.title),
    h("div", { class: "row" }, stepper(_("Step back"), "‹", -1), slider, stepper(_("Step on"), "›", 1)),
    stepping.trouble,
    map.element,
    told,
    players,
    houseRulesInForce(first.game),
    downloads(address, first.game.board),
  );
  draw(first, 0);
}
