// The ground, as the host paints it: one small picture of the whole sheet, under sharp tiles of what is in view.

import { svg } from "./dom.js";
import { link } from "./socket.js";

const SETTLING = 120;
// Sharper tiles than this would make the hex numbers too small to read.
const MOST_DENSITY = 1.4;

/** In world units. @param {Sheet} sheet */
export function wholeSheet(sheet) {
  const [x, y, width, height] = sheet.box;
  return svg("image", { href: `${link}/resource/${sheet.picture}`, x, y, width, height, preserveAspectRatio: "none" });
}

export class Ground {
  /** @param {MapSetting} setting */
  constructor(setting) {
    this.setting = setting;
    this.element = svg("g", {}, wholeSheet(setting.sheet));
    /** @type {Map<string, SVGImageElement>} */
    this.tiles = new Map();
    this.timer = 0;
  }

  /** @param {import("./camera.js").Camera} camera @param {XY} size */
  follow(camera, size) {
    this.element.setAttribute("transform", `translate(${camera.x} ${camera.y}) scale(${camera.scale})`);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sharpen(camera, size), SETTLING);
  }

  /** @param {import("./camera.js").Camera} camera @param {XY} size */
  sharpen(camera, size) {
    const { tiles, sheet } = this.setting;
    const wanted = camera.scale * Math.min(devicePixelRatio, MOST_DENSITY) * 0.9;
    const scale = tiles.scales.find((each) => each >= wanted) ?? Math.max(...tiles.scales);
    const side = tiles.size / scale;
    const [near, far] = [camera.toWorld([0, 0]), camera.toWorld(size)];
    const [columns, rows] = [0, 1].map((axis) => {
      const first = Math.floor(Math.max(near[axis], sheet.box[axis]) / side);
      const last = Math.floor(Math.min(far[axis], sheet.box[axis] + sheet.box[axis + 2]) / side);
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    });
    const loading = rows.flatMap((row) => columns.map((column) => this.load(scale, column, row)));
    const timer = this.timer;
    Promise.all(loading).then(() => {
      if (timer === this.timer) this.dropAllBut(scale);
    });
  }

  /** @param {number} scale @param {number} column @param {number} row */
  load(scale, column, row) {
    const name = `${scale}/${column}/${row}`;
    if (this.tiles.has(name)) return Promise.resolve();
    const side = this.setting.tiles.size / scale;
    // A tile holds one pixel more than its share, so that no seam shows.
    const width = side + 1 / scale;
    const href = `${link}/resource/tile/${name}${this.setting.tiles.query}`;
    const tile = svg("image", { href, x: column * side, y: row * side, width, height: width });
    this.tiles.set(name, tile);
    this.element.append(tile);
    return new Promise((resolve) => {
      tile.addEventListener("load", resolve);
      tile.addEventListener("error", () => this.drop(name));
    });
  }

  /** @param {number} scale */
  dropAllBut(scale) {
    for (const name of this.tiles.keys()) {
      if (!name.startsWith(`${scale}/`)) this.drop(name);
    }
  }

  /** @param {string} name */
  drop(name) {
    this.tiles.get(name)?.remove();
    this.tiles.delete(name);
  }
}
