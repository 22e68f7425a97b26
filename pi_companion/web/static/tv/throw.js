// The die or the wheel, in step with the box's own.

import { around, pictureAddress, s } from "../dom.js";
import { face } from "../phone/players.js";

const TURNS = 4;

/**
 * With `seconds`, the needle is still on its way, and no section is lit.
 * @param {Server.SectionView[]} sections
 */
function wheel(sections, shows, seconds) {
  const total = sections.reduce((sum, { size }) => sum + size, 0);
  const chosen = sections.findIndex((section) => section.face.shows === shows);
  let [start, stop] = [0, 0];
  const slices = sections.map(({ face: { picture }, size }, index) => {
    const [from, share] = [start, size / total];
    const [x, y] = around(from + share / 2, 33);
    start += share;
    if (index === chosen) stop = from + share / 2;
    const d = `M0 0L${around(from, 49)}A49 49 0 ${share > 0.5 ? 1 : 0} 1 ${around(start, 49)}z`;
    return [
      s("path", { d, class: index === chosen && !seconds ? "chosen" : null }),
      s("use", { href: pictureAddress(picture), x: x - 10, y: y - 10, width: 20, height: 20 }),
    ];
  });
  const needle = s("path", { class: "needle", d: "M0-22L6 4H-6z" });
  needle.style.transform = `rotate(${stop}turn)`;
  if (seconds)
    needle.animate([{ transform: `rotate(${stop - TURNS}turn)` }, { transform: `rotate(${stop}turn)` }], {
      duration: 1000 * seconds,
      easing: "cubic-bezier(0.2, 0.6, 0.4, 1)",
    });
  return s("svg", { class: "wheel", viewBox: "-50 -50 100 100", "aria-hidden": "true" }, slices, needle);
}

function tumbling() {
  const die = face({ shows: "5" });
  die.classList.add("tumbling");
  return die;
}

/**
 * With `seconds`, the result is not yet to be seen.
 * @param {Server.PositionView} game
 */
export function drawThrow({ last, sections }, seconds = 0) {
  if (!last) return null;
  if (sections.length) return wheel(sections, last.faces[0].shows, seconds);
  return last.faces.map(seconds ? tumbling : face);
}
