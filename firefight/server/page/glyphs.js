// The picture for each symbol. Nothing here knows which rule a glyph comes from.

import { svg } from "./dom.js";
import { outlineOf } from "./hexes.js";
import { star } from "./pen.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {(pen: Pen, glyph: Glyph, spot: XY) => import("./dom.js").Child[]} Painter */

const TONGUE = "M0 0L-.2-.04L-.33-.18L-.35-.36L-.24-.62L-.14-.48L-.1-.76L.08-1L.1-.74L.27-.54L.35-.34L.32-.16L.2-.04Z";
const RUBBLE = [[-0.68, 0.36], [-0.55, -0.45], [0.64, -0.32], [0.5, 0.55], [0.05, -0.68]];
const TREMOR = "M-.8 0H-.45L-.25-.6L.05.6L.3-.25L.45 0H.8";

/** Symbols that lie over the counters. */
export const RAISED = new Set(["disc", "aim", "flare", "span"]);

/** @param {Pen} pen @param {XY} spot @param {number} radius @param {string} colour @param {string} letters */
function disc(pen, spot, radius, colour, letters = "") {
  const size = radius * Math.min(1.3, 2.3 / letters.length);
  const plate = svg("circle", { class: "solid edged", cx: spot[0], cy: spot[1], r: radius });
  return svg("g", { class: colour }, plate, letters && pen.text(spot, letters, size, "on"));
}

/**
 * The USSR's is a diamond, so that colour is not the only sign of a marker's owner.
 * @param {Pen} pen @param {XY} spot @param {number} radius @param {Glyph} glyph
 */
function ownersPlate(pen, spot, radius, { side, colour }, letters = "") {
  if (side !== "ussr") return disc(pen, spot, radius, colour, letters);
  const [[x, y], out] = [spot, 1.35 * radius];
  const plate = svg("path", { class: "solid edged", d: `M${x} ${y - out}L${x + out} ${y}L${x} ${y + out}L${x - out} ${y}Z` });
  return svg("g", { class: colour }, plate, letters && pen.text(spot, letters, 1.3 * radius, "on"));
}

/** It is smaller at a counter's corner. @param {Pen} pen @param {Glyph} glyph @param {XY} spot */
function emblem(pen, glyph, spot) {
  const radius = pen.weight(0.3, 8) * (spot[0] === pen.at(glyph.place)[0] ? 1.6 : 1.15);
  const picture = pen.stamp(spot, radius, svg("path", { class: "on", d: glyph.emblem ?? "" }));
  return svg("g", { class: glyph.colour }, disc(pen, spot, radius, glyph.colour), picture);
}

/** @param {Pen} pen @param {Glyph} glyph */
function bar(pen, { place, colour }) {
  return place.includes("/") && pen.ring(place, colour);
}

/** @param {Pen} pen @param {Glyph} glyph */
function reach(pen, { area, colour }) {
  return area && pen.outline(area, colour, area.length > 1);
}

/** Shapes about the middle of a hexside, with x along it. @param {Pen} pen @param {Glyph} glyph @param {SVGElement[]} parts */
function onHexside(pen, { place }, ...parts) {
  const [one, other] = outlineOf(place);
  const angle = (Math.atan2(other[1] - one[1], other[0] - one[0]) * 180) / Math.PI;
  return pen.stamp(pen.at(place), 1, svg("g", { transform: `rotate(${angle})` }, ...parts));
}

/** @type {Record<string, Painter>} */
const PAINTERS = {
  area: (pen, glyph) => [reach(pen, glyph)],
  disc: (pen, glyph, spot) => [
    reach(pen, glyph),
    bar(pen, glyph),
    glyph.emblem ? emblem(pen, glyph, spot) : disc(pen, spot, pen.weight(0.3, 8), glyph.colour, glyph.letters),
  ],
  mines(pen, glyph, [x, y]) {
    const ring = glyph.place.includes("/") ? [] : [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 3);
    const out = 0.72 * pen.scale;
    return [
      bar(pen, glyph),
      ...ring.map((angle) => disc(pen, [x + out * Math.cos(angle), y + out * Math.sin(angle)], pen.weight(0.08), glyph.colour)),
      ownersPlate(pen, [x, y], pen.weight(0.28, 7), glyph, "M"),
    ];
  },
  bridge(pen, glyph) {
    const [half, length] = [0.2 * pen.scale, 0.45 * pen.scale];
    const deck = svg("rect", { class: "solid smoke", x: -half, y: -length, width: 2 * half, height: 2 * length });
    const rails = `M${-half} ${-length}V${length}M${half} ${-length}V${length}M${-half} 0H${half}`;
    return [onHexside(pen, glyph, deck, pen.stroke(rails, "ink", pen.weight(0.07)))];
  },
  span(pen, glyph) {
    const [half, length] = [0.18 * pen.scale, 0.4 * pen.scale];
    const rails = `M${-half} ${-length}V${length}M${half} ${-length}V${length}`;
    return [onHexside(pen, glyph, pen.stroke(rails, "white", pen.weight(0.05), true))];
  },
  cloud: (pen, { place }, [x, y]) => [
    pen.tint(place.split("/"), "smoke", 0.78),
    ...[[-0.3, 0.15], [0.3, 0.2], [0, -0.3]].map(([across, down]) =>
      svg("circle", { class: "stroke faint", cx: x + across * pen.scale, cy: y + down * pen.scale, r: 0.4 * pen.scale })),
  ],
  cross(pen, glyph, [x, y]) {
    const arm = pen.weight(0.42, 8);
    return [
      pen.stroke(`M${x - arm} ${y}H${x + arm}M${x} ${y - arm}V${y + arm}`, glyph.colour, pen.weight(0.07)),
      glyph.side === "ussr" && ownersPlate(pen, [x, y], 0.4 * arm, glyph),
    ];
  },
  aim(pen, { colour }, spot) {
    const r = pen.weight(0.72, 17);
    const ticks = [-1.25 * r, 0.7 * r].map((start) => `M${start} 0h${0.55 * r}M0 ${start}v${0.55 * r}`).join("");
    return [pen.stamp(spot, 1, pen.stroke(`M${-r} 0A${r} ${r} 0 0 0 ${r} 0A${r} ${r} 0 0 0 ${-r} 0${ticks}`, colour, 3))];
  },
  flare: (pen, { colour }, [x, y]) => [[colour, 1], ["white", 0.6]].map(([tint, size]) =>
    pen.stamp([x - 0.62 * pen.scale, y - 0.5 * pen.scale], pen.weight(0.45, 10) * Number(size),
      svg("path", { class: `solid ${tint}`, d: star(8, 0.3) }))),
  tremor: (pen, glyph, spot) => [
    reach(pen, glyph),
    ownersPlate(pen, spot, pen.weight(0.34, 9), glyph),
    pen.stamp(spot, pen.weight(0.34, 9), svg("path", { class: "stroke white", d: TREMOR, "stroke-width": 0.18 })),
  ],
  wire: (pen, glyph, spot) => [
    bar(pen, glyph) || svg("circle", { class: `stroke dashed ${glyph.colour}`, cx: spot[0], cy: spot[1], r: 0.65 * pen.scale }),
    ownersPlate(pen, spot, pen.weight(0.24, 7), glyph),
    pen.stamp(spot, pen.weight(0.22, 6), svg("path", { class: "solid light", d: star(4, 0.33) })),
  ],
  planks: (pen, { place }, [x, y]) => [
    pen.tint([place], "timber", 0.28),
    ...[[0.62, 0.46], [0.75, 0.4]].map(([down, half]) =>
      pen.stroke(`M${x - half * pen.scale} ${y + down * pen.scale}h${2 * half * pen.scale}`, "timber", pen.weight(0.08, 2))),
  ],
  gate(pen, glyph) {
    const half = 0.28 * pen.scale;
    const way = svg("rect", { class: "solid dust", x: -half, y: -half / 2, width: 2 * half, height: half });
    return [onHexside(pen, glyph, way, pen.stroke(`M${-half} 0v${half}M${half} 0v${half}`, "timber", pen.weight(0.08, 2)))];
  },
  gap(pen, glyph) {
    const stones = RUBBLE.map(([x, y]) => svg("circle", { class: "solid ink", cx: x, cy: y, r: 0.12 }));
    return [pen.stamp(pen.at(glyph.place), 0.44 * pen.scale, svg("path", { class: "solid dust", d: star(8, 0.7) }), ...stones)];
  },
  flames: (pen, { place, pips }, [x, y]) => [
    pen.tint(place.split("/"), "fire", 0.6),
    ...[[-0.42, 0.68], [0.42, 0.74], [0, 0.98]].flatMap(([across, height]) => ["danger", "warning", "light"].map((colour, layer) =>
      pen.stamp([x + across * pen.scale, y + 0.2 * pen.scale], pen.scale * height * (1 - 0.25 * layer),
        svg("path", { class: `solid ${colour}`, d: TONGUE })))),
    pips && pen.chip([x, y + 0.62 * pen.scale], pips.join("|"), "white"),
  ],
};

/** @param {Pen} pen @param {Glyph} glyph @param {XY} spot */
export function drawGlyph(pen, glyph, spot) {
  return svg("g", {}, ...PAINTERS[glyph.symbol](pen, glyph, spot));
}
