// The panel beneath a board: whose turn it is, notices, the headline, and the buttons. It keeps one height.

import { answer, cancel, offering, tap } from "./asking.js";
import { h, picture, t } from "./kit.js";
import { send } from "./link.js";
import { drawMissed, drawNotice } from "./notices.js";
import { choiceButton } from "./pages.js";
import { isMyTurn, tab, table } from "./store.js";

const MOST_WIDE_BUTTONS = 2;
const MOST_IN_A_ROW = 5;
const MOST_IN_TWO_ROWS = 8;

function words({ title, staged, opened }) {
  const note = table.asking?.note;
  if (staged) return h("h1", { class: staged.warning && "warning" }, staged.question, !staged.warning && h("small", {}, staged.detail));
  if (note && !opened) return h("h1", { class: "note" }, picture("bulb"), h("span", {}, note));
  if (table.asking?.prompt.private && !isMyTurn() && !opened) {
    return h("h1", {}, t("Waiting for the others"), h("small", {}, t("You can still change your mind.")));
  }
  return h("h1", {}, title);
}

function button(key, drawing, label, attributes) {
  return h("button", { class: "button", key, ...attributes }, drawing && picture(drawing), h("span", {}, label));
}

function buttons(asked, rest, boardOffers) {
  const { staged, opened } = asked;
  const back = button("cancel", "cross", t("Cancel"), { "data-key": "cancel", onclick: cancel });
  if (staged) {
    const onclick = () => answer(staged);
    const confirm = { class: "button primary", "data-action": offering("confirm"), "data-guard": "move", onclick };
    return [back, button("confirm", "tick", t("Confirm"), confirm)];
  }
  const leads = rest.every((choice) => choice.roll === "throws") || (rest.length === 1 && !boardOffers);
  const shown = rest.map((choice) => choiceButton(choice, asked, leads && "primary"));
  if (opened) return [...shown, back];
  if (table.can_skip) return [button("skip", "next", t("Skip"), { "data-key": "skip", onclick: () => tap("push") })];
  const taking = { class: "button undo", "data-key": "undo", title: table.undo, onclick: () => send({ type: "undo", move: table.undo }) };
  return table.undo ? [button("undo", "undo", t("Undo"), taking), ...shown] : shown;
}

function arrangement(asked, rest, count) {
  if (asked.simple && !asked.staged && rest.length > MOST_WIDE_BUTTONS) return "pictures";
  if (count <= MOST_WIDE_BUTTONS) return "few";
  if (count > MOST_IN_TWO_ROWS || !rest.every((choice) => choice.picture)) return "many";
  return count > MOST_IN_A_ROW ? "compact two-rows" : "compact";
}

/** `offered` has the keys that the board offers itself, and `tip` is its word on what to tap. */
export function drawDock(asked, offered, tip) {
  const rest = asked.choices.filter((choice) => !offered.has(choice.key));
  const row = buttons(asked, rest, offered.size > 0);
  const look = arrangement(asked, rest, row.length);
  const aside = tab.missed ? t("While you were away") : isMyTurn() && !asked.staged && tip;
  return h(
    "section",
    { class: ["dock", isMyTurn() && "my-turn"] },
    h("div", { class: "status" }, isMyTurn() && h("strong", { class: "flag" }, t("Your turn")), drawNotice(aside)),
    tab.missed ? drawMissed() : words(asked),
    row.length > 0 && h("div", { class: ["row", look], "data-scrolls": look === "many" && "" }, row),
  );
}
