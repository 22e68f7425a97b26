// All work on the photo happens here in the browser, since the box may have little memory.
import { Problem } from "../api.js";
import { _ } from "../words.js";
import { distance, perspective } from "./geometry.js";

const MAX_MEBIBYTES = 100;
const MAX_MEGAPIXELS = 250;
const KEPT_SIDE = 2400;
export const STRAIGHT_SIDE = 1600;

/** An image element draws the way up that its EXIF data says. */
async function open(blob) {
  const image = new Image();
  const url = URL.createObjectURL(blob);
  try {
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject, src: url }));
  } catch {
    throw new Problem(_("This browser cannot read that file as a picture. Choose a JPEG or PNG photo."));
  } finally {
    URL.revokeObjectURL(url);
  }
  return image;
}

function sheet([width, height]) {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  return pen;
}

async function asPhoto({ canvas }, quality) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", quality));
  if (!blob) throw new Problem(_("The phone ran out of memory for the photo. Close some tabs and try again."));
  return { blob, size: [canvas.width, canvas.height] };
}

export function scaled(size, longest) {
  return size.map((side) => Math.max(1, Math.round((side * longest) / Math.max(...size))));
}

/** A photo is { blob, size }. */
export async function measured(blob) {
  const image = await open(blob);
  return { blob, size: [image.naturalWidth, image.naturalHeight] };
}

/** The owner's file, upright and no larger than is useful. Its location and other EXIF data are left behind. */
export async function readPhoto(file) {
  if (file.size > MAX_MEBIBYTES * 2 ** 20) {
    throw new Problem(_("That file is over the limit of {mebibytes} MiB. Choose an ordinary photo.", { mebibytes: MAX_MEBIBYTES }));
  }
  const image = await open(file);
  const whole = [image.naturalWidth, image.naturalHeight];
  if (whole[0] * whole[1] > MAX_MEGAPIXELS * 1e6) {
    throw new Problem(_("That picture is over the limit of {megapixels} megapixels. Choose a smaller one.", { megapixels: MAX_MEGAPIXELS }));
  }
  const size = scaled(whole, Math.min(KEPT_SIDE, Math.max(...whole)));
  const pen = sheet(size);
  pen.drawImage(image, 0, 0, size[0], size[1]);
  return asPhoto(pen, 0.92);
}

/** A quarter turn clockwise. */
export async function turned({ blob, size: [width, height] }) {
  const pen = sheet([height, width]);
  pen.setTransform(0, 1, -1, 0, height, 0);
  pen.drawImage(await open(blob), 0, 0);
  return asPhoto(pen, 0.92);
}

/**
 * The size for the straightened picture, in the proportions of the quad's sides.
 * @param {number[][]} quad
 */
export function straightSize([a, b, c, d]) {
  return scaled([distance(a, b) + distance(d, c), distance(a, d) + distance(b, c)], STRAIGHT_SIDE);
}

/** The part of the photo inside the corners, as if it had been taken from straight above. */
export async function straightened(photo, corners, [width, height]) {
  const source = sheet(photo.size);
  source.drawImage(await open(photo.blob), 0, 0);
  const from = source.getImageData(0, 0, photo.size[0], photo.size[1]);
  const pen = sheet([width, height]);
  const to = pen.getImageData(0, 0, width, height);
  const place = perspective(corners);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const point = place((x + 0.5) / width, (y + 0.5) / height);
      blend(from, point[0] - 0.5, point[1] - 0.5, to.data, 4 * (y * width + x));
    }
  }
  pen.putImageData(to, 0, 0);
  return asPhoto(pen, 0.8);
}

/** Copies the colour between four pixels. Beyond the photo's edge it leaves the sheet white. */
function blend(from, x, y, to, index) {
  const { data, width } = from;
  if (x < 0 || y < 0 || x >= width - 1 || y >= from.height - 1) return;
  const across = x - Math.floor(x);
  const down = y - Math.floor(y);
  const first = 4 * (Math.floor(y) * width + Math.floor(x));
  for (let channel = 0; channel < 3; channel++) {
    const above = first + channel;
    const below = above + 4 * width;
    const upper = data[above] + (data[above + 4] - data[above]) * across;
    const lower = data[below] + (data[below + 4] - data[below]) * across;
    to[index + channel] = upper + (lower - upper) * down;
  }
}
