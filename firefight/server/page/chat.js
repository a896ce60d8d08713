// Short lines between the players.

import { lineToType, openBox } from "./boxes.js";
import { byId, fill, html } from "./dom.js";
import { announce } from "./news.js";

export class Chat {
  /** @param {import("./socket.js").Connection} connection @param {Setting} setting @param {string} audience */
  constructor(connection, setting, audience) {
    this.connection = connection;
    this.titles = setting.titles;
    this.audience = audience;
    this.list = html("div", { class: "chat" });
  }

  /** @param {ChatLine[]} lines @param {boolean} all These are all the lines so far, as on connecting. */
  add(lines, all) {
    const known = this.list.childElementCount;
    if (all) fill(this.list);
    this.list.append(...lines.map(({ from, text }) => html("p", { class: `line ${from}` }, html("b", {}, `${this.titles[from]}: `), text)));
    this.list.scrollTop = this.list.scrollHeight;
    const last = lines.at(-1);
    if (!last || this.list.isConnected || last.from === this.audience || this.list.childElementCount === known) return;
    byId("open-chat").classList.add("unread");
    if (!all) announce("chat", `line ${last.from}`, `${this.titles[last.from]}: ${last.text}`);
  }

  open() {
    byId("open-chat").classList.remove("unread");
    const form = lineToType("A short line", "Send", async (text) => (await this.connection.send({ type: "chat", text })).refused?.reason);
    const note = html("p", { class: "dim" }, "Both players and any spectators can read this.");
    openBox("Chat", note, this.list, this.audience in this.titles && form).classList.add("high");
    this.list.scrollTop = this.list.scrollHeight;
    form.querySelector("input")?.focus();
  }
}
