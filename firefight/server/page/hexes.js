// Where hexes lie in the world: flat-topped, one unit from centre to corner. A place is its name: 0305 or 0305/0306.

const HALF_HEIGHT = Math.sqrt(3) / 2;
const STEPS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
const CORNERS = [[-0.5, -1], [0.5, -1], [1, 0], [0.5, 1], [-0.5, 1], [-1, 0]];
const NEAR_EDGE = 0.55;

/** @param {number} column @param {number} row */
export function named(column, row) {
  const digits = column < 100 && row < 100 ? 2 : 3;
  return String(column).padStart(digits, "0") + String(row).padStart(digits, "0");
}

/** @param {string} hex @returns {XY} */
export function columnAndRow(hex) {
  return [Number(hex.slice(0, hex.length / 2)), Number(hex.slice(hex.length / 2))];
}

/** @param {number} column @param {number} row @returns {XY} */
function centreAt(column, row) {
  return [column * 1.5, (2 * row + 1 - (column % 2)) * HALF_HEIGHT];
}

/** The middle of a hex or a hexside. @param {string} place @returns {XY} */
export function centre(place) {
  const [one, other = one] = place.split("/").map((hex) => centreAt(...columnAndRow(hex)));
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}

/** Clockwise, so that side n runs from corner n to the next. @param {string} hex @returns {XY[]} */
export function corners(hex) {
  const [x, y] = centre(hex);
  return CORNERS.map(([across, down]) => [x + across, y + down * HALF_HEIGHT]);
}

/** @param {string} hex @param {number} side */
export function neighbour(hex, side) {
  const [column, row] = columnAndRow(hex);
  const [across, down] = STEPS[side];
  return named(column + across, Math.floor((2 * row + 1 - (column % 2) + down) / 2));
}

/** The corners of a hex, or the two ends of a hexside. @param {string} place */
export function outlineOf(place) {
  const [hex, other] = place.split("/");
  const points = corners(hex);
  const side = STEPS.findIndex((_, each) => neighbour(hex, each) === other);
  return side < 0 ? points : [points[side], points[(side + 1) % 6]];
}

/** The sides that have one of these hexes on one hand only. @param {string[]} hexes */
export function border(hexes) {
  const inside = new Set(hexes);
  return hexes.flatMap((hex) => {
    const points = corners(hex);
    return points.flatMap((point, side) => (inside.has(neighbour(hex, side)) ? [] : [[point, points[(side + 1) % 6]]]));
  });
}

/** @param {XY} one @param {XY} other */
export function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** @param {XY} spot @param {Sheet} sheet @returns {Point | null} */
export function pointAt(spot, sheet) {
  const left = Math.floor(spot[0] / 1.5);
  /** @type {XY[]} */
  const near = [left, left + 1].map((column) => [column, Math.round((spot[1] / HALF_HEIGHT - 1 + (column % 2)) / 2)]);
  const [[column, row]] = near.sort((one, other) => distance(centreAt(...one), spot) - distance(centreAt(...other), spot));
  if (column < 1 || row < 1 || column > sheet.columns || row > sheet.rows) return null;
  const middle = centreAt(column, row);
  const side = (Math.round(Math.atan2(spot[0] - middle[0], middle[1] - spot[1]) / (Math.PI / 3)) + 6) % 6;
  return { hex: named(column, row), side, edge: distance(middle, spot) > NEAR_EDGE };
}
