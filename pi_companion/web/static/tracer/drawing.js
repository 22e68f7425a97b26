// Draws a sketch over its photo. Sizes are in screen pixels, so that zooming in shows more of the photo.
import { s } from "../dom.js";
import { brushOf } from "./brushes.js";
import { clamp } from "./geometry.js";
import { ends, stride } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */

/** @param {number[]} point */
const pinned = ([x, y], scale, attributes, ...parts) =>
  s("g", { transform: `translate(${x} ${y}) scale(${1 / scale})`, ...attributes }, parts);

const radius = (sketch, scale) => clamp(0.3 * stride(sketch) * scale, 5, 14);

/** A light line on a dark one, which shows on any photo. */
export function strokes(segments, style = "") {
  const d = segments.map((points) => `M${points.join("L")}`).join("");
  return s("g", { class: `strokes ${style}` }, s("path", { class: "under", d }), s("path", { d }));
}

/** @param {Sketch} sketch */
export function drawSketch(sketch, brushes, scale, place = (point) => point) {
  const r = radius(sketch, scale);
  /** @param {[string, Server.SpaceKeys]} entry */
  const drawSpace = ([name, space]) => {
    const brush = brushOf(space, brushes);
    const badge = space.number ?? space.sends ?? brush?.badge;
    return pinned(
      place(space.at),
      scale,
      { class: brush ? "spot" : "spot plain", "data-name": name },
      s("circle", { r: brush ? r * 1.1 : r * 0.45, fill: brush?.colour }),
      brush && s("text", { "font-size": r * (String(badge).length > 1 ? 1.3 : 1.6) }, String(badge)),
    );
  };
  return [
    strokes(sketch.lines.map((line) => ends(sketch, line).map(place))),
    Object.entries(sketch.spaces).map(drawSpace),
  ];
}

/** @param {Sketch} sketch */
export function rings(sketch, names, scale, style) {
  const r = radius(sketch, scale) * 1.2 + 4;
  const ring = (name) =>
    pinned(
      sketch.spaces[name].at,
      scale,
      { class: `ring ${style}`, "data-name": name },
      s("circle", { class: "under", r }),
      s("circle", { r }),
    );
  return names.filter((name) => sketch.spaces[name]).map(ring);
}

/**
 * Words under spaces, from [name, text] pairs. They lean inward, so that the picture's edge does not cut them.
 * @param {Sketch} sketch
 */
export function captions(sketch, pairs, scale) {
  const y = radius(sketch, scale) + 15;
  return pairs.map(([name, text]) => {
    const { at } = sketch.spaces[name];
    const side = Math.round(clamp((at[0] / sketch.size[0] - 0.5) * 1.6, -1, 1));
    const anchor = ["start", "middle", "end"][side + 1];
    return pinned(at, scale, { class: "caption" }, s("text", { x: side * 10, y, "text-anchor": anchor }, text));
  });
}

export function handles(corners, scale) {
  const handle = (corner) =>
    pinned(
      corner,
      scale,
      { class: "handle" },
      s("circle", { r: 20 }),
      s("path", { d: "M-9 0h6M3 0h6M0-9v6M0 3v6" }),
    );
  return corners.map(handle);
}

export const dots = (points, scale) =>
  points.map((at) => pinned(at, scale, { class: "spot plain" }, s("circle", { r: 4 })));
