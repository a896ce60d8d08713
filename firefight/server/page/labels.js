// Words on the map, each beside its place and on whichever side of it covers least.

import { counterSize } from "./counters.js";
import { chipSize } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {{place: string, text: string, colour: string, rise: number, lean: number}} Label */

const GAP = 4;

/** @param {XY} middle @param {XY} size @returns {Box} */
function boxAbout([x, y], [width, height]) {
  return [x - width / 2, y - height / 2, width, height];
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const [across, down] = [0, 1].map((axis) =>
    Math.min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - Math.max(one[axis], other[axis]));
  return Math.max(0, across) * Math.max(0, down);
}

export class Labels {
  /** @param {Pen} pen @param {import("./counters.js").Placed[]} counters */
  constructor(pen, counters) {
    this.pen = pen;
    this.taken = counters.map(({ at, size }) => boxAbout(at, [size, size]));
  }

  /** Those drawn first get the best spots. @param {Label} label @param {number} size */
  draw(label, size) {
    const extent = chipSize(label.text, size);
    const tried = this.spots(label, extent).map((spot) => {
      const box = boxAbout(spot, extent);
      return { spot, box, covered: this.taken.reduce((sum, other) => sum + overlap(box, other), 0) };
    });
    const [best] = tried.sort((one, other) => one.covered - other.covered);
    this.taken.push(best.box);
    return this.pen.chip(best.spot, label.text, label.colour, size);
  }

  /** In order of preference. @param {Label} label @param {XY} extent @returns {XY[]} */
  spots({ place, rise, lean }, [width, height]) {
    const { pen } = this;
    const [middle, y] = pen.at(place);
    const x = middle + lean * (width / 2 - pen.scale);
    if (!rise) return [[x, y]];
    const clear = counterSize(pen.scale) / 2 + GAP;
    const [across, up] = [clear + width / 2, rise * (clear + height / 2)];
    // One that leans is at the map's edge, and would leave the sheet on the other side.
    const sides = (lean ? [lean] : [1, -1]).map((way) => /** @type {XY} */ ([middle + way * across, y]));
    return [[x, y - up], ...sides, [x, y + up], [x, y - up - rise * height], [x, y + up + rise * height]];
  }
}
