// @ts-check
// A field for a number or a sum. It has keys of its own, as a phone's number pad has no plus and often no minus.

import { h, picture, t } from "./kit.js";

document.head.append(h("link", { rel: "stylesheet", href: new URL("keypad.css", import.meta.url) }));

const KEYS = ["1", "2", "3", "+", "4", "5", "6", "−", "7", "8", "9", "0"];

/**
 * Changes the text of the field in the form that was tapped.
 * @param {(text: string) => string} changed
 */
const editing = (changed) => (/** @type {MouseEvent} */ tap) => {
  const field = /** @type {HTMLButtonElement} */ (tap.currentTarget).form?.querySelector("input");
  if (!field) return;
  field.value = changed(field.value);
  field.scrollLeft = field.scrollWidth;
};

export function sumField() {
  const typing = { autocomplete: "off", autocorrect: "off", spellcheck: "false", enterkeyhint: "go" };
  const field = { id: "name", name: "name", type: "text", required: "", placeholder: "87+77", ...typing };
  const key = { class: "button", type: "button" };
  const rub = { ...key, "aria-label": t("Rub out"), onclick: editing((text) => text.slice(0, -1)) };
  return h(
    "div",
    { class: "keypad" },
    h("input", { ...field, "aria-label": t("A number or a sum") }),
    h("button", rub, picture("rub_out")),
    KEYS.map((sign) => h("button", { ...key, onclick: editing((text) => text + sign) }, sign)),
  );
}
