// From fingers, the mouse and keys to a point on the map or a button.

import { byId } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { centre, columnAndRow, named } from "./hexes.js";
import { THUMB_SCALE } from "./map.js";

/** @type {Record<string, XY>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
/** @type {Record<string, string>} */
const KEY_NAMES = { " ": "space" };
const TOO_SMALL_TO_TAP = 0.7 * THUMB_SCALE;

export class Controls {
  /** @param {import("./map.js").MapView} map @param {import("./choosing.js").Choosing} choosing */
  constructor(map, choosing) {
    this.map = map;
    this.choosing = choosing;
    /** What the mouse or the keyboard's cursor is on. @type {Point | null} */
    this.point = null;
    /** Where Next last went. @type {Point | undefined} */
    this.stop = undefined;
    /** Where the camera was before it showed the whole map. @type {{spot: XY, scale: number} | null} */
    this.closeUp = null;
    watchGestures(map.element, map.camera, {
      tap: (spot, mouse) => this.tap(spot, mouse),
      hover: (spot) => this.hover(spot && map.pointAt(spot)),
      back: () => choosing.back(),
    });
    addEventListener("keydown", (event) => this.key(event));
    byId("whole").addEventListener("click", () => this.toggleWhole());
    byId("next").addEventListener("click", () => {
      const stop = this.nextStop();
      if (stop) choosing.press({ label: "Next", point: stop });
    });
  }

  /** @param {XY} spot @param {boolean} mouse */
  tap(spot, mouse) {
    const { map } = this;
    const point = map.pointAt(spot);
    map.cursor = null;
    if (!point) return;
    if (!mouse && map.camera.scale < TOO_SMALL_TO_TAP) {
      map.camera.zoom(THUMB_SCALE / map.camera.scale, spot);
      if (!point.unit) return;
    }
    this.choosing.tap(point, mouse);
  }

  /** @param {Point | null} point */
  hover(point) {
    if (JSON.stringify(point) === JSON.stringify(this.point)) return;
    this.point = point;
    this.choosing.hover(point);
  }

  toggleWhole() {
    const { camera } = this.map;
    if (this.closeUp && camera.scale < 1.3 * camera.fitting(camera.sheet)) {
      camera.frame([...this.closeUp.spot, 0, 0], this.closeUp.scale);
      this.closeUp = null;
    } else {
      this.closeUp = { spot: camera.toWorld(camera.middle), scale: camera.scale };
      camera.frame(camera.sheet);
    }
  }

  nextStop() {
    const stops = this.choosing.panel?.stops ?? [];
    const last = stops.findIndex((stop) => stop.hex === this.stop?.hex && stop.unit === this.stop.unit);
    this.stop = stops.at((last + 1) % stops.length);
    if (this.stop) this.map.reveal([this.stop.hex]);
    return this.stop;
  }

  /** @param {Point} point */
  putCursor(point) {
    const { map } = this;
    map.cursor = point.hex;
    map.element.focus();
    map.reveal([point.hex]);
    map.draw();
    this.point = point;
    this.choosing.hover(point);
  }

  /** @param {XY} step */
  moveCursor([across, down]) {
    const { map } = this;
    const [column, row] = columnAndRow((this.point ?? map.pointAt(map.camera.middle))?.hex ?? "0101");
    const { columns, rows } = map.setting.sheet;
    const hex = named(Math.min(columns, Math.max(1, column + across)), Math.min(rows, Math.max(1, row + down)));
    const point = map.pointAt(map.camera.toScreen(centre(hex)));
    if (point) this.putCursor(point);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const onButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const held = event.repeat && !(event.key in ARROWS);
    if (onButton || held || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    const action = this.actionFor(event.key);
    if (action) {
      event.preventDefault();
      action();
    }
  }

  /** @param {string} key @returns {(() => unknown) | undefined} */
  actionFor(key) {
    const { choosing, map, point } = this;
    const { panel } = choosing;
    if (!panel) return undefined;
    const name = KEY_NAMES[key] ?? key.toLowerCase();
    const keyed = [...panel.dial, ...panel.buttons, ...panel.endings, ...panel.switches].find((each) => each.key === name);
    if (keyed) return () => choosing.press(keyed);
    if (key in ARROWS) return () => this.moveCursor(ARROWS[key]);
    if (point && /^[1-6]$/.test(key)) return () => this.putCursor({ ...point, side: Number(key) - 1, edge: true });
    return {
      enter: () => {
        if (panel.confirm && !(point && map.cursor)) choosing.press(panel.confirm);
        else if (point) choosing.tap(point, true);
      },
      escape: () => choosing.back(),
      n: () => {
        const stop = this.nextStop();
        if (stop) this.putCursor(stop);
      },
      "+": () => map.camera.zoom(1.3),
      "=": () => map.camera.zoom(1.3),
      "-": () => map.camera.zoom(1 / 1.3),
      0: () => this.toggleWhole(),
    }[name];
  }
}
