// Putting an order together. The host says what each tap and button means, and the page only keeps the choice so far.

import { openBox } from "./boxes.js";
import { cited } from "./cited.js";
import { byId, html } from "./dom.js";
import { notify } from "./news.js";
import { drawButton, drawPanel } from "./panel.js";

const HOVER_PAUSE = 50;
const DOUBLE_TAP = 300;
const WORK_PAUSE = 20;

export class Choosing {
  /** @param {import("./socket.js").Connection} connection @param {(panel: Panel, settled: boolean) => void} onPanel */
  constructor(connection, onPanel) {
    this.connection = connection;
    this.onPanel = onPanel;
    /** @type {Panel | null} */
    this.panel = null;
    /** The position that the host last sent, and the one that the panel was made for. */
    this.stamp = this.panelStamp = "";
    this.acting = false;
    this.requests = 0;
    this.hoverTimer = this.guardTimer = 0;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  /** One thing at a time, so that a quick second tap sees what the first did. @param {() => Promise<unknown>} job */
  inTurn(job) {
    const { stamp } = this;
    this.requests += 1;
    this.queue = this.queue.then(() => stamp === this.stamp && job()).catch(reportError);
  }

  /** @param {string} stamp */
  positionChanged(stamp) {
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    for (const box of document.querySelectorAll("dialog.question")) /** @type {HTMLDialogElement} */ (box).close();
    this.inTurn(async () => this.panelStamp !== stamp && this.choose({}));
  }

  /** @param {Choice} choice @param {Point} [point] */
  async choose(choice, point) {
    const reply = await this.connection.ask({ ask: "panel", choice, point });
    if (reply.refused) {
      notify(reply.refused);
      return;
    }
    const canEnd = reply.endings.length && !this.panel?.endings.length;
    if (canEnd || this.panelStamp !== this.stamp) this.guardEndings();
    this.panel = reply;
    this.panelStamp = this.stamp;
    this.show(reply, true);
    if (reply.working) setTimeout(() => this.panel === reply && this.press({ label: "", choice: reply.choice }), WORK_PAUSE);
  }

  /** A double tap must not pass with the button that its first tap brings up. */
  guardEndings() {
    byId("panel").classList.add("fresh");
    clearTimeout(this.guardTimer);
    this.guardTimer = setTimeout(() => byId("panel").classList.remove("fresh"), DOUBLE_TAP);
  }

  /** @param {Panel} panel @param {boolean} settled */
  show(panel, settled) {
    drawPanel(panel, (pressed) => this.press(pressed));
    this.onPanel(panel, settled);
  }

  /** A finger's first tap previews and its second confirms. A mouse has previewed already.
   * @param {Point} point @param {boolean} sure */
  tap(point, sure) {
    if (this.acting) return;
    // Only a preview that was on the screen as the finger came down can be confirmed.
    const [seen, stamp] = [this.panel, this.panelStamp];
    this.inTurn(async () => {
      const before = this.panel;
      await this.choose(before?.choice ?? {}, point);
      const confirm = this.panel !== before && this.panel?.aimed && stamp === this.stamp && this.panel.confirm;
      const again = seen?.aimed && JSON.stringify(seen.confirm) === JSON.stringify(confirm);
      if (confirm && (sure || again)) await this.carryOut(confirm);
    });
  }

  /** Show what a click would do, and choose nothing. @param {Point | null} point */
  hover(point) {
    clearTimeout(this.hoverTimer);
    const request = ++this.requests;
    this.hoverTimer = setTimeout(async () => {
      await this.queue;
      const { panel } = this;
      if (!panel || request !== this.requests) return;
      const seen = point ? await this.connection.ask({ ask: "panel", choice: panel.choice, point, hover: true }) : panel;
      if (request === this.requests && !seen.refused) this.show({ ...panel, cards: seen.cards, marks: seen.marks }, false);
    }, HOVER_PAUSE);
  }

  /** @param {Button} pressed */
  press(pressed) {
    if (!pressed.disabled && !this.acting) this.inTurn(() => this.carryOut(pressed));
  }

  back() {
    if (this.panel?.back) this.press({ label: "Back", choice: this.panel.back });
  }

  /** @param {Button} pressed */
  async carryOut({ box, act, choice, point }) {
    if (box) {
      this.ask(box);
      return;
    }
    const refusal = act && (await this.act(act));
    if (refusal) notify(refusal);
    else if (point) await this.choose(this.panel?.choice ?? {}, point);
    else if (choice || act) await this.choose(choice ?? {});
  }

  /** @param {object} body @returns {Promise<Refusal | undefined>} */
  async act(body) {
    this.acting = true;
    byId("panel").setAttribute("aria-busy", "true");
    const reply = await this.connection.send({ type: "act", stamp: this.panelStamp, body });
    byId("panel").removeAttribute("aria-busy");
    this.acting = false;
    return reply.refused;
  }

  /** @param {Question} question */
  ask({ title, text, buttons }) {
    const choices = buttons.map((each) => drawButton(each, () => {
      box.close();
      this.press(each);
    }));
    const box = openBox(title, html("p", {}, ...cited(text)), html("div", { class: "buttons" }, ...choices));
    box.classList.add("question");
  }
}
