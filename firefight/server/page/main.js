// Joins the host's messages to the screen.

import { backToTheDoor, showHealth } from "./health.js";
import { Screen } from "./screen.js";
import { Connection, patched } from "./socket.js";

/** @type {Screen | null} */
let screen = null;
/** @type {any} */
let state = null;
let chatIsWhole = false;
let leaving = false;

/** @param {any} message */
function receive(message) {
  if (leaving) return;
  if (message.type === "hello") {
    // A training room has turned from this drill to another, or to its questions.
    leaving = !message.setting || (screen !== null && screen.setting.edition !== message.setting.edition);
    if (leaving) location.reload();
    else screen ??= new Screen(connection, message.setting, message.audience);
    state = null;
    chatIsWhole = true;
  } else if (message.type === "state") {
    const returning = state === null;
    state = patched(state, message);
    chatIsWhole = false;
    screen?.showState(state, message.stamp, returning);
  } else if (message.type === "chat") {
    screen?.chat.add(message.lines, chatIsWhole);
  } else if (message.type === "presence") {
    screen?.showPresence(message);
  }
}

/** @type {Connection} */
const connection = new Connection(receive, (health) => {
  showHealth(health, () => connection.open());
  if (health === "withdrawn" && state?.lesson) backToTheDoor();
});
