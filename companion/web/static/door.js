// The way in: the code, for a phone that typed the address, and then an animal and perhaps a name.

import { badge, h, name, picture, t } from "./kit.js";
import { connect, send } from "./link.js";
import { nameField } from "./pages.js";
import { languageButtons } from "./sheets.js";
import { shieldFromBounce } from "./shield.js";
import { change, recall, remember, tab, table } from "./store.js";

function doorway(key, drawing, title, ...content) {
  const heading = h("header", {}, picture(drawing), h("h1", {}, title));
  return h("main", { class: ["doorway", key], key }, h("div", { class: "scroll" }, heading, h("div", {}, content)));
}

const complaint = (words) => h("p", { class: "problem", role: "alert" }, words);

export function drawRefusal() {
  const { reason, takes_code, busy } = table.refused;
  const enter = (event) => {
    event.preventDefault();
    connect(event.target.elements.code.value);
  };
  const field = { id: "code", name: "code", inputmode: "numeric", autocomplete: "off", maxlength: 12, required: "" };
  const form = h(
    "form",
    { class: "paper form", onsubmit: enter },
    h("label", { for: "code" }, t("The code on the TV")),
    h("input", field),
    complaint(reason),
    h("button", { class: "button primary" }, t("Come in")),
  );
  const advice = h("p", { class: "paper form" }, reason || t("Ask someone at the table to send you an invitation."));
  return doorway("refused", "logo", t("Come and play!"), takes_code ? form : advice, !busy && languageButtons());
}

export function drawReplaced() {
  const again = h("button", { class: "button primary", onclick: () => connect() }, t("Play here"));
  return doorway("replaced", "phone", t("The game is open in another tab."), h("div", { class: "form" }, again));
}

async function join(typed, animal, event) {
  shieldFromBounce(event);
  if (typed) remember("name", typed);
  change({ problem: "" });
  const heard = await send({ type: "join", name: typed, animal });
  if (heard && table.owner && !tab.problem) change({ joining: false });
}

const seated = () => table.play?.players ?? table.asking?.panel?.players ?? [];

function freeSeats() {
  const free = seated().filter((player) => (player.holder === "box" || player.away) && player.name !== table.owner?.name);
  const seat = (player) =>
    h("button", { class: "button", onclick: (event) => join(player.name, "", event) }, badge(player), name(player.name));
  return free.length > 0 && h("div", { class: "seats" }, h("p", {}, t("Or are you one of these?")), free.map(seat));
}

/** Those that nobody at the table has come first. */
function animals() {
  const isTaken = ([animal]) => seated().some((player) => player.picture === animal);
  return Object.entries(table.animals).sort((first, second) => isTaken(first) - isTaken(second));
}

function animalButton([animal, label]) {
  const onclick = (event) => join(document.getElementById("name").value.trim(), animal, event);
  return h("button", { type: "button", key: animal, "aria-label": label, onclick }, picture(animal));
}

export function openJoinForm() {
  remember("watching", false);
  change({ joining: true, problem: "" });
}

export function closeJoinForm() {
  remember("watching", !table.owner);
  change({ joining: false, problem: "", refusal: null });
}

/** For a phone that has a person already, it corrects the name. */
export function drawJoin() {
  const { owner } = table;
  const submit = (event) => {
    event.preventDefault();
    const typed = event.target.elements.name.value.trim();
    join(typed, typed || owner ? "" : animals()[0][0], event);
  };
  const field = owner ? { value: owner.name } : { value: recall("name"), required: null, placeholder: t("If you like") };
  return doorway(
    "join",
    owner?.picture ?? "logo",
    owner ? t("Change your name") : t("Come and play!"),
    h(
      "form",
      { class: "paper form", key: owner?.name, onsubmit: submit },
      h("div", { class: "field" }, nameField(field), h("button", { class: "button primary" }, owner ? t("Done") : t("Join"))),
      complaint(tab.problem),
      !owner && [h("strong", {}, t("Pick your animal")), h("div", { class: "animals" }, animals().map(animalButton))],
    ),
    freeSeats(),
    h("button", { class: "button quiet", onclick: closeJoinForm }, !owner && picture("owl"), owner ? t("Cancel") : t("Just watch")),
    languageButtons(),
  );
}
