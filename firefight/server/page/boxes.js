// Boxes that open over the game.

import { button, html } from "./dom.js";

/** @param {string} title @param {import("./dom.js").Child[]} content */
export function openBox(title, ...content) {
  /** @type {HTMLElement} */
  const heading = html("header", {}, html("h2", {}, title), button("Close", () => box.close()));
  const box = html("dialog", { "aria-label": title }, heading, html("div", { class: "content" }, ...content));
  box.addEventListener("close", () => box.remove());
  box.addEventListener("click", (event) => {
    if (event.target === box) box.close();
  });
  document.body.append(box);
  box.showModal();
  return box;
}

/** A line to type in. It is cleared if `submit` returns no complaint.
 * @param {string} label @param {string} verb @param {(text: string) => Promise<string | undefined>} submit */
export function lineToType(label, verb, submit) {
  const input = html("input", { "aria-label": label, placeholder: label, maxlength: 200, autocomplete: "off", enterkeyhint: "send" });
  const complaint = html("p", { class: "warn", role: "alert" });
  const form = html("form", {}, input, html("button", { class: "primary" }, verb), complaint);
  let sending = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sending || !input.value.trim()) return;
    sending = true;
    complaint.textContent = (await submit(input.value)) ?? "";
    sending = false;
    if (!complaint.textContent) input.value = "";
  });
  return form;
}
