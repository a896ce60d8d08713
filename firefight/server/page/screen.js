// The whole screen, once the host has said which game this is.

import { drawBar } from "./bar.js";
import { Chat } from "./chat.js";
import { Choosing } from "./choosing.js";
import { rulebook } from "./cited.js";
import { Controls } from "./controls.js";
import { byId, fill, html } from "./dom.js";
import { drawLesson } from "./lesson.js";
import { Log } from "./log.js";
import { MapView } from "./map.js";
import { openBriefing, openMenu, openResult } from "./menu.js";
import { drawButton } from "./panel.js";
import { openRule } from "./rulebook.js";

export class Screen {
  /** @param {import("./socket.js").Connection} connection @param {Setting} setting @param {string} audience */
  constructor(connection, setting, audience) {
    this.setting = setting;
    this.audience = audience;
    this.map = new MapView(setting);
    this.choosing = new Choosing(connection, (panel, settled) => this.showPanel(panel, settled));
    this.controls = new Controls(this.map, this.choosing);
    this.log = new Log(connection, this.map, audience);
    this.chat = new Chat(connection, setting, audience);
    /** @type {State | null} */
    this.state = null;
    /** @type {Presence | null} */
    this.presence = null;
    this.framed = false;
    this.positionIsNew = false;
    rulebook.ids = setting.rules;
    rulebook.open = (id) => openRule(id, setting);
    byId("open-log").addEventListener("click", () => this.log.open());
    byId("open-chat").addEventListener("click", () => this.chat.open());
    byId("open-menu").addEventListener("click", () => this.state && openMenu(this.choosing, setting, this.state));
  }

  /** @param {State} state @param {string} stamp @param {boolean} returning It is the first since connecting. */
  showState(state, stamp, returning) {
    const before = this.state;
    this.state = state;
    drawBar(state.bar, this.setting, this.presence);
    if (stamp !== this.choosing.stamp) {
      this.positionIsNew = true;
      this.map.show(state.counters, state.marks);
    }
    if (state.lesson) drawLesson(state.lesson, this.choosing);
    if (state.lesson?.attempt !== before?.lesson?.attempt || state.lesson?.tone !== before?.lesson?.tone) this.framed = false;
    if (this.log.seen === Infinity && !state.result && !state.lesson) openBriefing(this.setting);
    // A blind game's end adds what was spotted to a spectator's log, so old lines get new numbers. They are not news.
    if (state.retold) this.log.seen = Infinity;
    this.log.update(state.log, returning);
    this.showRequest(state.request);
    this.choosing.positionChanged(stamp);
    if (state.result && !before?.result) openResult(state.result, this.choosing);
  }

  /** @param {Presence} presence */
  showPresence(presence) {
    this.presence = presence;
    if (this.state) drawBar(this.state.bar, this.setting, presence);
  }

  /** @param {Question | null} request */
  showRequest(request) {
    const element = byId("request");
    element.hidden = !request;
    if (!request) return;
    const buttons = request.buttons.map((each) => drawButton(each, () => this.choosing.press(each)));
    fill(element, html("p", {}, html("b", {}, request.title), " ", request.text), html("div", { class: "buttons" }, ...buttons));
  }

  /** @param {Panel} panel @param {boolean} settled It is no mere preview under the mouse. */
  showPanel(panel, settled) {
    const { state, map, controls } = this;
    if (!state) return;
    if (!this.framed && state.lesson) map.showAll([...state.counters.map(({ hex }) => hex), ...state.lesson.focus]);
    else if (!this.framed) map.open(state.counters.filter((counter) => counter.side === this.audience));
    this.framed = true;
    const { counters, marks } = panel.position ?? state;
    map.show(counters, [...marks, ...panel.marks]);
    if (!settled) return;
    byId("next").hidden = !panel.stops.length;
    if (this.positionIsNew) map.revealAny(panel.stops.map((stop) => stop.hex));
    this.positionIsNew = false;
    map.reveal(panel.focus);
    if (controls.point && !panel.aimed) this.choosing.hover(controls.point);
  }
}
