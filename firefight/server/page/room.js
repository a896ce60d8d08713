// One player's page in a training room: the question, their answer, and after Reveal the verdict.

import { Answering } from "./answering.js";
import { Board } from "./board.js";
import { openBox } from "./boxes.js";
import { cited, ruleLink } from "./cited.js";
import { button, byId, fill, html } from "./dom.js";
import { backToTheDoor, showHealth } from "./health.js";
import { Connection, patched } from "./socket.js";

const LAST_SECONDS = 5;

/** @type {RoomState} */
let state = { name: "" };
let deadline = Infinity;
let leaving = false;

function draw() {
  const { name, score, question, verdict, summary } = state;
  const title = question?.title ?? (summary ? "The round is over" : "You are in");
  fill(byId("status"), html("b", {}, title), html("span", {}, (verdict ? score : question?.turn) ?? ""));
  document.title = `${title} – Firefight`;
  Object.assign(byId("me"), { hidden: false, textContent: name });
  Object.assign(byId("asked"), { hidden: !question, textContent: question?.text });
  byId("resting").hidden = Boolean(question);
  if (!question) drawRest();
  if (verdict) drawVerdict(verdict);
  answering.show(state);
  board.show(question, answering.marks());
}

function drawRest() {
  const { name, score, summary } = state;
  const missed = summary?.missed ?? [];
  fill(byId("panel"));
  fill(
    byId("resting"),
    html("h2", {}, summary ? score || "You gave no answers" : `Hello, ${name}`),
    missed.length > 0 && html("p", {}, "Worth another look:"),
    ...missed.map((rule) => html("b", {}, rule)),
    html("p", { class: "dim" }, "Keep this page open. The next question or drill will appear here."),
  );
}

/** @param {Verdict} verdict */
function drawVerdict({ word, tone, lines, rule }) {
  const reasons = lines.map((line) => html("p", {}, ...cited(line)));
  fill(byId("panel"), html("p", { class: `verdict ${tone}` }, word), html("div", { class: "reasons" }, ...reasons, html("p", {}, "Rule ", ruleLink(rule))));
}

function drawTimer() {
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  Object.assign(byId("timer"), { hidden: deadline === Infinity, textContent: `${left} s`, className: left <= LAST_SECONDS ? "short" : "" });
  answering.setTimeUp(left === 0);
}

function askWho() {
  const leave = button(`I am not ${state.name}`, () => connection.send({ type: "act", stamp: "", body: { do: "leave" } }));
  const text = "If you picked the wrong name, give it back and pick again. Any answer not yet revealed is dropped.";
  openBox(`You are ${state.name}`, html("p", {}, text), leave);
}

/** @param {any} message */
function receive(message) {
  if (leaving) return;
  if (message.type === "hello") {
    // A drill has a page of its own.
    leaving = "setting" in message;
    if (leaving) location.reload();
    state = { name: "" };
  } else if (message.type === "state") {
    state = patched(state, message);
    draw();
  } else if (message.type === "timer") {
    deadline = message.seconds === null ? Infinity : Date.now() + 1000 * message.seconds;
    drawTimer();
  }
}

/** @type {Connection} */
const connection = new Connection(receive, (health) => {
  showHealth(health, () => connection.open());
  if (health === "withdrawn") backToTheDoor();
});
/** @type {Answering} */
const answering = new Answering(connection, () => board.show(state.question, answering.marks()));
const board = new Board(connection, (hex) => answering.pick(hex));
byId("me").addEventListener("click", askWho);
setInterval(drawTimer, 250);
