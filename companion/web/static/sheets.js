// What slides up over the page and belongs to this phone alone: its preferences, the log, an explanation.

import { h, picture, t } from "./kit.js";
import { connect, ownPreferences, send } from "./link.js";
import { play, speak, unlock } from "./sound.js";
import { change, prefer, preferences, tab, table } from "./store.js";

function sheet(title, ...content) {
  return [
    h("h2", { id: "sheet-title" }, title),
    h("div", { class: "scroll", tabindex: 0 }, content),
    h("button", { class: "button primary", autofocus: "", onclick: () => change({ sheet: null }) }, t("Close")),
  ];
}

export function explain({ label, picture: drawing, detail, explanation, reason }) {
  const lines = [explanation, detail, reason].map((line, index) => line && h("p", { class: index && "soft" }, line));
  change({ sheet: () => sheet(label, h("div", { class: "explained" }, drawing && picture(drawing), lines)) });
}

export function logSheet() {
  const lines = [...(table.log ?? [])].reverse().map((line) => h("li", {}, line));
  const faults = table.faults.map((fault) => h("p", { class: "fault" }, picture("warning"), h("span", {}, fault)));
  const log = lines.length ? h("ol", { class: "log" }, lines) : h("p", {}, t("Nothing yet."));
  return sheet(t("What happened"), faults, log);
}

function choose(changes) {
  prefer(changes);
  if (tab.connection === "open") send({ type: "prefer", ...ownPreferences() });
  else connect();
}

export function languageButtons() {
  const button = ([code, name]) =>
    h("button", { lang: code, "aria-pressed": code === table.language, onclick: () => choose({ language: code }) }, name);
  const languages = Object.entries(table.languages ?? {});
  return h("div", { class: "languages", role: "group", "aria-label": t("Language") }, languages.map(button));
}

function toggle([name, drawing, label]) {
  const on = Boolean(preferences()[name]);
  const flip = () => {
    choose({ [name]: !on });
    unlock();
    if (name === "sound") play("quack");
    if (name === "helper_voice") speak(table.speech, true);
  };
  const attributes = { class: "switch", role: "switch", "aria-checked": on, onclick: flip };
  return h("button", attributes, picture(drawing), h("span", {}, label), h("i", {}));
}

export function preferencesSheet() {
  const switches = [
    ["sound", "speaker", t("Sound")],
    preferences().sound && ["pond", "music", t("Pond sounds")],
    "speechSynthesis" in window && ["helper_voice", "helper", t("Helper's voice")],
    "vibrate" in navigator && ["buzz", "phone", t("Buzz on my turn")],
    ["large_text", "letters", t("Larger text")],
    ["reduced_motion", "turtle", t("Less motion")],
    ["symbols", "star", t("Colour-blind symbols")],
    ["confirm", "play", t("Confirm moves")],
    ["coordinates", "chart", t("Coordinates")],
  ];
  return sheet(
    t("This phone"),
    languageButtons(),
    h("div", { class: "switches" }, switches.filter(Boolean).map(toggle)),
  );
}
