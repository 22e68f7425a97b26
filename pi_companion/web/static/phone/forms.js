// The parts that the page's forms share.

import { attempt } from "../api.js";
import { h } from "../dom.js";
import { colourName } from "../seats.js";
import { oneAtATime } from "../taps.js";
import { _ } from "../words.js";

export const section = (title, ...children) =>
  h("fieldset", { class: "card" }, h("legend", {}, title), children);

export const option = (type, attributes, ...label) =>
  h("label", { class: "option" }, h("input", { type, ...attributes }), label);

export const twoLines = (first, second) =>
  h("span", { class: "grow" }, h("b", {}, first), h("span", { class: "soft" }, second));

/**
 * A tick box for each of a game's house rules. `change` is given the rule and whether it holds.
 * @param {Server.GameOnOffer} game
 */
export const houseRules = (game, chosen, change) =>
  game.house.map(({ rule, usual, title, text }) =>
    option(
      "checkbox",
      {
        checked: chosen[rule] ?? usual,
        "data-key": rule,
        onchange: ({ target }) => change(rule, target.checked),
      },
      twoLines(title, text),
    ),
  );

/** `change` is given each new text. */
export const textField = (label, placeholder, value, maxlength, change) =>
  h("input", {
    "aria-label": label,
    "data-key": label,
    value,
    autocomplete: "off",
    enterkeyhint: "next",
    placeholder,
    maxlength,
    oninput: ({ target }) => change(target.value),
  });

export function nameField(seat, value, maxlength, change) {
  const colour = colourName(seat);
  return textField(_("{colour}'s name", { colour }), colour, value, maxlength, change);
}

export function characterLabel(seat) {
  const colour = colourName(seat);
  return _("{colour}'s character", { colour });
}

/** For a game whose tokens show characters. It is a list, since a misspelt one would own no tokens. */
export function characterList(seat, characters, chosen, change) {
  const entry = (name) => h("option", { value: name, selected: name === chosen }, name);
  const label = characterLabel(seat);
  return h(
    "select",
    { "aria-label": label, "data-key": label, onchange: ({ target }) => change(target.value) },
    h("option", { value: "" }, _("No character")),
    [...new Set([...characters, chosen])].filter(Boolean).map(entry),
  );
}

/** Enter goes on to the next field, as a phone's keyboard suggests. Only the form's button sends it. */
function onToNextField(event) {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  const fields = [...event.currentTarget.querySelectorAll("input[enterkeyhint]")];
  const next = fields.includes(event.target) && fields[fields.indexOf(event.target) + 1];
  if (next) next.focus();
  else if (fields.includes(event.target)) event.target.blur();
}

/** An empty form, which runs `send` once however often its button is touched while the box answers. */
export function formFor(send, className) {
  const submit = oneAtATime(() => attempt(send));
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { class: className, onsubmit, onkeydown: onToNextField });
}
