// The table's own pages: who is here, the games, menus, how to play, and the end of a game.

import { offer, question } from "./asking.js";
import { sumField } from "./keypad.js";
import { badge, h, picture, shortName, t } from "./kit.js";
import { send } from "./link.js";
import { drawPanel } from "./panels.js";
import { change, tab, table } from "./store.js";

const LEADING = ["play", "start", "next", "again"];
const PINNED = ["page", "faces", "covers"]; // layouts whose buttons stay under the thumb
const LONGEST_NAME = 400; // in code units; the table counts the letters

function emblem({ picture: drawing, colour }) {
  if (drawing) return colour ? badge({ picture: drawing, colour }) : picture(drawing);
  return colour && h("i", { class: "swatch", style: { "--colour": colour } });
}

export function choiceButton(choice, asked, look, explained = false) {
  const lines = [(explained || !choice.reason) && choice.detail, explained && choice.explanation, choice.reason];
  const label = choice.value ? h("span", { class: "setting" }, choice.label, " ", h("b", {}, choice.value)) : choice.label;
  return h(
    "button",
    { class: ["button", "choice", look, choice.part_of && "edition"], key: choice.key, "aria-pressed": choice.ticked, ...offer(choice, asked) },
    emblem(choice),
    h(
      "span",
      { class: "words" },
      label,
      choice.facts && h("span", { class: "facts" }, choice.facts.map((fact) => h("span", {}, picture(fact.picture), fact.text))),
      lines.filter(Boolean).map((line) => h("small", {}, line)),
    ),
    choice.ticked !== null && h("i", { class: "tick" }),
  );
}

function faceButton(choice, asked) {
  const attributes = { class: "button choice", key: choice.key, "aria-label": choice.label, "aria-pressed": choice.ticked };
  const others = asked.choices.map((other) => other.label);
  const line = choice.reason ?? choice.detail;
  return h(
    "button",
    { ...attributes, ...offer(choice, asked) },
    emblem(choice),
    shortName(choice.label, others, true),
    line && h("small", {}, line),
    choice.ticked && h("i", { class: "tick" }),
  );
}

export function nameField(attributes, label = t("Name")) {
  const field = { id: "name", name: "name", type: "text", dir: "auto", maxlength: LONGEST_NAME, required: "" };
  const typing = { autocapitalize: "words", autocomplete: "given-name", spellcheck: "false", enterkeyhint: "go" };
  return [h("label", { for: "name" }, label), h("input", { ...field, ...typing, ...attributes })];
}

function passwordField(longest) {
  const type = tab.passwordShown ? "text" : "password";
  const field = { type, maxlength: longest, autocapitalize: "none", autocorrect: "off", autocomplete: "off" };
  const onclick = () => change({ passwordShown: !tab.passwordShown });
  const show = { class: "switch", type: "button", role: "switch", "aria-checked": tab.passwordShown, onclick };
  return [nameField(field, t("Password")), h("button", show, picture("lock"), h("span", {}, t("Show it")), h("i", {}))];
}

/** A phone has a keyboard of its own, which takes the place of the grid of letters. */
function speller(asked, { text, secret, longest, figures }) {
  const write = (event) => {
    event.preventDefault();
    change({ problem: "" });
    send({ type: "write", ticket: tab.ticket, text: event.target.elements.name.value });
  };
  const back = asked.choices.find((choice) => choice.key === "back");
  return h(
    "form",
    { class: "paper form", onsubmit: write },
    figures ? sumField() : secret ? passwordField(longest) : nameField({ value: text }),
    h("p", { class: "problem", role: "alert" }, tab.problem || table.asking.note),
    h("button", { class: "button primary" }, t("Done")),
    back && h("button", { class: "button", type: "button", ...offer(back, asked) }, back.label),
  );
}

export function drawPage() {
  const [asked, { layout, panel, purpose }] = [question(), table.asking];
  const spelling = panel?.kind === "spelling";
  const pinned = PINNED.includes(layout);
  const group = (look, choices) => {
    const leads = (choice) => LEADING.includes(choice.key) && choice.enabled && "primary";
    const buttons = choices.map((choice) =>
      look === "faces" ? faceButton(choice, asked) : choiceButton(choice, asked, leads(choice), purpose === "browse"),
    );
    return choices.length > 0 && h("div", { class: ["choices", `as-${look}`, choices.length > (layout === "page" ? 4 : 2) && "compact"], "data-scrolls": look === "page" && "" }, buttons);
  };
  const [beneath, within] = [true, false].map((side) =>
    asked.choices.filter((choice) => (pinned && choice.group !== layout) === side),
  );
  const repeats = [panel?.heading, panel?.title, panel?.player?.name].includes(asked.title) && layout !== "covers";
  const identity = `${layout} ${panel?.kind} ${asked.choices.at(-1)?.key} ${pinned ? "" : asked.title}`;
  return h(
    "main",
    { class: ["page", pinned && "pinned", panel && !spelling && "with-panel"], key: identity },
    h(
      "div",
      { class: "scroll", tabindex: 0, key: panel?.heading },
      h("h1", { class: repeats && "unseen" }, asked.title),
      panel && !spelling && drawPanel(layout === "covers" ? { ...panel, kind: "company" } : panel),
      spelling ? speller(asked, panel) : group(within.every((each) => each.colour && !each.picture) ? "faces" : layout, within),
      table.invitation && panel?.kind !== "invitation" && drawPanel(table.invitation),
    ),
    group("page", beneath),
  );
}
