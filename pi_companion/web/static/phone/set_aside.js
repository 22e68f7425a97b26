// The saves that a restore has replaced, or that were found damaged.

import { attempt, discard, get } from "../api.js";
import { card, confirmed, fill, h, picture } from "../dom.js";
import { settle } from "../taps.js";
import { _, dateText, language } from "../words.js";
import { fetcher } from "./fetcher.js";

const MEGABYTE = 1024 * 1024;

/** `bringBack` takes a copy's route. The card is hidden while there is no copy. */
export function setAsideCard(bringBack) {
  const list = h("ul", { class: "list" });

  /** @param {Server.CopyView} copy */
  async function remove({ number }) {
    if (!(await confirmed(_("Delete this copy? Anything that only it holds will be gone for good."), _("Delete")))) return;
    await attempt(() => discard(`/api/set-aside/${number}`));
    listing.fetch();
  }

  /** @param {Server.CopyView} copy */
  function row(copy) {
    const { number, day, bytes, damaged } = copy;
    const size = Math.max(0.1, bytes / MEGABYTE).toLocaleString(language, { maximumFractionDigits: 1 });
    const button = (key, label, onclick) => h("button", { "data-key": `${key} ${number}`, onclick }, label);
    return h(
      "li",
      { class: "row" },
      picture(damaged ? "warning" : "shelf"),
      h(
        "div",
        { class: "grow" },
        h("b", {}, damaged ? _("Damaged saves") : _("The saves before a restore")),
        h("p", { class: "soft" }, _("Copy {number}, {date}, {size} MB", { number, date: dateText(`${day}T12:00`), size })),
      ),
      h(
        "div",
        { class: "row" },
        !damaged && button("restore", _("Bring back"), () => bringBack(`/api/set-aside/${number}/restore`)),
        button("delete", _("Delete"), () => remove(copy)),
      ),
    );
  }

  const listing = fetcher(async () => {
    const copies = await get("/api/set-aside");
    element.hidden = !copies.length;
    settle(fill(list, copies.map(row)));
  });
  const element = card(_("Set aside"), h("p", {}, _("The box keeps these until you delete them.")), list);
  element.hidden = true;
  return { element, listing };
}
