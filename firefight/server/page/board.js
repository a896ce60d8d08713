// A question's map. Each question has another, so the map is made afresh.

import { openBox } from "./boxes.js";
import { drawCard } from "./cards.js";
import { rulebook } from "./cited.js";
import { byId, svg } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { MapView } from "./map.js";
import { openRule } from "./rulebook.js";

export class Board {
  /** @param {import("./socket.js").Connection} connection @param {(hex: string) => boolean} pick Says if the tap was an answer. */
  constructor(connection, pick) {
    this.connection = connection;
    this.pick = pick;
    /** @type {MapView | null} */
    this.map = null;
    /** @type {Asked | undefined} */
    this.question = undefined;
    /** The size of the room that the map was last fitted to. */
    this.fitted = "";
    new ResizeObserver(() => this.frame()).observe(byId("map").parentElement ?? document.body);
  }

  /** @param {Asked | undefined} question @param {Mark[]} marks The player's own. */
  show(question, marks) {
    if (question?.id !== this.question?.id) this.replaceMap(question);
    this.question = question;
    if (question) this.map?.show(question.counters, [...question.marks, ...marks]);
    this.frame();
  }

  /** @param {Asked | undefined} question */
  replaceMap(question) {
    for (const box of document.querySelectorAll("dialog")) box.close();
    byId("map").replaceWith(svg("svg", { id: "map", class: "board", role: "img", "aria-label": "The map", hidden: question ? undefined : "" }));
    this.map = question ? new MapView(question.setting) : null;
    this.fitted = "";
    if (!(question && this.map)) return;
    rulebook.ids = question.setting.rules;
    rulebook.open = (id) => openRule(id, question.setting);
    watchGestures(this.map.element, this.map.camera, { tap: (spot) => this.tap(spot), hover: () => {}, back: () => {} });
  }

  frame() {
    const { map, question } = this;
    if (!(map && question) || this.fitted === String(map.room())) return;
    this.fitted = String(map.room());
    map.showAll(question.focus);
  }

  /** @param {XY} spot */
  async tap(spot) {
    const point = this.map?.pointAt(spot);
    if (!point || this.pick(point.hex)) return;
    const { cards } = await this.connection.ask({ hex: point.hex, unit: point.unit });
    if (cards?.length) openBox(point.unit ?? `Hex ${point.hex}`, ...cards.toReversed().map(drawCard));
  }
}
