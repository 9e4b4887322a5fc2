// The bar under the thumb: who this is, this phone's preferences, the log, a hint or the way back, and the menu.

import { askForHint, tap } from "./asking.js";
import { openJoinForm } from "./door.js";
import { badge, h, picture, shortName, t } from "./kit.js";
import { logSheet, preferencesSheet } from "./sheets.js";
import { change, table } from "./store.js";

function tool(drawing, label, onclick, enabled = true) {
  return h("button", { key: drawing, onclick, disabled: !enabled && "" }, picture(drawing), h("span", {}, label));
}

function me(owner) {
  const label = `${owner.name}: ${t("Change your name")}`;
  const attributes = { class: "me", key: "me", "aria-label": label, onclick: openJoinForm };
  return h("button", attributes, badge({ ...owner, mood: "" }), shortName(owner.name));
}

export function drawTools() {
  const { owner, asking, play, faults } = table;
  return h(
    "nav",
    { class: "tools" },
    owner ? me(owner) : tool("people", t("Play"), openJoinForm),
    tool("phone", t("Phone"), () => change({ sheet: preferencesSheet })),
    (play || faults.length > 1) && tool("book", t("Log"), () => change({ sheet: logSheet })),
    asking?.can_go_back
      ? tool("back", t("Back"), () => tap("back"))
      : table.hint !== null && tool("bulb", t("Hint"), askForHint, table.hint),
    tool("gear", t("Menu"), () => tap("menu")),
  );
}
