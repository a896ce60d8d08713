// Joins the host's messages to the screen.

import { button, byId, fill, html } from "./dom.js";
import { Screen } from "./screen.js";
import { Connection } from "./socket.js";

const TROUBLES = {
  open: "",
  lost: "The host cannot be reached. Trying again…",
  withdrawn: "This link no longer works. Ask the host for a new one.",
  crowded: "This link is open on too many other pages.",
};

/** @type {Screen | null} */
let screen = null;
/** @type {any} */
let state = null;
let chatIsWhole = false;

/** @param {any} message */
function receive(message) {
  if (message.type === "hello") {
    screen ??= new Screen(connection, message.setting, message.audience);
    state = null;
    chatIsWhole = true;
  } else if (message.type === "state") {
    const returning = state === null;
    state = { ...state, ...message.set };
    for (const [key, items] of Object.entries(message.append ?? {})) state[key] = [...state[key], ...items];
    for (const key of message.drop ?? []) delete state[key];
    chatIsWhole = false;
    screen?.showState(state, message.stamp, returning);
  } else if (message.type === "chat") {
    screen?.chat.add(message.lines, chatIsWhole);
  } else if (message.type === "presence") {
    screen?.showPresence(message);
  }
}

/** @param {import("./socket.js").Health} health */
function showHealth(health) {
  const trouble = byId("trouble");
  trouble.hidden = health === "open";
  fill(trouble, html("p", {}, TROUBLES[health]), health === "crowded" && button("Play here", () => connection.open()));
  if (health !== "open") document.title = "Not connected – Firefight";
}

const connection = new Connection(receive, showHealth);
