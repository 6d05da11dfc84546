// A closer look at the board. The scale is in the store; how far it is panned is the scrolling.

import { h } from "./dom.js";
import { icon } from "./parts.js";
import { changeScreen, now } from "./store.js";

const [MOST, STEP] = [8, 1.5];
const DRAG_PIXELS = 5; // a shorter move is a click

/** @typedef {{ clientX: number, clientY: number }} Point */

/** @type {Map<number, Point>} The pointers that are down, as they last were. */
const pointers = new Map();

const scale = () => now().screen.zoom ?? 1;

/**
 * @param {number} factor
 * @param {Point} [point] It stays where it is. Otherwise the middle does.
 */
function zoomBy(factor, point) {
  const frame = document.querySelector(".zoomed");
  const picture = frame?.firstElementChild;
  if (!frame || !picture) return;
  const [old, box] = [scale(), frame.getBoundingClientRect()];
  const zoom = Math.min(MOST, Math.max(1, old * factor));
  const x = point?.clientX ?? box.left + box.width / 2;
  const y = point?.clientY ?? box.top + box.height / 2;
  const before = picture.getBoundingClientRect();
  changeScreen({ zoom });
  // After the page is drawn, or there would be no room to scroll.
  queueMicrotask(() => {
    const [{ left, top }, growth] = [picture.getBoundingClientRect(), zoom / old];
    frame.scrollBy(left + (x - before.left) * growth - x, top + (y - before.top) * growth - y);
  });
}

/** @type {Record<string, number>} */
export const ZOOM_KEYS = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 };

/** @param {string} key One of ZOOM_KEYS. */
export const zoomByKey = (key) => zoomBy(ZOOM_KEYS[key]);

/** @param {WheelEvent} event A pinch on a touchpad comes as one too. */
function onwheel(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const pixels = Math.max(-40, Math.min(40, event.deltaY * (event.deltaMode ? 16 : 1)));
  zoomBy(Math.exp(-pixels / 120), event);
}

/** @param {PointerEvent} event */
function onpointerdown(event) {
  if (event.isPrimary) pointers.clear();
  changeScreen({ isDragged: pointers.size > 0 });
  if (event.button === 0 && event.target !== event.currentTarget)
    pointers.set(event.pointerId, event);
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {PointerEvent & { currentTarget: Element }} event */
function onpointermove(event) {
  const last = pointers.get(event.pointerId);
  if (!last || !event.buttons) return;
  const { isDragged } = now().screen;
  const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
  if (!other && event.defaultPrevented) return; // it is drawing on the board
  if (!other && (scale() === 1 || (!isDragged && distance(last, event) < DRAG_PIXELS))) return;
  if (!isDragged) changeScreen({ isDragged: true });
  pointers.set(event.pointerId, event);
  if (other) zoomBy(distance(event, other) / (distance(last, other) || 1), other);
  else event.currentTarget.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
}

/** @param {PointerEvent} event */
const onpointerup = (event) => void pointers.delete(event.pointerId);

/**
 * @param {number} zoom
 * @param {VNode} picture
 */
export function zoomed(zoom, picture) {
  /** @type {(name: string, words: string, key: string, disabled: boolean) => VNode} */
  const control = (name, words, key, disabled) =>
    h(
      "button",
      {
        type: "button",
        key,
        "aria-label": words,
        "aria-keyshortcuts": key,
        title: `${words} (${key})`,
        "aria-disabled": disabled,
        onclick: () => zoomByKey(key),
      },
      icon(name),
    );
  const pointing = { onpointerdown, onpointermove, onpointerup, onpointercancel: onpointerup };
  return h(
    "div",
    { class: "viewer" },
    h(
      "div",
      {
        class: `zoomed ${zoom > 1 ? "close" : ""}`,
        style: { "--zoom": zoom },
        onwheel,
        ...pointing,
      },
      picture,
    ),
    h(
      "div",
      { class: "zoom", role: "group", "aria-label": "Zoom" },
      control("minus", "Zoom out", "-", zoom === 1),
      h("output", {}, `${Math.round(zoom * 100)}%`),
      control("plus", "Zoom in", "+", zoom === MOST),
      control("fit-to-screen-outline", "Whole board", "0", zoom === 1),
    ),
  );
}
