// Plain shapes at one scale, in pixels from the world's origin. A colour is a class in map.css.

import { svg } from "./dom.js";
import { border, centre, corners, outlineOf } from "./hexes.js";

export class Pen {
  /** @param {number} scale @param {Setting["shapes"]} shapes */
  constructor(scale, shapes) {
    this.scale = scale;
    this.shapes = shapes;
  }

  /** @param {string} place @returns {XY} */
  at(place) {
    const [x, y] = centre(place);
    return [x * this.scale, y * this.scale];
  }

  /** A length that grows with the map, from a least number of pixels. @param {number} share @param {number} least */
  weight(share, least = 2) {
    return Math.max(least, share * this.scale);
  }

  /** Path data for runs of points in the world. @param {XY[][]} runs */
  path(runs) {
    return runs.map((run) => {
      const points = run.map((point) => point.map((length) => (length * this.scale).toFixed(1)).join(" "));
      return `M${points.join("L")}`;
    }).join("");
  }

  /** @param {string[]} hexes @param {string} colour @param {number} opacity */
  tint(hexes, colour, opacity) {
    return svg("path", { class: `solid ${colour}`, d: this.path(hexes.map(corners)), opacity });
  }

  /** @param {string[]} hexes @param {string} colour @param {boolean} dashed */
  outline(hexes, colour, dashed) {
    const style = `stroke ${colour}${dashed ? " dashed" : ""}`;
    return svg("path", { class: style, d: this.path(border(hexes)), "stroke-width": this.weight(0.06) });
  }

  /** A line with a rim, to stand out on any ground. @param {string} d @param {string} colour @param {number} width */
  stroke(d, colour, width, dashed = false) {
    const rim = svg("path", { class: "rim", d, "stroke-width": width + 2 });
    const line = svg("path", { class: dashed ? "stroke dashed" : "stroke", d, "stroke-width": width });
    return svg("g", { class: colour }, rim, line);
  }

  /** @param {string} place @param {string} colour */
  ring(place, colour) {
    return this.stroke(`${this.path([outlineOf(place)])}Z`, colour, this.weight(place.includes("/") ? 0.16 : 0.09, 3));
  }

  /** @param {XY} spot @param {string} words @param {number} size @param {string} style */
  text([x, y], words, size, style) {
    return svg("text", { x, y: y + size * 0.36, "font-size": size, class: style }, words);
  }

  /** @param {XY} spot @param {string} words @param {string} colour */
  chip([x, y], words, colour, size = 11) {
    const [width, height] = chipSize(words, size);
    const plate = svg("rect", { class: "solid", x: x - width / 2, y: y - height / 2, width, height, rx: size / 3 });
    return svg("g", { class: colour }, plate, this.text([x, y], words, size, "on"));
  }

  /** Shapes drawn about the origin, put in place. @param {XY} spot @param {number} size @param {import("./dom.js").Child[]} parts */
  stamp([x, y], size, ...parts) {
    return svg("g", { transform: `translate(${x} ${y}) scale(${size})` }, ...parts);
  }
}

/** @param {string} words @param {number} size @returns {XY} */
export function chipSize(words, size) {
  return [size * (words.length * 0.62 + 0.7), size * 1.35];
}

/** Path data for a star about the origin, one unit to its tips. @param {number} tips @param {number} waist */
export function star(tips, waist) {
  const points = Array.from({ length: 2 * tips }, (_, number) => {
    const [angle, reach] = [(number * Math.PI) / tips, number % 2 ? waist : 1];
    return `${reach * Math.sin(angle)} ${-reach * Math.cos(angle)}`;
  });
  return `M${points.join("L")}Z`;
}
