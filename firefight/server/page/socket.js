// The connection to the host. It comes back by itself, and sends again whatever went unanswered.

export const link = location.pathname.replace(/\/$/, "");

const LINK_WITHDRAWN = 4404;
const TOO_MANY_PAGES = 4429;
const LONGEST_WAIT = 4000;
const PING_EVERY = 15000;
const PING_PATIENCE = 6000;

/** @typedef {"open" | "lost" | "withdrawn" | "crowded"} Health */

export class Connection {
  /** @param {(message: any) => void} onMessage @param {(health: Health) => void} onHealth */
  constructor(onMessage, onHealth) {
    this.onMessage = onMessage;
    this.onHealth = onHealth;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Map<string, {text: string, resolve: (reply: any) => void}>} */
    this.unanswered = new Map();
    this.failures = 0;
    this.retry = 0;
    this.heard = 0;
    this.stopped = false;
    setInterval(() => this.check(), PING_EVERY);
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.check());
    this.open();
  }

  open() {
    clearTimeout(this.retry);
    this.stopped = false;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${link}/ws`);
    this.socket = socket;
    socket.onopen = () => {
      this.failures = 0;
      this.onHealth("open");
      for (const { text } of this.unanswered.values()) socket.send(text);
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.closed(event.code);
  }

  /** @param {any} message */
  receive(message) {
    this.heard += 1;
    if (message.type === "reply") {
      this.unanswered.get(message.id)?.resolve(message.reply);
      this.unanswered.delete(message.id);
    } else {
      this.onMessage(message);
    }
  }

  /** @param {number} [code] */
  async closed(code) {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    if (code === LINK_WITHDRAWN || code === TOO_MANY_PAGES) {
      this.stop(code === LINK_WITHDRAWN ? "withdrawn" : "crowded");
      return;
    }
    this.onHealth("lost");
    this.retry = setTimeout(() => this.open(), Math.min(LONGEST_WAIT, 250 * 2 ** this.failures));
    this.failures += 1;
    // A browser does not say why a socket was refused.
    const answer = await fetch(link, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (answer?.status === 404) this.stop("withdrawn");
  }

  /** @param {Health} health */
  stop(health) {
    clearTimeout(this.retry);
    this.stopped = true;
    this.onHealth(health);
  }

  /** A phone that has slept may hold a dead socket without knowing it. */
  check() {
    const { socket, heard } = this;
    if (this.stopped || document.hidden) return;
    if (!socket) {
      this.open();
      return;
    }
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping", id: newId() }));
    setTimeout(() => {
      if (this.socket === socket && this.heard === heard) this.closed();
    }, PING_PATIENCE);
  }

  /** Resolves with the reply. The host knows a message that it has had before by its id.
   * @param {object} message @returns {Promise<any>} */
  send(message) {
    const id = newId();
    const text = JSON.stringify({ ...message, id });
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
    return new Promise((resolve) => this.unanswered.set(id, { text, resolve }));
  }

  /** @param {object} body */
  ask(body) {
    return this.send({ type: "ask", body });
  }
}

/** The state after a message that changes it. @param {any} state @param {any} message */
export function patched(state, message) {
  const next = { ...state, ...message.set };
  for (const [key, items] of Object.entries(message.append)) next[key] = [...next[key], ...items];
  for (const key of message.drop) delete next[key];
  return next;
}

export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}
