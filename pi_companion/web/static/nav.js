// The bar that leads to each part of the phone page.

import { fill, h, s } from "./dom.js";
import { _ } from "./words.js";

const PARTS = [
  [
    "table",
    _("Table"),
    "/phone#table",
    "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5h0M12 12h0M15.5 15.5h0",
  ],
  ["boards", _("Boards"), "/boards", "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"],
  [
    "tokens",
    _("Tokens"),
    "/phone#tokens",
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 10a3 3 0 0 1 0 4M13 8a6.5 6.5 0 0 1 0 8",
  ],
  ["history", _("History"), "/phone#history", "M5 20v-8M12 20V4M19 20V9"],
  ["box", _("Box"), "/phone#box", "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5"],
];

/** Fills the page's `<nav id="nav">`. */
export function showNav(current) {
  const link = (/** @type {string[]} */ [name, label, href, d]) =>
    h(
      "a",
      { href, "aria-current": name === current && "page", "data-key": name },
      s("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, s("path", { d })),
      label,
    );
  fill(document.getElementById("nav"), PARTS.map(link));
}
