// Answers the table's question. Opening a further prompt and staging a move happen on the phone alone.

import { send } from "./link.js";
import { change, redraw, tab, table } from "./store.js";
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
  warning: null,
  guard: "",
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
  let [choices, opened, others] = [choicesOf(asking?.prompt), null, []];
  for (const key of tab.opened) {
    opened = choices.find((choice) => choice.key === key) ?? null;
    [choices, others] = [choicesOf(opened?.opens), choices.filter((choice) => choice.opens)];
  }
  return {
    title: opened?.opens.title ?? table.headline,
    simple: Boolean((opened?.opens ?? asking?.prompt)?.simple),
    choices,
    opened,
    others,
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
    "data-guard": choice.staged || choice.opens ? null : choice.guard || null,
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
    // One beside the choice that is open takes its place, and that one itself lets go.
    const above = question().others.some((other) => other.key === choice.key) ? tab.opened.slice(0, -1) : tab.opened;
    change({ opened: tab.opened.at(-1) === choice.key ? above : [...above, choice.key], staged: null, missed: null });
  } else if (choice.staged) {
    change({ staged: choice.key, sheet: null, missed: null });
  } else {
    answer(choice);
  }
}

export async function answer(choice) {
  if (tab.answering) return;
  const ticket = tab.ticket;
  const heard = send({ type: "answer", ticket, key: choice.key });
  change({ answering: true, missed: null, sheet: null });
  await heard;
  if (tab.ticket === ticket) change({ answering: false });
}

export function cancel() {
  if (tab.staged) tab.staged = null;
  else tab.opened.pop();
  redraw();
}

/** One of the box's buttons. */
export function tap(button) {
  send({ type: "tap", ticket: tab.ticket, button });
}

export function askForHint() {
  send({ type: "hint", ticket: tab.ticket });
  change({ missed: null });
}

/** A tap on the game that meets no control. The table decides whether it hurries what is being shown. */
export function tapIdly(event) {
  if (!table.asking && table.play.beat && !event.target.closest("button, [role=button]")) tap("push");
}
