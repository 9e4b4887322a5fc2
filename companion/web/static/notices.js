// What a player should not miss: their turn, the table's news and faults, and what happened while they were away.

import { h, picture, plural, t } from "./kit.js";
import { play, speak } from "./sound.js";
import { change, isMyTurn, preferences, recall, remember, tab, table } from "./store.js";

const MISSED_MS = 15000;
const PROBLEM_MS = 6000;
let away = true;
let wasMyTurn = false;
const timers = {};

function showFor(name, value, duration) {
  tab[name] = value;
  clearTimeout(timers[name]);
  timers[name] = setTimeout(() => change({ [name]: null }), duration);
}

/** Why the table refused something. A form keeps it beside its field as well. */
export function complain(problem) {
  tab.problem = problem;
  showFor("refusal", problem, PROBLEM_MS);
}

/** From now until the table is heard again with the page in view, the log counts as missed. */
export function lookAway() {
  away = true;
}

export function followLog() {
  if (document.hidden || tab.connection !== "open") return lookAway();
  const [game, length, seen] = [table.play?.id, table.play?.log_length, recall("seen")];
  if (tab.missed && (tab.missed.game !== game || tab.missed.to > length)) tab.missed = null;
  if (away && seen && seen.game === game && seen.length < length) {
    showFor("missed", { game, from: tab.missed?.from ?? seen.length, to: length }, MISSED_MS);
  }
  away = false;
  if (seen?.game !== game || seen?.length !== length) remember("seen", { game, length });
}

export function signal(update) {
  const turnBegins = isMyTurn() && !wasMyTurn;
  // A menu hides the question without ending the turn.
  wasMyTurn = isMyTurn() || (wasMyTurn && Boolean(table.play?.waiting.includes(table.seat)));
  const cue = update.token ? "" : update.cue?.sound;
  play(turnBegins && !cue?.startsWith("call_") ? "turn" : cue);
  if (turnBegins && preferences().buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  if (update.speech) speak(update.speech, Boolean(table.asking));
}

export function drawMissed() {
  const { from, to } = tab.missed;
  const first = table.play.log_length - table.log.length;
  const lines = table.log.slice(Math.max(0, from - first), Math.max(0, to - first));
  const earlier = to - from - lines.length;
  return h(
    "section",
    { class: "missed", key: "missed" },
    h("h1", { class: "unseen" }, table.headline),
    h(
      "ol",
      { class: "scroll", tabindex: 0 },
      earlier > 0 && h("li", {}, plural("{n} earlier event", "{n} earlier events", earlier)),
      lines.map((line) => h("li", {}, line)),
    ),
    h("button", { class: "button", onclick: () => change({ missed: null }) }, t("OK")),
  );
}

/** The one most pressing thing to say, in a line of its own that covers nothing. The log's sheet lists all faults. */
export function drawNotice(otherwise) {
  const [fault, ...moreFaults] = table.faults ?? [];
  const [look, words] =
    [
      ["alarm", tab.connection === "lost" && t("Looking for the table…")],
      ["alarm", !document.querySelector("form .problem") && tab.refusal],
      ["news", table.news ?? table.pending],
      ["aside", tab.missed && otherwise],
      ["fault", fault && (moreFaults.length ? `${fault} (+${moreFaults.length})` : fault)],
      ["aside", otherwise || table.waits_for],
    ].find(([, words]) => words) ?? [];
  return h(
    "aside",
    { class: "notices", key: "notices", "aria-live": "polite" },
    words && h("p", { class: look, key: words }, look === "fault" && picture("warning"), h("span", {}, words)),
  );
}
