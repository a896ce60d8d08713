// The rulebook's pages, with this game's numbers.

import { openBox } from "./boxes.js";
import { ruleLink } from "./cited.js";
import { button, classes, html, svg } from "./dom.js";
import { wholeSheet } from "./ground.js";
import { drawPosition } from "./marks.js";
import { notify } from "./news.js";
import { Pen } from "./pen.js";
import { link } from "./socket.js";

const DIAGRAM_SCALE = 26;

/** @param {Span[]} spans */
function drawText(spans) {
  return spans.map(([text, style, rule]) => (rule ? ruleLink(rule) : html("span", { class: style }, text)));
}

/** @param {Block} block @param {MapSetting} setting */
function drawBlock(block, setting) {
  if (block.block === "table") {
    /** @param {"th" | "td"} tag @param {Span[][]} cells */
    const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, ...drawText(cell))));
    return html("div", { class: "wide", tabindex: 0 }, html("table", {}, row("th", block.header), ...block.rows.map((cells) => row("td", cells))));
  }
  if (block.block === "diagram") {
    const pen = new Pen(DIAGRAM_SCALE, setting.shapes);
    const viewBox = block.sheet.box.map((length) => length * DIAGRAM_SCALE).join(" ");
    const parts = [pen.stamp([0, 0], DIAGRAM_SCALE, wholeSheet(block.sheet)), ...drawPosition(pen, block.counters, block.marks)];
    const picture = svg("svg", { viewBox, class: classes({ board: true, night: block.sheet.night }) }, ...parts);
    return html("figure", {}, picture, html("figcaption", { class: "dim" }, block.caption));
  }
  return html("p", { class: block.block }, block.block === "ruling" && html("i", {}, "Ruling: "), ...drawText(block.text));
}

/** @param {string} name */
async function load(name) {
  const answer = await fetch(`${link}/resource/${name}`).catch(() => null);
  if (answer?.ok) return answer.json();
  notify({ rule: null, reason: "The rulebook could not be fetched from the host. Try again in a moment." });
  return null;
}

/** @param {string} id @param {MapSetting} setting */
export async function openRule(id, setting) {
  /** @type {{title: string, blocks: Block[]} | null} */
  const page = await load(`rules/${id}`);
  if (page) openBox(page.title, ...page.blocks.map((block) => drawBlock(block, setting))).classList.add("book");
}

/** @param {MapSetting} setting */
export async function openContents(setting) {
  /** @type {[string, string][] | null} */
  const pages = await load("rules");
  if (pages) openBox("Rulebook", html("div", { class: "list" }, ...pages.map(([id, title]) => button(title, () => openRule(id, setting)))));
}
