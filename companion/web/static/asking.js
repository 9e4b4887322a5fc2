// Answers the table's question. Opening a further prompt and staging a move happen on the phone alone.

import { send } from "./link.js";
import { shieldFromBounce, shieldFromTapping } from "./shield.js";
import { change, preferences, redraw, tab, table } from "./store.js";
import { transfers } from "./transfer.js";

const BLANK = {
  action: null,
  opens: null,
  group: "",
  detail: null,
  explanation: null,
  picture: "",
  preview: {},
  reason: null,
  roll: "",
  staged: false,
  ticked: null,
  colour: "",
  value: null,
};

/** The server leaves out the fields that have their defaults. */
export function choicesOf(prompt) {
  return (prompt?.choices ?? []).map((choice) => ({ ...BLANK, ...choice, enabled: !choice.reason }));
}

function leadsTo(choice, key) {
  return choice.key === key || (choice.opens?.choices ?? []).some((deeper) => leadsTo(deeper, key));
}

/** Where this phone is in the question. */
export function question() {
  const asking = table.asking;
  if (tab.ticket !== (asking?.ticket ?? "")) {
    Object.assign(tab, { ticket: asking?.ticket ?? "", opened: [], staged: null, answering: false, problem: "" });
  }
  let [choices, opened] = [choicesOf(asking?.prompt), null];
  for (const key of tab.opened) {
    opened = choices.find((choice) => choice.key === key) ?? null;
    choices = choicesOf(opened?.opens);
  }
  return {
    title: opened?.opens.title ?? table.headline,
    simple: Boolean((opened?.opens ?? asking?.prompt)?.simple),
    choices,
    opened,
    staged: choices.find((choice) => choice.key === tab.staged) ?? null,
    hinted: choices.find((choice) => leadsTo(choice, asking.hinted))?.key ?? "",
  };
}

/** No element offers an action while it could not be taken. */
export function offering(action) {
  return tab.answering || tab.connection !== "open" ? null : action;
}

/** The attributes of an element that offers a choice. */
export function offer(choice, { staged, hinted }) {
  const ticket = tab.ticket;
  return {
    "data-action": choice.enabled ? offering(choice.action) : null,
    "data-key": choice.key,
    "data-staged": staged?.key === choice.key ? "" : null,
    "data-hinted": hinted === choice.key ? "" : null,
    "aria-disabled": choice.enabled ? null : "true",
    onclick: (event) => choice.enabled && ticket === tab.ticket && pick(choice, event),
  };
}

function pick(choice, event) {
  event.stopPropagation();
  if (choice.transfer) {
    transfers[choice.transfer]();
  } else if (choice.opens) {
    shield(event);
    change({ opened: [...tab.opened, choice.key], staged: null, missed: null });
  } else if (choice.staged && preferences().confirm) {
    change({ staged: choice.key, sheet: null, missed: null });
  } else {
    answer(choice, event);
  }
}

export async function answer(choice, event) {
  const doubleClick = choice.action && event.detail > 1 && event.pointerType === "mouse";
  if (tab.answering || doubleClick) return;
  const ticket = tab.ticket;
  shield(event);
  const heard = send({ type: "answer", ticket, key: choice.key });
  change({ answering: true, missed: null, sheet: null });
  await heard;
  if (tab.ticket === ticket) change({ answering: false });
}

export function cancel(event) {
  shieldFromBounce(event);
  if (tab.staged) tab.staged = null;
  else tab.opened.pop();
  redraw();
}

/** One of the box's buttons. */
export function tap(button, event) {
  shieldFromBounce(event);
  send({ type: "tap", ticket: tab.ticket, button });
}

export function askForHint(event) {
  shieldFromBounce(event);
  send({ type: "hint", ticket: tab.ticket });
  change({ missed: null });
}

export function undo(event) {
  event.stopPropagation();
  shieldFromTapping(event, passOn);
  send({ type: "undo", move: table.undo });
}

/** A tap on the game that meets no control. The table decides whether it hurries what is being shown. */
export function tapIdly(event) {
  if (table.asking || event.target.closest("button, [role=button]")) return;
  shieldFromTapping(event, passOn);
  hurry();
}

function hurry() {
  if (!table.asking && table.play?.beat && table.owner) send({ type: "tap", ticket: "", button: "push" });
}

/** Tapping on may hurry and may throw, as neither decides anything. */
function passOn(beneath, event) {
  const [only, ...others] = question().choices.filter((choice) => choice.action);
  const throws = only?.roll === "throws" && !others.length && beneath.closest("[data-key]")?.dataset.key === only.key;
  if (throws) answer(only, event);
  else hurry();
  return throws;
}

/** A mouse does not tap on by itself, and is shielded only once it has clicked in vain. */
function shield(event) {
  if (table.asking?.purpose === "turn" && event.pointerType !== "mouse") shieldFromTapping(event, passOn);
  else shieldFromBounce(event);
}
