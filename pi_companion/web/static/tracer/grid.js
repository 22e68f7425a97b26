// Boards of dots. Lines are found from where the dots are, so a moved dot or a reopened board works alike.
import { distance, distanceToSegment, median, perspective } from "./geometry.js";
import { addSpace, ends, names, setLine, stride } from "./sketch.js";

/** @import { Sketch } from "./sketch.js" */

/** The four ways that a line can lie, by eighths of a turn clockwise. */
export const WAYS = { row: 0, falling: 1, column: 2, rising: 3 };

/** Every crossing of a grid, named as on a chessboard from the lower left. */
export function crossings({ columns, rows, corners }) {
  const place = perspective(corners);
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const name = String.fromCharCode(97 + column) + (row + 1);
    return { name, column, row, at: place(column / (columns - 1), 1 - row / (rows - 1)) };
  });
}

/**
 * Replaces the sketch's dots with its grid's, joined in rows and columns.
 * @param {Sketch} sketch
 */
export function layGrid(sketch) {
  const all = crossings(sketch.grid);
  Object.assign(sketch, { spaces: {}, lines: [] });
  for (const { name, at } of all) sketch.spaces[name] = { at };
  all.forEach(({ name, column, row }, index) => {
    if (column) sketch.lines.push([all[index - 1].name, name]);
    if (row) sketch.lines.push([all[index - sketch.grid.columns].name, name]);
  });
}

/**
 * Adds a dot, on the grid if the finger is near one of its crossings.
 * @param {Sketch} sketch
 */
export function addDot(sketch, point, reach) {
  const crossing = sketch.grid && crossings(sketch.grid).find(({ at }) => distance(at, point) < reach);
  addSpace(sketch, crossing?.at ?? point, crossing?.name);
}

function spacing(points, axis) {
  const gaps = points.map((from) => {
    const inLine = points.filter((to) => to[axis] - from[axis] > 4 * Math.abs(to[1 - axis] - from[1 - axis]));
    return Math.min(...inLine.map((to) => to[axis] - from[axis]));
  });
  return median(gaps.filter(Number.isFinite)) ?? 1;
}

/**
 * Every line that is drawn or could be, as { line, way, from, to }, with its ends measured in cells.
 * @param {Sketch} sketch
 */
export function possibleLines(sketch) {
  const all = names(sketch);
  const points = ends(sketch, all);
  const cell = [spacing(points, 0), spacing(points, 1)];
  const at = Object.fromEntries(all.map((name, i) => [name, points[i].map((value, axis) => value / cell[axis])]));
  const found = new Map(sketch.lines.map((line) => [[...line].sort().join(), line]));
  for (const a of all) {
    const near = all.filter((b) => b !== a && at[a].every((value, axis) => Math.abs(value - at[b][axis]) < 1.4));
    const isClear = (b) => near.every((c) => c === b || distanceToSegment(at[c], at[a], at[b]) > 0.2);
    for (const b of near) if (a < b && isClear(b)) found.set([a, b].join(), [a, b]);
  }
  return [...found.values()].map((line) => {
    const [from, to] = line.map((name) => at[name]);
    const way = (Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4)) + 4) % 4;
    return { line, way, from, to };
  });
}

/** The whole row, column or diagonal that one of the possible lines is part of. */
export function wholeLine(possible, { way, from }) {
  const angle = (way * Math.PI) / 4;
  const aside = ([x, y]) => Math.abs((x - from[0]) * Math.sin(angle) - (y - from[1]) * Math.cos(angle));
  return possible.filter((other) => other.way === way && aside(other.from) < 0.35 && aside(other.to) < 0.35);
}

/**
 * The lines from one dot to another, by way of any dots between that a sliding finger passed wide of.
 * @param {Sketch} sketch
 */
export function linesBetween(sketch, a, b) {
  const [[from, to], reach] = [ends(sketch, [a, b]), 0.2 * stride(sketch)];
  const along = (name) => distance(from, sketch.spaces[name].at);
  const run = names(sketch)
    .filter((name) => distanceToSegment(sketch.spaces[name].at, from, to) < reach)
    .sort((one, other) => along(one) - along(other));
  return run.slice(1).map((name, index) => [run[index], name]);
}

export function setLines(sketch, chosen, drawn) {
  for (const { line } of chosen) setLine(sketch, line, drawn);
}
