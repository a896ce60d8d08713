// A card: a sum or an explanation from the host. A folded panel shows only the parts that are not `detail`.

import { cited, ruleLink } from "./cited.js";
import { classes, html } from "./dom.js";

/** @param {Card["chances"]} chances */
function drawChances(chances) {
  const parts = chances.map(({ label, share, text, colour }) => {
    const part = html("span", { class: `result-${colour}` }, share > 0.17 ? `${label} ${text}` : share > 0.07 && label);
    part.style.width = `${100 * share}%`;
    return part;
  });
  const words = chances.map(({ label, text }) => `${label}\u00a0${text}`).join(" · ");
  return [html("div", { class: "chances", role: "img", "aria-label": words }, ...parts), html("p", { class: "detail" }, words)];
}

/** @param {Card["spreads"][number]} spread */
function drawSpread({ label, bars }) {
  const tallest = Math.max(...bars.map(([chance]) => chance));
  const columns = bars.flatMap(([chance, text], number) => {
    const bar = html("i");
    bar.style.height = `${(24 * chance) / tallest}px`;
    return chance < 0.005 ? [] : [html("span", {}, text, bar, String(number))];
  });
  return html("div", { class: "spread detail" }, html("b", {}, label), ...columns);
}

/** @param {Card["dice"][number]} handful */
function drawDice({ label, rolled }) {
  return html("p", { class: "dice" }, label, ...rolled.map(([number, hit]) => html("b", { class: classes({ hit }) }, String(number))));
}

/** @param {string[]} cells */
function drawCells(cells) {
  return html("tr", {}, ...cells.map((cell) => (cells.length > 1 ? html("td", {}, cell) : html("th", { colspan: 99 }, cell))));
}

/** @param {Card} card */
export function drawCard(card) {
  const brief = !card.chances.length && !card.subtitle;
  const mainRow = Math.max(0, card.rows.findLastIndex((row) => row[3]));
  const rows = card.rows.map(([label, value, rule, total], number) => {
    const kept = brief && number === mainRow;
    return html("div", { class: classes({ row: true, total, detail: !kept }) }, html("span", {}, label), ruleLink(rule), html("b", {}, value));
  });
  const notes = card.notes.map(([text, warning, rule], number) =>
    html("p", { class: classes({ warn: warning, dim: !warning, detail: !warning && !(brief && !rows.length && number === 0) }) }, ...cited(text), " ", ruleLink(rule)));
  return html(
    "article",
    { class: "card" },
    html("h3", {}, card.title),
    card.subtitle && html("p", { class: "dim" }, card.subtitle),
    ...rows,
    ...(card.chances.length ? drawChances(card.chances) : []),
    ...card.spreads.map(drawSpread),
    ...card.dice.map(drawDice),
    ...notes,
    ...(card.table.length ? [html("table", { class: "detail" }, ...card.table.map(drawCells))] : []),
  );
}
