// Draws counters among the marks that the host describes: shaded ground, routes, figures and glyphs.

import { counterSize, drawBadges, drawCounter, layOut, silhouette } from "./counters.js";
import { svg } from "./dom.js";
import { RAISED, drawGlyph } from "./glyphs.js";
import { centre } from "./hexes.js";
import { Labels } from "./labels.js";

/** @typedef {import("./pen.js").Pen} Pen */

const SMALLEST_FIGURES = 13;
const ROOM_FOR_MINOR_CAPTIONS = 30;

/** @param {Pen} pen @param {Extract<Mark, {mark: "line"}>} line */
function drawLine(pen, { hexes, colour, dashed, arrow }) {
  const points = hexes.map(centre);
  const width = pen.weight(0.09, 3);
  if (!arrow || points.length < 2) return pen.stroke(pen.path([points]), colour, width, dashed);
  const [from, to] = points.slice(-2);
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  // It stops short of the counter that it points at.
  const tip = /** @type {XY} */ ([to[0] - 0.75 * Math.cos(angle), to[1] - 0.75 * Math.sin(angle)]);
  const [x, y] = tip.map((length) => length * pen.scale);
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  const head = svg("path", { class: `solid edged ${colour}`, transform, d: `M${width} 0l${-3.5 * width} ${2 * width}v${-4 * width}Z` });
  return svg("g", {}, pen.stroke(pen.path([[...points.slice(0, -1), tip]]), colour, width, dashed), head);
}

/** @param {Pen} pen @param {Mark} mark @param {(glyph: Glyph) => XY} spotFor */
function drawMark(pen, mark, spotFor) {
  switch (mark.mark) {
    case "area":
      return svg("g", {}, mark.fill > 0 && pen.tint(mark.hexes, mark.colour, mark.fill),
        mark.edge !== "none" && pen.outline(mark.hexes, mark.colour, mark.edge === "dashed"));
    case "ring":
      return pen.ring(mark.place, mark.colour);
    case "line":
      return drawLine(pen, mark);
    case "figures":
      return pen.scale >= SMALLEST_FIGURES && svg("g", { class: "print" }, ...Object.entries(mark.figures).map(([hex, figure]) =>
        pen.text(pen.at(hex), figure, Math.min(15, pen.weight(0.45, 10)), "figure")));
    case "ghost": {
      const [placed] = layOut(pen, [mark.counter]);
      return svg("g", { class: mark.counter.shape ? "ghost" : "ghost pale" }, drawCounter(pen, placed), drawBadges(pen, placed));
    }
    case "wreck": {
      const hulk = svg("g", { class: "hulk" }, silhouette(pen, mark.counter.shape ?? "", 0, 1));
      const { side, hex } = mark.counter;
      const frame = side === "ussr" && pen.stroke("M0-66L66 0L0 66L-66 0Z", side, 8);
      return pen.stamp(pen.at(hex), pen.weight(0.84, 18) / 100, frame, hulk, pen.stroke("M-30-30L30 30M30-30L-30 30", side, 10));
    }
    case "glyph":
      return drawGlyph(pen, mark, spotFor(mark));
    case "chip":
    case "halo":
      return null;
  }
}

/** @param {Labels} labels @param {Glyph} glyph */
function drawCaption(labels, { place, caption, colour, minor }) {
  if (!caption || (minor && labels.pen.scale <= ROOM_FOR_MINOR_CAPTIONS)) return null;
  return labels.draw({ place, text: caption, colour, rise: -1, lean: 0 }, 10);
}

/** @param {Mark} mark */
function isRaised(mark) {
  return (mark.mark === "chip" && !mark.minor) || mark.mark === "ghost" || (mark.mark === "glyph" && RAISED.has(mark.symbol));
}

/** @param {Pen} pen @param {Counter[]} counters @param {Mark[]} marks */
export function drawPosition(pen, counters, marks) {
  const halos = new Map(marks.flatMap((mark) => (mark.mark === "halo" ? mark.units.map((unit) => [unit, mark.colour]) : [])));
  /** @type {Map<string, number>} */
  const discs = new Map();

  /** A disc stands at a counter's corner, and above any other disc in its place. @param {Glyph} glyph @returns {XY} */
  function spotFor({ symbol, place }) {
    const [x, y] = pen.at(place);
    if (symbol !== "disc") return [x, y];
    const below = discs.get(place) ?? 0;
    discs.set(place, below + 1);
    const aside = counters.some((counter) => counter.hex === place) ? counterSize(pen.scale) / 2 + 3 : 0;
    return [x + aside, y + aside / 2 - below * pen.weight(0.5, 14)];
  }

  const placed = layOut(pen, counters);
  const labels = new Labels(pen, placed);

  /** The words come last, so that no shading or outline runs through them. @param {Mark[]} layer */
  function drawLayer(layer) {
    const chips = layer.map((mark) => mark.mark === "chip" && labels.draw(mark, 11));
    const captions = layer.map((mark) => mark.mark === "glyph" && drawCaption(labels, mark));
    return [...layer.map((mark) => drawMark(pen, mark, spotFor)), ...captions, ...chips];
  }

  // First, so that a shot's odds have the first choice of place.
  const raised = drawLayer(marks.filter(isRaised));
  return [
    ...drawLayer(marks.filter((mark) => !isRaised(mark))),
    ...placed.map((each) => drawCounter(pen, each, halos.get(each.counter.id ?? ""))),
    ...placed.map((each) => drawBadges(pen, each)),
    ...raised,
  ];
}
