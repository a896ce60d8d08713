// Fingers and the mouse on the map: drag to pan, pinch or wheel to zoom, and tap.

import { distance } from "./hexes.js";

// A thumb rolls a little as it taps.
const TAP_SLACK = { touch: 12, mouse: 5 };

/**
 * @param {HTMLElement} surface
 * @param {import("./camera.js").Camera} camera
 * @param {{tap: (spot: XY, mouse: boolean) => void, hover: (spot: XY | null) => void, back: () => void}} on
 */
export function watchGestures(surface, camera, on) {
  /** @type {Map<number, XY>} */
  const down = new Map();
  let dragged = false;

  /** @param {MouseEvent} event @returns {XY} */
  function spotOf(event) {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return;
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, spotOf(event));
    dragged = down.size > 1 || event.button === 1;
  });

  surface.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), spotOf(event)];
    const mouse = event.pointerType === "mouse";
    if (!before) {
      if (mouse) on.hover(now);
      return;
    }
    if (!dragged && distance(before, now) < TAP_SLACK[mouse ? "mouse" : "touch"]) return;
    dragged = true;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, now);
    camera.pan((now[0] - before[0]) / down.size, (now[1] - before[1]) / down.size);
    if (other) {
      const factor = Math.max(1, distance(now, other)) / Math.max(1, distance(before, other));
      camera.zoom(factor, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
    }
  });

  surface.addEventListener("pointerup", (event) => {
    const start = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (start && !dragged) on.tap(start, event.pointerType === "mouse");
  });
  surface.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  surface.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") on.hover(null);
  });
  // Otherwise a tap also clicks whatever button it has just brought under the finger.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  surface.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (event.button === 2) on.back();
  });
  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    camera.zoom(2 ** (-pixels / (event.ctrlKey ? 100 : 400)), spotOf(event));
  }, { passive: false });
}
