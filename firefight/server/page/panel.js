// The panel: the hint, the cards and the buttons that the host offers.

import { drawCard } from "./cards.js";
import { cited } from "./cited.js";
import { button, byId, classes, fill, html } from "./dom.js";

const fingers = matchMedia("(pointer: coarse)");

/** The host's hints are written for a mouse. @param {string} text */
export function forThisDevice(text) {
  if (!fingers.matches) return text;
  return text
    .replace(/ \(or Tab and Enter\)| Esc goes back\.|, or press 1 to 6,/g, "")
    .replace(/\b(Click|Point)\b/g, "Tap")
    .replace(/\bclick\b/g, "tap");
}

/** @param {Button} offered @param {(button: Button) => unknown} press */
export function drawButton(offered, press) {
  const made = button(offered.label, () => press(offered), classes({ primary: offered.primary }));
  made.disabled = Boolean(offered.disabled);
  if (offered.chosen) made.setAttribute("aria-pressed", "true");
  if (offered.key) {
    made.title = `Key: ${offered.key}`;
    made.append(html("kbd", { "aria-hidden": "true" }, offered.key));
  }
  return made;
}

/** @param {Panel} panel @param {(button: Button) => unknown} press */
export function drawPanel(panel, press) {
  const element = byId("panel");
  const hadFocus = Boolean(document.activeElement?.closest("#panel, #switches"));
  /** @param {string} name @param {Button[]} buttons */
  const row = (name, buttons) => buttons.length > 0 && html("div", { class: `buttons ${name}` }, ...buttons.map((each) => drawButton(each, press)));
  const unfolded = () => element.classList.contains("unfolded");
  const fold = button(unfolded() ? "Less" : "More", () => {
    element.classList.toggle("unfolded");
    fold.textContent = unfolded() ? "Less" : "More";
  }, "fold");
  const back = panel.back ? [{ label: "Back", key: "Esc", choice: panel.back }] : [];
  fill(
    element,
    panel.hint && html("p", { class: classes({ hint: true, spare: panel.aimed }) }, ...cited(forThisDevice(panel.hint))),
    panel.cards.length > 0 && html("div", { class: "cards" }, html("div", {}, ...panel.cards.map(drawCard)), fold),
    row("dial", panel.dial),
    row("tools", panel.buttons),
    row("endings", [...back, ...panel.endings, ...(panel.confirm ? [panel.confirm] : [])]),
  );
  fill(byId("switches"), ...panel.switches.map((each) => drawButton(each, press)));
  if (hadFocus) byId("map").focus();
}
