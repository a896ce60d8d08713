// Whose turn it is: in the top bar, and in the tab's title.

import { byId, fill, html } from "./dom.js";

/** @param {State["bar"]} bar @param {Setting} setting @param {Presence | null} presence */
export function drawBar(bar, setting, presence) {
  const status = byId("status");
  const away = bar.side && presence?.places[bar.side] === "browser" && !presence.joined[bar.side];
  status.className = `${bar.side ?? ""} ${bar.yours ? "yours" : ""}`;
  fill(
    status,
    html("b", {}, bar.status, away && !bar.yours && " (away)"),
    html("span", {}, [bar.turn, bar.chain].filter(Boolean).join(" · ")),
    html("span", { class: "roomy" }, `${bar.score} · ${setting.name}`),
  );
  document.title = `${bar.yours ? "● Your turn" : bar.status} – ${setting.name}`;
}
