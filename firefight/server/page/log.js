// The log. The state holds only its end, and the rest is asked for.

import { openBox } from "./boxes.js";
import { drawCard } from "./cards.js";
import { ruleLink } from "./cited.js";
import { button, byId, classes, fill, html } from "./dom.js";
import { announce } from "./news.js";
import { link } from "./socket.js";

const MOST_ANNOUNCED = 3;

/** Each phase stays under its heading. @param {Line[]} lines */
function newestFirst(lines) {
  /** @type {Line[]} */
  const ordered = [];
  for (const line of lines) {
    ordered.splice(!line.heading && ordered[0]?.heading ? 1 : 0, 0, line);
  }
  return ordered;
}

export class Log {
  /** @param {import("./socket.js").Connection} connection @param {import("./map.js").MapView} map @param {string} audience */
  constructor(connection, map, audience) {
    this.connection = connection;
    this.map = map;
    this.audience = audience;
    /** @type {Line[]} */
    this.lines = [];
    // The end of the link tells one seat from another, and is too short to be used as one.
    this.seenKey = `seen ${link.slice(-6)}${map.setting.edition}`;
    /** The number of the last line that was on the screen. */
    this.seen = Number(localStorage.getItem(this.seenKey) ?? Infinity);
    /** @type {HTMLDialogElement | null} */
    this.missed = null;
    document.addEventListener("visibilitychange", () => this.update(this.lines, true));
  }

  /** @param {Line[]} lines @param {boolean} returning The player has been away. */
  update(lines, returning) {
    const known = new Map(this.lines.map((line) => [line.number, line.text]));
    const fresh = lines.filter((line) => line.number > this.seen || (line.number === this.seen && known.size && known.get(line.number) !== line.text));
    this.lines = lines;
    fill(byId("recent"), ...this.draw(newestFirst(lines)));
    if (document.hidden) return;
    const news = fresh.filter((line) => !line.routine && !line.heading);
    const theirs = news.filter((line) => line.side !== this.audience);
    if (returning && news.length) this.showMissed(this.seen + 1);
    else this.tell(news, theirs);
    this.seen = lines.at(-1)?.number ?? -1;
    localStorage.setItem(this.seenKey, String(this.seen));
  }

  /** @param {Line[]} news @param {Line[]} theirs */
  tell(news, theirs) {
    for (const line of news.filter((each) => each.working || theirs.includes(each))) this.map.flash(line);
    const told = news.filter((line) => theirs.includes(line) || !["step", "turn"].includes(line.cue ?? ""));
    for (const line of told.slice(-MOST_ANNOUNCED)) announce(String(line.number), `line ${line.side ?? ""}`, line.text);
    if (told.length > MOST_ANNOUNCED) byId("open-log").classList.add("unread");
    const place = theirs.findLast((line) => line.at)?.at;
    if (place) this.map.revealNews(place);
  }

  /** @param {number} first */
  async showMissed(first) {
    const { lines } = await this.connection.ask({ ask: "log", first });
    if (!lines) return;
    const earlier = lines[0]?.number > first && html("p", { class: "dim" }, "The log has what came before this.");
    this.missed?.close();
    this.missed = openBox("While you were away", earlier, ...this.draw(lines));
  }

  open() {
    byId("open-log").classList.remove("unread");
    let before = this.lines[0]?.number ?? 0;
    const earlier = button("Earlier", async () => {
      earlier.disabled = true;
      const { lines = [] } = await this.connection.ask({ ask: "log", before });
      earlier.before(...this.draw(newestFirst(lines)));
      before = lines[0]?.number ?? before;
      earlier.hidden = before === 0;
      earlier.disabled = false;
    });
    openBox("Log, newest first", ...this.draw(newestFirst(this.lines)), before > 0 && earlier);
  }

  /** @param {Line[]} lines */
  draw(lines) {
    return lines.map((line) => {
      if (line.heading) return html("h4", {}, line.text);
      const style = classes({ line: true, [line.side ?? "neither"]: true, dim: line.routine });
      const words = line.working || line.at ? button(line.text, () => this.explain(line), "words") : html("span", {}, line.text);
      return html("div", { class: style }, words, ruleLink(line.rule));
    });
  }

  /** Its dice and working if it has any, and its place on the map. @param {Line} line */
  async explain(line) {
    if (line.at) this.map.reveal([line.at]);
    this.map.flash(line);
    if (!line.working) {
      for (const box of document.querySelectorAll("dialog")) box.close();
      return;
    }
    const { card } = await this.connection.ask({ ask: "working", line: line.number });
    if (card) openBox("The working", html("p", {}, line.text), drawCard(card));
  }
}
