// The spinner pod: a ring of lights round a free arrow. It is on the bench in games that spin.

import { around, fill, pictureAddress, s } from "../dom.js";

const LIGHTS = 16;
const UNLIT = "#d8cfb8";

/** @param {Server.SectionView[]} sections */
function dial(sections) {
  const total = sections.reduce((sum, { size }) => sum + size, 0);
  let start = 0;
  return sections.map(({ face: { picture }, size }) => {
    const [[x2, y2], [x, y]] = [around(start, 38), around(start + size / total / 2, 27)];
    start += size / total;
    return [
      s("line", { x2, y2 }),
      s("use", { href: pictureAddress(picture), x: x - 7, y: y - 7, width: 14, height: 14 }),
    ];
  });
}

/** The real ring is kept dim to spare the USB port, so its colours are brought up to full brightness. */
function brightened(colour) {
  const brightest = Math.max(...colour);
  return brightest ? `rgb(${colour.map((part) => Math.round((235 * part) / brightest)).join(" ")})` : UNLIT;
}

/** @param {(message: Server.HandRequest) => unknown} send */
export function fitPod(send) {
  const pod = document.getElementById("pod");
  const lights = Array.from({ length: LIGHTS }, (_, n) => around(n / LIGHTS, 44)).map(([cx, cy]) =>
    s("circle", { cx, cy, r: 3.2 }),
  );
  const [face, arrow] = [s("g"), s("path", { class: "arrow", d: "M0-33l6 14h-3.5V14h-5V-19H-6z" })];
  let [fitted, spins] = [false, false];
  fill(pod, s("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, lights, face, arrow));
  pod.addEventListener("click", () => send({ do: "swing" }));
  return {
    /** @param {Server.PodView} state */
    show(state) {
      fitted = Boolean(state);
      pod.hidden = !(fitted && spins);
      state?.ring.forEach((colour, n) => lights[n].setAttribute("fill", brightened(colour)));
      arrow.setAttribute("transform", `rotate(${360 * (state?.bearing ?? 0)})`);
    },
    /** @param {Server.GameView} game */
    showGame(game) {
      spins = game?.chance === "spin";
      pod.hidden = !(fitted && spins);
      fill(face, spins && dial(game.sections));
    },
  };
}
