// Says when the host cannot be reached, and what to do about it.

import { button, byId, fill, html } from "./dom.js";

const TROUBLES = {
  open: "",
  lost: "The host cannot be reached. Trying again…",
  withdrawn: "This link no longer works. Ask the host for a new one.",
  crowded: "This link is open on too many other pages.",
};

/** Where a training room's door is kept. */
export const DOOR_KEY = "door";

/** @param {import("./socket.js").Health} health @param {() => void} reopen */
export function showHealth(health, reopen) {
  const trouble = byId("trouble");
  trouble.hidden = health === "open";
  fill(trouble, html("p", {}, TROUBLES[health]), health === "crowded" && button("Play here", reopen));
  if (health !== "open") document.title = "Not connected – Firefight";
}

/** A player in a training room whose name has been freed picks one again. */
export function backToTheDoor() {
  const door = localStorage.getItem(DOOR_KEY);
  if (door) location.replace(door);
}
