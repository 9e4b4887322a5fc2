// Carries a backup from the table to this phone, or back.

import { h, t } from "./kit.js";
import { change, recall, table } from "./store.js";

const say = (words) => change({ sheet: () => [h("p", { role: "alert" }, table.pending ?? words), closeButton()] });
const closeButton = () => h("button", { class: "button", onclick: () => change({ sheet: null }) }, t("Close"));

/** Resolves to the reply's content, or says why there is none. */
async function post(path, body) {
  say(t("One moment…"));
  try {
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

function restore() {
  const picker = h("input", { type: "file" });
  picker.addEventListener("change", async () => {
    if (picker.files[0] && (await post("restore", picker.files[0]))) say(t("The backup is restored."));
  });
  picker.click();
}

export const transfers = { backup, restore };
