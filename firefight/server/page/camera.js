// Which part of the world is on the screen. `scale` is pixels to a world unit, and `x` and `y` are the world's origin.

const CLOSEST = 80;
const CLEARANCE = 72;
// The buttons that stand down the right of the map.
export const BUTTONS = 48;

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

export class Camera {
  /** @param {Box} sheet @param {() => Box} room The part of the screen that nothing covers. @param {() => void} moved */
  constructor(sheet, room, moved) {
    this.sheet = sheet;
    this.room = room;
    this.moved = moved;
    this.x = this.y = 0;
    this.scale = 1;
  }

  /** @param {XY} spot @returns {XY} */
  toWorld([x, y]) {
    return [(x - this.x) / this.scale, (y - this.y) / this.scale];
  }

  /** @param {XY} spot @returns {XY} */
  toScreen([x, y]) {
    return [x * this.scale + this.x, y * this.scale + this.y];
  }

  /** @returns {XY} */
  get middle() {
    const [left, top, width, height] = this.room();
    return [left + width / 2, top + height / 2];
  }

  /** The scale at which a box just fits. @param {Box} box */
  fitting(box) {
    const [, , width, height] = this.room();
    return Math.min(CLOSEST, Math.max(width, 100) / box[2], Math.max(height, 100) / box[3]);
  }

  /** The middle of the screen stays over the sheet. @param {number} across @param {number} down */
  pan(across, down) {
    const [left, top, width, height] = this.sheet.map((length) => length * this.scale);
    const [x, y] = this.middle;
    this.x = clamp(this.x + across, x - left - width, x - left);
    this.y = clamp(this.y + down, y - top - height, y - top);
    this.moved();
  }

  /** @param {number} factor @param {XY} about */
  zoom(factor, about = this.middle) {
    const held = this.toWorld(about);
    this.scale = clamp(this.scale * factor, 0.9 * this.fitting(this.sheet), CLOSEST);
    this.put(held, about);
  }

  /** @param {XY} spot In the world. @param {XY} where On the screen. */
  put(spot, where = this.middle) {
    const [x, y] = this.toScreen(spot);
    this.pan(where[0] - x, where[1] - y);
  }

  /** @param {Box} box @param {number} scale */
  frame(box, scale = this.fitting(box)) {
    this.scale = scale;
    this.put([box[0] + box[2] / 2, box[1] + box[3] / 2]);
  }

  /** @param {XY} spot @param {number} margin */
  shows(spot, margin = 10) {
    const [left, top, width, height] = this.room();
    const [x, y] = this.toScreen(spot);
    return x > left + margin && x < left + width - BUTTONS - margin && y > top + margin && y < top + height - margin;
  }

  /** Move no more than is needed. If they cannot all fit, the first is shown.
   * @param {XY[]} spots @param {number} covered How much of the top is hidden for now. */
  reveal(spots, covered = 0) {
    const [left, edge, width, whole] = this.room();
    const hidden = Math.min(covered, whole / 2);
    const [top, height] = [edge + hidden, whole - hidden];
    for (const spot of spots.toReversed()) {
      const [x, y] = this.toScreen(spot);
      if (this.shows(spot) && y > top) continue;
      const room = Math.min(CLEARANCE, width / 2, height / 2);
      this.put(spot, [clamp(x, left + room, left + width - room), clamp(y, top + room, top + height - room)]);
    }
  }
}

/** @param {XY[]} spots @param {number} margin @returns {Box} */
export function around(spots, margin = 0) {
  const [xs, ys] = [spots.map(([x]) => x), spots.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}
