// Carries a backup from the table to this phone, or back.

import { h, t } from "./kit.js";
import { send } from "./link.js";
import { change, recall, table } from "./store.js";

const RECONNECT_MS = 15000;
const say = (words) => change({ sheet: () => [h("p", { role: "alert" }, table.pending ?? words), closeButton()] });
const closeButton = () => h("button", { class: "button", onclick: () => change({ sheet: null }) }, t("Close"));

/** Choosing a file puts the page in the background, where its socket may die, and only a connected host is heard. */
async function reconnected() {
  const giveUp = performance.now() + RECONNECT_MS;
  while (!(await send({ type: "ping" }))) {
    if (performance.now() > giveUp) throw new Error("no connection");
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Resolves to the reply's content, or says why there is none. */
async function post(path, body) {
  say(t("One moment…"));
  try {
    await reconnected();
    const headers = { authorization: recall("token") ?? "", "accept-language": table.language };
    const reply = await fetch(path, { method: "POST", headers, body, referrerPolicy: "same-origin" });
    if (reply.ok) return await reply.blob();
    say(await reply.text());
  } catch {
    say(t("The table did not answer."));
  }
  return null;
}

async function backup() {
  const file = await post("backup");
  if (!file) return;
  const download = `tabletop-${new Date().toLocaleDateString("sv")}.backup`; // Swedish dates are ISO dates
  h("a", { href: URL.createObjectURL(file), download }).click();
  say(t("The backup is in this phone’s downloads."));
}

/** iOS may drop an input that is not in the document while its picker is open. */
function restore() {
  document.getElementById("picker")?.remove();
  const picker = document.body.appendChild(h("input", { id: "picker", type: "file", hidden: "" }));
  picker.addEventListener("change", async () => {
    if (picker.files[0] && (await post("restore", picker.files[0]))) say(t("The backup is restored."));
  });
  picker.click();
}

export const transfers = { backup, restore };
