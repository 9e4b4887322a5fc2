// @ts-check
// A score grid. Rows with pictures are one player's boxes, and any others are everyone's lines.

import { h, picture } from "../kit.js";
import { movers } from "./parts.js";
import { drawCompany } from "./places.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("./parts.js").Row} Row
 */

/**
 * @param {Scene} scene
 * @param {Row} row
 * @param {number} seat
 * @param {unknown[]} before what stands before its number
 */
function drawCell(scene, row, seat, ...before) {
  const { text = "", pencilled, choice, leads } = row.cells[seat];
  const state = pencilled ? ["pencilled", text === "0" && "worthless"] : [text && "filled", leads && "leads"];
  const attributes = { class: ["cell", row.is_sum && "sum", ...state], key: `${row.id} ${seat}`, ...(choice && scene.reach(choice)) };
  return h("div", attributes, before, h("b", { key: `${text} ${pencilled}`, style: { "--letters": text.length } }, text));
}

/**
 * The player to move's, until another is tapped. The last sum stands with each player.
 * @param {Scene} scene
 * @param {Row[]} rows
 */
function boxes(scene, rows) {
  const [mover = 0] = movers(scene);
  const turn = `${mover} ${scene.ticket}`;
  const open = scene.local.sheet?.turn === turn ? scene.local.sheet.seat : mover;
  const total = rows.at(-1)?.is_sum ? rows.at(-1) : undefined;
  const company = drawCompany(
    scene,
    (seat) => total?.cells[seat].text ?? scene.players[seat].note,
    (seat) => ({ role: "button", tabindex: 0, "aria-pressed": seat === open, onclick: () => scene.set({ sheet: { turn, seat } }) }),
  );
  const box = (/** @type {Row} */ row) => drawCell(scene, row, open, h("span", {}, row.title), row.picture && picture(row.picture));
  const style = { "--colour": scene.players[open].colour };
  const sheet = h("div", { class: "boxes paper", key: "boxes", style, "data-scrolls": "", tabindex: 0 }, rows.filter((row) => row !== total).map(box));
  return [company, sheet];
}

/**
 * @param {Scene} scene
 * @param {Row[]} rows
 */
function lines(scene, rows) {
  const line = (/** @type {Row} */ row) =>
    h(
      "div",
      { class: "line", key: row.id },
      h("span", { class: row.is_sum && "unseen" }, row.title),
      row.cells.map((_, seat) => drawCell(scene, row, seat)),
    );
  const end = rows.map((row) => Boolean(row.is_sum)).lastIndexOf(false) + 1;
  const scrolled = h("div", { class: "rounds", "data-scrolls": "", tabindex: 0 }, h("div", {}, rows.slice(0, end).map(line)));
  const style = { "--seats": scene.players.length };
  const company = drawCompany(scene, () => undefined);
  return [h("div", { class: "ledger paper", key: "lines", style }, company, scrolled, rows.slice(end).map(line))];
}

/**
 * With the players.
 * @param {Scene} scene
 * @param {import("./parts.js").Grid} grid
 */
export function drawSheet(scene, { rows }) {
  return rows.some((row) => row.picture) ? boxes(scene, rows) : lines(scene, rows);
}
