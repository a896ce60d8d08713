// Counters, as the window draws them. Each is designed 100 units across, about the origin.

import { classes, svg } from "./dom.js";

/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {{counter: Counter, at: XY, size: number}} Placed */

const ROOM_FOR_TYPE = 46;
const OUTLINES = {
  us: "M-32-48H32Q48-48 48-32V32Q48 48 32 48H-32Q-48 48-48 32V-32Q-48-48-32-48Z",
  ussr: "M-30-48H30L48-30V30L30 48H-30L-48 30V-30Z",
};
const DARK_FOOT = "M-48 8H48V30L30 48H-30L-48 30Z";
const EYE = "M-.6 0Q0-.75.6 0Q0 .75-.6 0ZM-.08 0A.08 .08 0 0 0 .08 0A.08 .08 0 0 0-.08 0";
const DART = "M0-24L24 16L0 5L-24 16Z";

/** @param {number} scale */
export function counterSize(scale) {
  return Math.max(Math.min(28, 12 + scale), 1.16 * scale);
}

/** A stack fans out in two columns, so that each can be read. @param {Pen} pen @param {Counter[]} counters @returns {Placed[]} */
export function layOut(pen, counters) {
  return counters.map((counter) => {
    const stack = counters.filter((other) => other.hex === counter.hex);
    const [x, y] = pen.at(counter.hex);
    if (stack.length === 1) return { counter, at: [x, y], size: counterSize(pen.scale) };
    const place = stack.indexOf(counter);
    const size = Math.max(0.85 * Math.min(28, counterSize(pen.scale)), 0.86 * pen.scale);
    const alone = place === stack.length - 1 && place % 2 === 0;
    const across = alone ? 0 : (place % 2) - 0.5;
    const down = Math.floor(place / 2) - (Math.ceil(stack.length / 2) - 1) / 2;
    return { counter, at: [x + across * size * 1.02, y + down * size * 1.06], size };
  });
}

/** @param {Pen} pen @param {string} name @param {number} y @param {number} size */
export function silhouette(pen, name, y, size) {
  const { solid, lines } = pen.shapes[name];
  const parts = [svg("path", { class: "solid", d: solid }), svg("path", { class: "stroke", d: lines, "stroke-width": 5.5 })];
  return pen.stamp([-50 * size, y - 25 * size], size, ...parts);
}

/** @param {Pen} pen @param {Placed} placed */
function face(pen, { counter, size }) {
  if (!counter.shape) return [pen.text([0, 0], "?", 56, "on")];
  const name = counter.id ?? "";
  const fitting = 135 / name.length;
  if (size < ROOM_FOR_TYPE) return [silhouette(pen, counter.shape, -18, 0.72), pen.text([0, 23], name, Math.min(39, fitting), "on")];
  const kind = counter.kind ?? "";
  return [
    silhouette(pen, counter.shape, -3, 0.64),
    pen.text([0, -32], kind, Math.min(19, 130 / kind.length), "on"),
    pen.text([0, 29], name, Math.min(28, fitting), "on"),
  ];
}

/** @param {Pen} pen @param {Placed} placed @param {string} [halo] */
export function drawCounter(pen, placed, halo) {
  const { counter, at, size } = placed;
  const d = OUTLINES[counter.side];
  const made = pen.stamp(
    at,
    size / 100,
    halo && pen.stroke(d, halo, halo === "white" ? 16 : 28),
    svg("path", { class: classes({ counter: true, [counter.side]: true, spent: counter.spent }), d }),
    counter.side === "ussr" && svg("path", { class: "foot", d: DARK_FOOT }),
    svg("path", { class: "bevel", d, transform: "scale(0.93)" }),
    svg("g", { class: "face" }, ...face(pen, placed)),
  );
  if (counter.id) made.dataset.unit = counter.id;
  return made;
}

/** What lies over every counter: its facing, its state and its figures. @param {Pen} pen @param {Placed} placed */
export function drawBadges(pen, { counter, at, size }) {
  const { facing, state, figure, aboard } = counter;
  const text = Math.max(20, Math.min(36, 900 / size));
  const out = facing === 0 || facing === 3 ? 64 : 68;
  return pen.stamp(
    at,
    size / 100,
    facing !== undefined && svg("path", { class: "dart", d: DART, transform: `rotate(${60 * facing}) translate(0 ${-out})` }),
    state && pen.chip([0, facing === 3 ? 106 : 64], state, "badge", text),
    figure && pen.chip([facing === 0 ? 58 : 34, -60], figure, counter.low ? "badge low" : "ink", text),
    aboard && pen.chip([facing === 5 ? 60 : -60, -22], aboard, "ink", text),
    counter.seen && pen.stamp([facing === 0 ? -46 : -24, -54], text, svg("path", { class: "eye", d: EYE })),
    counter.spent && pen.chip([facing === 4 ? 48 : -48, 42], "✓", "ink", text * 0.9),
  );
}
