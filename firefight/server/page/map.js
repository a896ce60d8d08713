// The map on the screen: the ground, the position over it, and what lies under a finger.

import { BUTTONS, Camera, around } from "./camera.js";
import { layOut } from "./counters.js";
import { byId, fill, svg } from "./dom.js";
import { Ground } from "./ground.js";
import { centre, distance, pointAt } from "./hexes.js";
import { drawPosition } from "./marks.js";
import { Pen, star } from "./pen.js";

/** A hex is then 45 pixels high, which a thumb can hit. */
export const THUMB_SCALE = 26;
const CLOSE_ENOUGH = 32;
const MARGIN = 1.4;
const EFFECT_LASTS = 4000;

export class MapView {
  /** @param {MapSetting} setting */
  constructor(setting) {
    this.setting = setting;
    this.element = byId("map");
    this.ground = new Ground(setting);
    this.position = svg("g");
    this.effects = svg("g");
    this.overlay = svg("g", {}, this.position, this.effects);
    this.camera = new Camera(setting.sheet.box, () => this.room(), () => this.follow());
    this.pen = new Pen(0, setting.shapes);
    /** @type {Counter[]} */
    this.counters = [];
    /** @type {Mark[]} */
    this.marks = [];
    /** The keyboard's cursor. @type {string | null} */
    this.cursor = null;
    this.frame = 0;
    this.element.classList.toggle("night", setting.sheet.night);
    fill(this.element, this.ground.element, this.overlay);
    new ResizeObserver(() => this.follow()).observe(this.element);
  }

  /** On a phone the panel lies over the foot of the map, so that the map never shifts between two taps. @returns {Box} */
  room() {
    const [map, panel] = [this.element, byId("panel")].map((element) => element.getBoundingClientRect());
    return [0, 0, map.width, panel.left < map.right - 1 ? Math.max(100, panel.top - map.top) : map.height];
  }

  follow() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => {
      const { camera, element } = this;
      this.ground.follow(camera, [element.clientWidth, element.clientHeight]);
      this.overlay.setAttribute("transform", `translate(${camera.x} ${camera.y})`);
      if (this.pen.scale !== camera.scale) this.draw();
    });
  }

  /** @param {Counter[]} counters @param {Mark[]} marks */
  show(counters, marks) {
    this.counters = counters;
    this.marks = [...this.setting.marks, ...marks];
    this.draw();
  }

  draw() {
    if (this.pen.scale !== this.camera.scale) fill(this.effects);
    this.pen = new Pen(this.camera.scale, this.setting.shapes);
    fill(this.position, ...drawPosition(this.pen, this.counters, this.marks), this.cursor && this.pen.ring(this.cursor, "white"));
  }

  /** The whole sheet if its hexes are then large enough, and otherwise these counters. @param {Counter[]} own */
  open(own) {
    const { camera, setting } = this;
    const least = matchMedia("(pointer: coarse)").matches ? THUMB_SCALE : 15;
    if (!own.length || camera.fitting(setting.sheet.box) >= least) {
      camera.frame(setting.sheet.box);
      return;
    }
    const spots = own.map((counter) => centre(counter.hex));
    camera.frame(around(spots), THUMB_SCALE);
    if (!spots.some((spot) => camera.shows(spot))) camera.put(spots[0]);
  }

  /** As close as shows all these places, or with none the whole sheet. @param {string[]} places */
  showAll(places) {
    const { camera } = this;
    const box = places.length ? around(places.map(centre), MARGIN) : camera.sheet;
    const covered = document.getElementById("map-buttons") ? BUTTONS : 0;
    const scale = Math.min(CLOSE_ENOUGH, camera.fitting(box), (this.room()[2] - covered) / box[2]);
    camera.frame(!covered && camera.fitting(camera.sheet) >= scale ? camera.sheet : box, scale);
    camera.pan(-covered / 2, 0);
  }

  /** @param {string[]} places */
  reveal(places) {
    if (places.length) this.camera.reveal(places.map(centre));
  }

  /** Clear of the notices that tell of it, unless that would push part of a whole sheet out of sight. @param {string} place */
  revealNews(place) {
    const { camera } = this;
    const [map, news] = [this.element, byId("news")].map((element) => element.getBoundingClientRect());
    const cropped = camera.scale > 1.01 * camera.fitting(camera.sheet);
    this.reveal([place]);
    const under = news.height && map.left + camera.toScreen(centre(place))[0] < news.right;
    if (cropped && under) camera.reveal([centre(place)], news.bottom - map.top + camera.scale);
  }

  /** Move to the first, unless one is already in sight. @param {string[]} places */
  revealAny(places) {
    if (!places.some((place) => this.camera.shows(centre(place)))) this.reveal(places.slice(0, 1));
  }

  /** A counter that overhangs its hex still counts. @param {XY} spot On the screen. @returns {Point | null} */
  pointAt(spot) {
    const { camera } = this;
    const point = pointAt(camera.toWorld(spot), this.setting.sheet);
    /** @type {XY} */
    const on = [spot[0] - camera.x, spot[1] - camera.y];
    const [nearest] = layOut(this.pen, this.counters)
      .filter(({ counter, at, size }) => counter.hex === point?.hex || distance(at, on) < size / 2)
      .sort((one, other) => distance(one.at, on) - distance(other.at, on));
    return point && nearest ? { ...point, hex: nearest.counter.hex, unit: nearest.counter.id } : point;
  }

  /** Mark for a moment where a line of the log happened. @param {Line} line */
  flash({ cue, at, origin, side }) {
    if (!at) return;
    const { pen } = this;
    const burst = ["shot", "hit", "shell", "loss"].includes(cue ?? "");
    const stars = ["warning", "light", "white"].map((colour, layer) =>
      pen.stamp(pen.at(at), pen.weight(0.9, 18) * (1 - 0.3 * layer), svg("path", { class: `solid ${colour}`, d: star(10, 0.55) })));
    const effect = svg(
      "g",
      { class: "fading" },
      origin && pen.stroke(pen.path([[centre(origin), centre(at)]]), burst ? "warning" : (side ?? "light"), 3, !burst),
      burst ? svg("g", { class: "burst" }, ...stars) : pen.ring(at, side ?? "light"),
    );
    this.effects.append(effect);
    setTimeout(() => effect.remove(), EFFECT_LASTS);
  }
}
