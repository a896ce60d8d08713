// Short notices over the map: what has just happened, chat, and refusals.

import { cited, ruleLink } from "./cited.js";
import { byId, html } from "./dom.js";

const MOST_SHOWN = 3;
const READING_TIME = 6000;

/** A notice replaces one with the same key. @param {string} key @param {string} style @param {import("./dom.js").Child[]} words */
export function announce(key, style, ...words) {
  const news = byId("news");
  const notice = html("p", { class: style, "data-key": key }, ...words);
  const kept = [...news.children].filter((other) => other.getAttribute("data-key") !== key);
  news.replaceChildren(...kept.slice(1 - MOST_SHOWN), notice);
  setTimeout(() => notice.remove(), READING_TIME);
}

/** @param {Refusal} refusal */
export function notify({ reason, rule }) {
  announce("refusal", "warn", ...cited(reason), " ", ruleLink(rule));
}
