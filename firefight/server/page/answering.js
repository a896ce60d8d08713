// Giving an answer: a choice, a number or a hex. Until the host has it, it is kept on the phone, even across a reload.

import { button, byId, classes, fill, html } from "./dom.js";
import { announce } from "./news.js";
import { link } from "./socket.js";

const UNSENT_KEY = `unsent ${link.slice(-6)}`;
const LONG_CHOICE = 16;
const KEYS = ["1", "2", "3", "4", "5", "−", "⌫", "6", "7", "8", "9", "0", "."];
const PROMPTS = {
  choice: "Tap your answer. Tap a counter to read its card.",
  number: "Enter a number. Tap a counter to read its card.",
  hex: "Tap a hex on the map. Pinch to zoom.",
};

/** @typedef {{question: string, reply: string}} Reply */

export class Answering {
  /** @param {import("./socket.js").Connection} connection @param {() => void} redrawMap */
  constructor(connection, redrawMap) {
    this.connection = connection;
    this.redrawMap = redrawMap;
    /** @type {RoomState} */
    this.state = { name: "" };
    /** A number or a hex that is yet to be sent. */
    this.draft = "";
    this.complaint = "";
    this.timeUp = false;
    /** @type {Reply | null} */
    this.unsent = null;
    const kept = localStorage.getItem(UNSENT_KEY);
    if (kept) this.deliver(JSON.parse(kept));
  }

  /** The question, while it may be answered. */
  get open() {
    return this.state.verdict ? undefined : this.state.question;
  }

  /** The answer that stands, or that will once it arrives. */
  get given() {
    return this.unsent && this.unsent.question === this.open?.id ? this.unsent.reply : this.state.given;
  }

  /** @param {RoomState} state */
  show(state) {
    if (state.question?.id !== this.state.question?.id) this.draft = this.complaint = "";
    this.state = state;
    this.draw();
  }

  /** @param {boolean} timeUp */
  setTimeUp(timeUp) {
    if (timeUp === this.timeUp) return;
    this.timeUp = timeUp;
    this.draw();
  }

  /** Says whether a tap on the map is an answer. @param {string} hex */
  pick(hex) {
    if (this.open?.form !== "hex" || this.timeUp) return false;
    this.draft = hex;
    this.draw();
    this.redrawMap();
    return true;
  }

  /** @returns {Mark[]} */
  marks() {
    const hexes = this.state.question?.form === "hex" ? [this.given, this.open && this.draft] : [];
    return hexes.flatMap((place, isDraft) => (place ? [{ mark: "ring", place, colour: isDraft ? "white" : "light" }] : []));
  }

  /** @param {string} reply */
  give(reply) {
    if (this.open && reply && !this.timeUp) this.deliver({ question: this.open.id, reply });
  }

  /** @param {Reply} reply */
  async deliver(reply) {
    this.unsent = reply;
    this.draft = this.complaint = "";
    localStorage.setItem(UNSENT_KEY, JSON.stringify(reply));
    this.draw();
    const { refused } = await this.connection.send({ type: "act", stamp: "", body: { do: "reply", ...reply } });
    if (this.unsent !== reply) return;
    this.unsent = null;
    localStorage.removeItem(UNSENT_KEY);
    if (refused && this.open?.id === reply.question) this.complaint = refused.reason;
    else if (refused) announce("late", "warn", `Your answer, ${reply.reply}, was not counted. ${refused.reason}`);
    this.draw();
    this.redrawMap();
  }

  status() {
    const { given, draft } = this;
    if (this.complaint) return this.complaint;
    if (this.unsent) return `Sending ${this.unsent.reply}…`;
    const stands = given ? `Sent: ${given}.` : this.state.answered && "The trainer has your answer.";
    if (this.timeUp) return `Time is up. ${stands || ""}`;
    if (draft && draft !== given) return `${stands || ""} Press Send to answer ${draft}.`;
    return stands ? `${stands} You may change it until Reveal.` : PROMPTS[this.open?.form ?? "choice"];
  }

  draw() {
    const question = this.open;
    if (!question) return;
    const status = html("p", { class: classes({ sent: true, warn: this.complaint || this.timeUp }), role: "status" }, this.status());
    const controls = { choice: () => [this.choices(question)], number: () => this.keypad(status), hex: () => [this.sendButton()] };
    fill(byId("panel"), status, ...controls[question.form]());
    for (const control of byId("panel").querySelectorAll("button, input")) control.toggleAttribute("disabled", this.timeUp || control.hasAttribute("disabled"));
  }

  /** @param {Asked} question */
  choices({ choices }) {
    const buttons = choices.map((choice) => {
      const made = button(choice, () => this.give(choice));
      if (choice === this.given) made.setAttribute("aria-pressed", "true");
      return made;
    });
    return html("div", { class: classes({ choices: true, long: choices.some((choice) => choice.length > LONG_CHOICE) }) }, ...buttons);
  }

  sendButton() {
    const send = button(this.draft ? `Send ${this.draft}` : "Send", () => this.give(this.draft), "primary");
    send.disabled = !this.draft;
    return send;
  }

  /** A phone's own keyboard would cover the map, and some have no minus. @param {HTMLElement} status */
  keypad(status) {
    const input = html("input", { "aria-label": "Your answer", inputmode: "none", maxlength: 8, autocomplete: "off", value: this.draft });
    /** @param {string} text */
    const enter = (text) => {
      input.value = this.draft = text.slice(0, input.maxLength);
      this.complaint = "";
      status.className = "sent";
      status.textContent = this.status();
    };
    input.addEventListener("input", () => enter(input.value));
    const form = html("form", {}, input, html("button", { class: "primary" }, "Send"));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.give(this.draft.trim());
    });
    const keys = KEYS.map((key) => button(key, () => enter(key === "⌫" ? this.draft.slice(0, -1) : this.draft + key)));
    return [form, html("div", { class: "keys" }, ...keys)];
  }
}
