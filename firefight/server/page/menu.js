// The menu, and the boxes that it opens.

import { lineToType, openBox } from "./boxes.js";
import { drawCard } from "./cards.js";
import { cited } from "./cited.js";
import { button, byId, html } from "./dom.js";
import { drawButton } from "./panel.js";
import { openContents } from "./rulebook.js";

/** @typedef {import("./choosing.js").Choosing} Choosing */

const HELP = [
  "By touch: drag to pan and pinch to zoom. Tap a counter to select it. Tap a hex or an enemy to see what would happen, and tap it again to confirm. More shows the whole sum.",
  "By mouse: drag to pan and use the wheel to zoom. Point to see what would happen, and click to confirm. The right button goes back.",
  "By keyboard: the arrows move a cursor on the map, and Enter picks what is under it. N finds the next unit or target. 1 to 6 set a facing or pick a hexside, from 1 for north. + and − zoom, 0 shows the whole map, and Esc goes back. Each button shows its key, and Tab reaches them all.",
  "Every rule id opens the rulebook. A line of the log opens its dice, or shows its place.",
  "The host holds the game and rolls the dice, so you can close this page and come back by the same link. Anyone who has the link can play your side, and whoever runs the host could read its save.",
];

/** @param {string[]} texts */
function paragraphs(texts) {
  return texts.map((text) => html("p", {}, ...cited(text)));
}

/** @param {Setting} setting */
export function openBriefing(setting) {
  openBox(setting.name, ...paragraphs(setting.briefing));
}

/** @param {NonNullable<State["result"]>} result @param {Choosing} choosing */
export function openResult({ verdict, side, cards, review }, choosing) {
  const reviewing = html("div", { class: "buttons" }, drawButton(review, () => {
    box.close();
    choosing.press(review);
  }));
  const box = openBox("The result", html("p", { class: `verdict ${side ?? ""}` }, verdict), reviewing, ...cards.map(drawCard));
}

/** @param {Choosing} choosing */
async function openRoster(choosing) {
  /** @type {{groups?: {title: string, units: (Button & {text: string})[]}[]}} */
  const { groups = [] } = await choosing.connection.ask({ ask: "roster" });
  const box = openBox("Roster", ...groups.flatMap(({ title, units }) => {
    const rows = units.map((unit) => {
      const row = drawButton(unit, () => {
        box.close();
        choosing.press(unit);
      });
      row.append(html("span", { class: "dim" }, unit.text));
      return row;
    });
    return [html("h4", {}, title), html("div", { class: "list" }, ...rows)];
  }));
}

/** @param {Choosing} choosing */
async function openTerrainKey(choosing) {
  const { cards = [] } = await choosing.connection.ask({ ask: "terrain" });
  openBox("Terrain key", ...cards.map(drawCard));
}

/** @param {Choosing} choosing */
function openOrderLine(choosing) {
  const form = lineToType("An order", "Give", async (text) => {
    const refusal = await choosing.act({ do: "give", orders: [text] });
    if (!refusal) box.close();
    return refusal?.reason;
  });
  const box = openBox("Type an order", html("p", { class: "dim" }, "Write it as in a scenario or a save."), form);
  box.classList.add("high");
  form.querySelector("input")?.focus();
}

/** @param {Choosing} choosing @param {Setting} setting @param {State} state */
export async function openMenu(choosing, setting, { bar, result, lesson }) {
  /** @type {{buttons?: Button[]}} */
  const { buttons = [] } = await choosing.connection.ask({ ask: "menu", choice: choosing.panel?.choice });
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    box.close();
    action();
  };
  const box = openBox(setting.name, html("p", { class: "dim" }, `${bar.turn} · ${bar.score}`), html(
    "div",
    { class: "list" },
    result && button("The result", closing(() => openResult(result, choosing))),
    lesson && button("Log", closing(() => byId("open-log").click())),
    button(lesson ? "The task" : "Briefing", closing(() => openBriefing(setting))),
    button("Roster", closing(() => openRoster(choosing))),
    ...buttons.map((each) => drawButton(each, closing(() => choosing.press(each)))),
    bar.yours && button("Type an order", closing(() => openOrderLine(choosing))),
    button("Terrain key", closing(() => openTerrainKey(choosing))),
    button("Rulebook", closing(() => openContents(setting))),
    button("Help", closing(() => openBox("Help", ...paragraphs(HELP)))),
  ));
}
