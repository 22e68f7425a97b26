// The picture that is traced on: it pans and zooms, and turns touches into taps and drags for a tool.
//
// A tool may have `tap(point, held)`, and `grab(point)`. If a drag that starts there is the tool's, `grab`
// returns { move(point), cancel() } to follow it, or { drop(point) } to stretch a line until the finger lifts. Any
// other drag pans. Points are in the picture's pixels. While a tool's `holds` is true, a held finger gets a ring.
import { h, s } from "../dom.js";
import { _ } from "../words.js";
import { MINUS, PLUS, REPEATS, iconButton } from "./controls.js";
import { between, clamp, distance } from "./geometry.js";

/** How far a finger may slip and still be tapping, in screen pixels. */
const SLIP = 9;
const HOLD_MS = 350;
const DOUBLE_MS = 350;
const MOST_ZOOM = 12;
const EYE = "M2 12q10-13 20 0q-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z";
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Surface {
  tool = {};
  /** Screen pixels to one of the picture's. */
  scale = 1;
  layer = s("g");
  #size = [1, 1];
  #offset = [0, 0];
  #isFitted = true;
  #fingers = new Map();
  #press = null;
  #lastTap = null;
  #blob = null;
  #image = s("image", { preserveAspectRatio: "none" });
  #sheet = s("rect", { class: "sheet" });
  #world = s("g", { class: "world" }, this.#sheet, this.#image, this.layer);
  #band = s("path", { class: "band" });
  #holdRing = s("circle", { class: "hold", r: 0 });

  constructor(onZoom) {
    this.onZoom = onZoom;
    this.svg = s(
      "svg",
      {
        role: "application",
        tabindex: 0,
        "aria-label": _("The board. Arrow keys move it under the cross, Enter taps there, and plus and minus zoom."),
        onpointerdown: (event) => this.#down(event),
        onpointermove: (event) => this.#move(event),
        onpointerup: (event) => this.#up(event),
        onpointercancel: (event) => this.#up(event),
        // Otherwise the browser sees flings and double taps here, and may swallow the next press of a button.
        ontouchstart: (event) => event.preventDefault(),
        oncontextmenu: (event) => event.preventDefault(),
        onwheel: (event) => this.#wheel(event),
        onkeydown: (event) => this.#key(event),
        // Shows the cross. Safari has no :focus-visible before 15.4.
        onkeyup: () => this.svg.classList.add("keyed"),
      },
      this.#world,
      this.#band,
      this.#holdRing,
      s("svg", { class: "cross", x: "50%", y: "50%" }, s("path", { d: "M-14 0h28M0-14v28" })),
    );
    const peek = ({ currentTarget }) =>
      currentTarget.setAttribute("aria-pressed", this.layer.classList.toggle("faint"));
    this.buttons = h(
      "div",
      { class: "zoom" },
      iconButton(_("See the photo beneath"), EYE, peek, { "aria-pressed": "false" }),
      iconButton(_("Zoom out"), MINUS, () => this.#zoom(1 / 1.5), REPEATS),
      iconButton(_("Zoom in"), PLUS, () => this.#zoom(1.5), REPEATS),
      iconButton(_("Show it all"), "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => this.fit()),
    );
    this.element = h("div", { class: "surface" }, this.svg);
    new ResizeObserver(() => this.#isFitted && this.fit()).observe(this.element);
  }

  show(size, blob) {
    if (blob !== this.#blob) {
      URL.revokeObjectURL(this.#image.getAttribute("href"));
      if (blob) this.#image.setAttribute("href", URL.createObjectURL(blob));
      else this.#image.removeAttribute("href");
    } else if (size.join() === this.#size.join()) return;
    [this.#size, this.#blob] = [[...size], blob];
    for (const part of [this.#sheet, this.#image]) {
      part.setAttribute("width", size[0]);
      part.setAttribute("height", size[1]);
    }
    this.fit();
  }

  fit() {
    const scale = this.#fittingScale();
    this.#place(
      scale,
      this.#middle().map((middle, axis) => middle - (this.#size[axis] * scale) / 2),
    );
    this.#isFitted = true;
  }

  /** Pans to a point of the picture, if it is out of sight. */
  reveal(point) {
    const middle = this.#middle();
    const spot = point.map((value, axis) => value * this.scale + this.#offset[axis]);
    if (spot.some((value, axis) => Math.abs(value - middle[axis]) > middle[axis] - 10)) this.#zoom(1, spot, middle);
  }

  #middle() {
    return [this.element.clientWidth / 2, this.element.clientHeight / 2];
  }

  #fittingScale() {
    return Math.max(0.01, Math.min(...this.#middle().map((middle, axis) => (2 * middle - 12) / this.#size[axis])));
  }

  #place(scale, offset) {
    const [middle, zoomed] = [this.#middle(), scale !== this.scale];
    this.scale = scale;
    this.#offset = offset.map((value, axis) => clamp(value, middle[axis] - this.#size[axis] * scale, middle[axis]));
    this.#isFitted = false;
    this.#world.setAttribute("transform", `translate(${this.#offset.join(" ")}) scale(${scale})`);
    if (zoomed) this.onZoom();
  }

  /** Zooms so that what was under one spot of the screen is under another. */
  #zoom(factor, from = this.#middle(), to = from) {
    const least = this.#fittingScale();
    const scale = clamp(this.scale * factor, least * 0.6, least * MOST_ZOOM);
    this.#place(
      scale,
      this.#point(from).map((value, axis) => to[axis] - value * scale),
    );
  }

  #spot({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  #point(spot) {
    return spot.map((value, axis) => (value - this.#offset[axis]) / this.scale);
  }

  #down(event) {
    if (event.button) return;
    const spot = this.#spot(event);
    this.svg.classList.remove("keyed");
    if (event.isPrimary) this.#fingers.clear();
    this.svg.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, spot);
    this.#press?.drag?.cancel?.(); // It was the first finger of a pinch.
    this.#press = this.#fingers.size === 1 ? { spot, time: event.timeStamp } : null;
    this.#band.removeAttribute("d");
    this.#showHold(this.#press && this.tool.holds && spot);
  }

  #showHold(spot) {
    this.#holdRing.classList.toggle("held", Boolean(spot));
    for (const [name, value] of Object.entries({ cx: spot?.[0] ?? 0, cy: spot?.[1] ?? 0, r: spot ? 36 : 0 })) {
      this.#holdRing.setAttribute(name, value);
    }
  }

  #move(event) {
    const [was, spot, press] = [this.#fingers.get(event.pointerId), this.#spot(event), this.#press];
    if (!was || (press && !press.moved && distance(spot, press.spot) < SLIP)) return;
    if (press && !press.moved)
      Object.assign(press, { moved: true, drag: this.tool.grab?.(this.#point(press.spot)) });
    this.#showHold(null);
    this.#fingers.set(event.pointerId, spot);
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const spread = distance(spot, other) / (distance(was, other) || 1);
      this.#zoom(spread, between(was, other, 0.5), between(spot, other, 0.5));
    } else if (press?.drag?.drop) this.#band.setAttribute("d", `M${press.spot}L${spot}`);
    else if (press?.drag) press.drag.move(this.#point(spot));
    else this.#zoom(1, was, spot);
  }

  #up(event) {
    const press = this.#press;
    this.#fingers.delete(event.pointerId);
    this.#press = null;
    this.#showHold(null);
    this.#band.removeAttribute("d");
    if (!press) return;
    if (event.type !== "pointerup") press.drag?.cancel?.();
    else if (press.moved) press.drag?.drop?.(this.#point(this.#spot(event)));
    else this.#tap(press, event.timeStamp);
  }

  /** The second half of a double tap is dropped, since it would take back the first or use the next brush. */
  #tap({ spot, time }, lifted) {
    const last = this.#lastTap;
    this.#lastTap = { spot, lifted };
    if (last && time - last.lifted < DOUBLE_MS && distance(spot, last.spot) < SLIP) return;
    this.tool.tap?.(this.#point(spot), lifted - time >= HOLD_MS);
  }

  #wheel(event) {
    event.preventDefault();
    this.#zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400), this.#spot(event));
  }

  #key(event) {
    const middle = this.#middle();
    const way = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (way)
      this.#zoom(
        1,
        middle,
        middle.map((value, axis) => value + way[axis] * (event.shiftKey ? 40 : 5)),
      );
    else if (event.key === "Enter") this.tool.tap?.(this.#point(middle), event.shiftKey);
    else if (["+", "=", "-"].includes(event.key)) this.#zoom(event.key === "-" ? 1 / 1.5 : 1.5);
    else return;
    event.preventDefault();
  }
}
