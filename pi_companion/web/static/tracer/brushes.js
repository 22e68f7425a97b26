// Painting kinds onto spaces with a game's brushes, and what its checklist still lacks.
import { names } from "./sketch.js";
import { _ } from "../words.js";

/** @import { Sketch } from "./sketch.js" */

/** Not a paint: it asks, of each space that sends pieces away, where to. */
export const WHERE_TO = /** @type {Server.Brush} */ ({ label: _("Where to"), colour: "#ffffff", badge: "?" });

/** @param {Server.SpaceKeys} space @param {Server.Brush} brush */
const isKind = (space, brush) => space.kind === brush.kind && (space.holds ?? "") === brush.holds;
/** @param {Server.SpaceKeys} space @param {Server.Brush} brush */
export const wears = (space, brush) =>
  isKind(space, brush) && brush.seats.every((seat) => space.for?.includes(seat));
/** @param {Server.SpaceKeys} space @param {Server.Brush[]} brushes */
export const brushOf = (space, brushes) =>
  brushes.find((brush) => wears(space, brush)) ?? brushes.find((brush) => isKind(space, brush));

/**
 * How many of the brush's spaces there are. Seats that share a brush may each have their own space.
 * @param {Sketch} sketch
 * @param {Server.Brush} brush
 */
export function count(sketch, brush) {
  const alike = Object.values(sketch.spaces).filter((space) => isKind(space, brush));
  return Math.min(alike.length, ...brush.seats.map((seat) => alike.filter((s) => s.for?.includes(seat)).length));
}

/** @param {Sketch} sketch @param {Server.Brush} brush */
export const isDone = (sketch, brush) => count(sketch, brush) >= brush.needed;

function makePlain(space) {
  for (const key of ["kind", "holds", "for", "sends", "number"]) delete space[key];
}

/** @param {Server.SpaceKeys} space @param {Server.Brush} brush */
export function unpaint(space, brush) {
  const others = space.for?.filter((seat) => !brush.seats.includes(seat)) ?? [];
  if (others.length) space.for = others;
  else makePlain(space);
}

/** @param {Sketch} sketch @param {string} name @param {Server.Brush} brush */
export function paint(sketch, name, brush) {
  const space = sketch.spaces[name];
  const all = Object.values(sketch.spaces);
  if (wears(space, brush)) return;
  if (!brush.many) for (const other of all) if (isKind(other, brush)) unpaint(other, brush);
  const sharing = isKind(space, brush) ? (space.for ?? []) : [];
  makePlain(space);
  space.kind = brush.kind;
  if (brush.holds) space.holds = brush.holds;
  if (brush.seats.length) space.for = [...sharing, ...brush.seats];
  if (brush.numbered) {
    let number = 1;
    while (all.some((other) => other.number === number)) number++;
    space.number = number;
  }
}

/**
 * The spaces that send a piece elsewhere, brush by brush from the top down.
 * @param {Sketch} sketch
 * @param {Server.Brush[]} brushes
 */
export function senders(sketch, brushes) {
  const downward = names(sketch).sort((a, b) => sketch.spaces[a].at[1] - sketch.spaces[b].at[1]);
  return brushes
    .filter(({ asks }) => asks)
    .flatMap((brush) => downward.filter((n) => wears(sketch.spaces[n], brush)));
}

/**
 * The senders that do not yet name a numbered space.
 * @param {Sketch} sketch
 */
export function unanswered(sketch, brushes) {
  const numbers = new Set(Object.values(sketch.spaces).map((space) => space.number ?? null));
  return senders(sketch, brushes).filter((name) => !numbers.has(sketch.spaces[name].sends));
}
