// Choosing the box's language, and this phone's own.

import { attempt, post } from "../api.js";
import { h } from "../dom.js";
import { _ } from "../words.js";
import { section } from "./forms.js";

/** In the language itself, so that whoever speaks it can find it. */
function nameOf(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

function list(label, entries, chosen, choose) {
  const entry = ([value, text]) => h("option", { value, lang: value || null, selected: value === chosen }, text);
  const select = h("select", { "data-key": label, onchange: () => choose(select.value) }, entries.map(entry));
  return h("label", { class: "stack" }, h("b", {}, label), select);
}

async function chooseOwn(code) {
  if (await attempt(() => post("/api/language", { language: code }))) location.reload();
}

/** @param {Server.Languages} languages */
export function languageSection({ available, own, boxIsFixed }, ofTheBox, chooseForTheBox) {
  const entries = available.map((code) => [code, nameOf(code)]);
  return section(
    _("Language"),
    boxIsFixed
      ? h("p", { class: "soft" }, _("The box's language is set in its config file."))
      : list(_("The box's language"), entries, ofTheBox, chooseForTheBox),
    list(_("This phone's language"), [["", _("The same as the box")], ...entries], own, chooseOwn),
  );
}
