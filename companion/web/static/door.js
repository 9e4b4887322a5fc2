// The way in: the code, for a phone that typed the address, and then an animal and perhaps a name.

import { badge, h, name, picture, t } from "./kit.js";
import { connect, send } from "./link.js";
import { nameField } from "./pages.js";
import { languageButtons } from "./sheets.js";
import { change, remember, tab, table } from "./store.js";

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

async function join(who) {
  change({ problem: "" });
  const heard = await send({ type: "join", name: "", ...who });
  if (heard && table.owner && !tab.problem) change({ joining: false });
}

function knownFaces() {
  const face = ({ person, player }) =>
    h("button", { class: "button", key: person, onclick: () => join({ person }) }, badge(player), name(player.name));
  const { faces } = table.welcome;
  return faces.length > 0 && h("div", { class: "seats" }, h("p", {}, t("Or are you one of these?")), faces.map(face));
}

function animalButton({ picture: animal, text }) {
  const onclick = () => join({ name: document.getElementById("name").value.trim(), animal });
  return h("button", { type: "button", key: animal, "aria-label": text, onclick }, picture(animal));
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
  const { owner, welcome } = table;
  const submit = (event) => {
    event.preventDefault();
    const typed = event.target.elements.name.value.trim();
    join({ name: typed, animal: typed || owner ? "" : welcome.animals[0].picture });
  };
  const field = { value: welcome.name, ...(owner ? {} : { required: null, placeholder: t("If you like") }) };
  return doorway(
    "join",
    owner?.picture ?? "logo",
    owner ? t("Change your name") : t("Come and play!"),
    h(
      "form",
      { class: "paper form", key: welcome.name, onsubmit: submit },
      h("div", { class: "field" }, nameField(field), h("button", { class: "button primary" }, owner ? t("Done") : t("Join"))),
      complaint(table.pending ?? tab.problem),
      !owner && [h("strong", {}, t("Pick your animal")), h("div", { class: "animals" }, welcome.animals.map(animalButton))],
    ),
    knownFaces(),
    h("button", { class: "button quiet", onclick: closeJoinForm }, !owner && picture("owl"), owner ? t("Cancel") : t("Just watch")),
    languageButtons(),
  );
}
