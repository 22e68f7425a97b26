// Points are [x, y], with y down as on the screen. A quad is four of them, clockwise from the top left.

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export function distanceToSegment(point, a, b) {
  const along = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
  return distance(point, between(a, b, clamp(along / (distance(a, b) ** 2 || 1), 0, 1)));
}

/** The item that `measure` puts nearest, if it is within reach. */
export function nearest(items, measure, reach = Infinity) {
  let best;
  for (const item of items) {
    const gap = measure(item);
    if (gap < reach) [best, reach] = [item, gap];
  }
  return best;
}

/** @param {number[]} size */
export function frame([width, height], inset = 0) {
  const [left, top, right, bottom] = [width * inset, height * inset, width * (1 - inset), height * (1 - inset)];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** Whether the corners still go round clockwise with none pushed in, so that they can be a rectangle's. */
export function isConvex(quad) {
  return quad.every((a, index) => {
    const [b, c] = [quad[(index + 1) % 4], quad[(index + 2) % 4]];
    const turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
    return turn > 0.1 * distance(a, b) * distance(b, c);
  });
}

/**
 * A quarter turn clockwise, with the picture that it is in.
 * @param {number[]} point
 * @param {number[]} size
 */
export const turnPoint = ([x, y], [, height]) => [height - y, x];
export const turnQuad = (quad, size) => [3, 0, 1, 2].map((index) => turnPoint(quad[index], size));

function perspectiveMatrix([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / determinant;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / determinant;
  return [x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h, 1];
}

/** @param {number[]} matrix */
function projection([a, b, c, d, e, f, g, h, i]) {
  return (u, v) => {
    const depth = g * u + h * v + i;
    return [(a * u + b * v + c) / depth, (d * u + e * v + f) / depth];
  };
}

/** The perspective that takes (u, v) in the unit square to a point of the quad. */
export const perspective = (quad) => projection(perspectiveMatrix(quad));

/** The way back, from a point of the quad to the unit square. */
export function inversePerspective(quad) {
  const [a, b, c, d, e, f, g, h, i] = perspectiveMatrix(quad);
  return projection([
    ...[e * i - f * h, c * h - b * i, b * f - c * e],
    ...[f * g - d * i, a * i - c * g, c * d - a * f],
    ...[d * h - e * g, b * g - a * h, a * e - b * d],
  ]);
}
