// The socket to the table. A locked phone leaves one that looks open and is dead, so only a reply is trusted.

import { change, preferences, recall, remember, tab, table } from "./store.js";

const WAKE_PATIENCE_MS = 600;
const PATIENCE_MS = 2500;
const CONNECT_PATIENCE_MS = 4000;
const PULSE_MS = 4000;
const RETRY_MS = [100, 400, 1000];
const SLOW_RETRY_MS = 5000;
const [TRY_LATER, NOT_INVITED, ANOTHER_TAB] = [1013, 4001, 4002];

let socket = null;
let welcomed = false;
let retiring = null; // the socket before this one stays until it is replaced, so that the table sees no gap
let sent = 0;
let waiters = [];
let failures = 0;
let timer = 0;
let invitation = location.hash.slice(1, 200);
let listener = () => {};

export function start(onUpdate) {
  listener = onUpdate;
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);
  for (const event of ["pageshow", "online", "focus"]) addEventListener(event, wake);
  addEventListener("hashchange", () => {
    invitation = location.hash.slice(1, 200);
    connect();
  });
  setInterval(() => document.hidden || send({ type: "ping" }), PULSE_MS);
  connect();
}

export const ownPreferences = () => ({ language: preferences().language, confirm: recall("own")?.confirm });

export function connect(code = "") {
  clearTimeout(timer);
  if (welcomed) retiring = socket;
  else socket?.close();
  abandon();
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const mine = new WebSocket(address);
  socket = mine;
  const hello = {
    type: "hello",
    token: recall("token") ?? "",
    key: invitation,
    code,
    ...ownPreferences(),
  };
  mine.onopen = () => mine.send(JSON.stringify(hello));
  mine.onmessage = (event) => mine === socket && receive(JSON.parse(event.data));
  mine.onclose = (event) => mine === socket && closed(event.code);
  timer = setTimeout(() => closed(0), CONNECT_PATIENCE_MS * Math.min(failures + 1, 3));
}

/** Resolves to true once the page shows what came of the message. It is never sent twice. */
export function send(message, patience = PATIENCE_MS) {
  if (!welcomed) return Promise.resolve(false);
  socket.send(JSON.stringify(message));
  return new Promise((resolve) => {
    waiters.push({ number: ++sent, resolve, deadline: setTimeout(presumeDead, patience) });
  });
}

function receive(update) {
  clearTimeout(timer);
  if (update.token) {
    // The link leaves the address bar, unless it is all that a reload would have.
    if (remember("token", update.token)) history.replaceState(history.state, "", location.pathname);
    retiring?.close();
    [welcomed, retiring, failures, invitation] = [true, null, 0, ""];
    tab.connection = "open";
    table.refused = null;
  }
  if (update.refused) tab.connection = "refused";
  listener(update);
  settle((waiter) => waiter.number <= (update.heard ?? 0), true);
}

function settle(isDue, outcome) {
  for (const waiter of waiters.filter(isDue)) {
    clearTimeout(waiter.deadline);
    waiter.resolve(outcome);
  }
  waiters = waiters.filter((waiter) => !isDue(waiter));
}

function abandon() {
  [welcomed, sent] = [false, 0];
  settle(() => true, false);
}

function presumeDead() {
  connect();
  change({ connection: "lost" });
}

function closed(code) {
  clearTimeout(timer);
  socket.close();
  socket = null;
  abandon();
  if (code === ANOTHER_TAB) return change({ connection: "replaced" });
  if (code === NOT_INVITED && tab.connection === "refused") return;
  const pause =
    code === TRY_LATER || document.hidden ? SLOW_RETRY_MS : RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
  timer = setTimeout(connect, pause);
  if (code === TRY_LATER) table.refused = { ...table.refused, takes_code: false, busy: true };
  change(code === TRY_LATER ? {} : { connection: "lost" });
}

function wake() {
  if (document.hidden) return;
  if (welcomed) send({ type: "ping" }, WAKE_PATIENCE_MS);
  else if (tab.connection === "lost" || tab.connection === "replaced") connect();
}
