// Picking a name in a training room. A phone that has been here before goes straight in.

import { lineToType, openBox } from "./boxes.js";
import { button, byId, fill, html } from "./dom.js";
import { DOOR_KEY, showHealth } from "./health.js";
import { Connection, link, newId, patched } from "./socket.js";

const device = localStorage.getItem("device") ?? newId() + newId();
localStorage.setItem("device", device);
localStorage.setItem(DOOR_KEY, link);

/** @type {{names: {name: string, taken: boolean}[]}} */
let state = { names: [] };
let isStranger = false;

/** @param {string} token */
function enter(token) {
  location.replace(link.replace(/[^/]*$/, token));
}

/** Resolves with a complaint, if there is one. @param {string} name @param {boolean} sure */
async function claim(name, sure) {
  const reply = await connection.send({ type: "act", stamp: "", body: { device, name, sure } });
  if (reply.token) enter(reply.token);
  if (reply.confirm) confirm(reply.confirm);
  return reply.refused?.reason;
}

/** @param {string} name */
function confirm(name) {
  const note = html("p", { role: "alert" }, `Your answers will count for ${name}. If someone else has this name too, add an initial to yours.`);
  const yes = button("Yes, that is me", async () => {
    const complaint = await claim(name, true);
    if (!complaint) return;
    fill(note, html("span", { class: "warn" }, complaint));
    yes.hidden = true;
  }, "primary");
  const box = openBox(`Are you ${name}?`, note, html("div", { class: "buttons" }, button("No", () => box.close()), yes));
}

function drawNames() {
  if (!isStranger) return;
  byId("new-name").hidden = false;
  fill(byId("names"), state.names.length > 0 && html("p", { class: "dim" }, "Or tap your name:"), ...state.names.map(({ name, taken }) => {
    const made = button(name, () => confirm(name));
    made.disabled = taken;
    if (taken) made.append(html("span", {}, "has joined"));
    return made;
  }), state.names.some(({ taken }) => taken) && html("p", { class: "dim" }, "If your name has joined without you, ask the trainer to free it."));
}

/** @param {any} message */
async function receive(message) {
  if (message.type === "state") {
    state = patched(state, message);
    drawNames();
  } else if (message.type === "hello") {
    document.title = "Join the room – Firefight";
    const { token } = await connection.ask({ device });
    isStranger = !token;
    if (token) enter(token);
    drawNames();
  }
}

/** @type {Connection} */
const connection = new Connection(receive, (health) => showHealth(health, () => connection.open()));
fill(byId("new-name"), lineToType("New here? Type your name", "Join", (name) => claim(name, false)));
