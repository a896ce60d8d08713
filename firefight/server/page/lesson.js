// A drill on the game's page: the task or the verdict under the top bar, and Hint and Again in place of Log and Chat.

import { cited, ruleLink } from "./cited.js";
import { button, byId, fill, html } from "./dom.js";

/** @param {Lesson} lesson @param {import("./choosing.js").Choosing} choosing */
export function drawLesson({ word, tone, lines, rule, hints }, choosing) {
  const strip = byId("lesson");
  Object.assign(strip, { hidden: false, className: tone });
  const [first, ...rest] = lines;
  fill(strip, html("p", {}, html("b", {}, `${word}: `), ...cited(first), " ", ruleLink(rule)), ...rest.map((line) => html("p", { class: "italic" }, ...cited(line))));
  strip.scrollTop = rest.length ? strip.scrollHeight : 0;

  const again = { label: "Start again", act: { do: "again" }, primary: true };
  const box = { title: "Start again?", text: "A try that you have begun then counts as a miss.", buttons: [again] };
  byId("open-chat").hidden = byId("open-log").hidden = true;
  fill(
    byId("aids"),
    hints && button("Hint", () => choosing.press({ label: "Hint", act: { do: "hint" } })),
    button("Again", () => choosing.press(tone ? again : { label: "Again", box }), tone === "wrong" ? "primary" : undefined),
  );
}
