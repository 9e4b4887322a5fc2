// @ts-check
// The board of every game that brings none of its own.

import { drawTally } from "../charts.js";
import { h, s, t } from "../kit.js";
import { notePlaces } from "./moves.js";
import { choiceKeys, parts, shown, thrown, zones } from "./parts.js";
import { Picking } from "./picking.js";
import { drawZone } from "./pieces.js";
import { drawCompany, drawLanes } from "./places.js";
import { drawSheet } from "./sheet.js";

export { animate } from "./moves.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("../scene.js").Choice} Choice
 */

const GLASS = "M14 10h42c0 24-16 30-18 40c2 10 18 16 18 40H14c0-24 16-30 18-40c-2-10-18-16-18-40Z";

/**
 * @param {Scene} scene
 * @param {import("./parts.js").SandTimer} timer
 */
function drawTimer(scene, { seconds, left, choice }) {
  const [above, below] = [left, seconds - left].map((share) => Math.sqrt(share / Math.max(1, seconds)));
  const sand = `M35 50l${-18 * above} ${-30 * above}h${36 * above}ZM35 ${90 - 30 * below}l${-21 * below} ${30 * below}h${42 * below}Z`;
  const glass = s(
    "svg",
    { viewBox: "0 0 70 100", "aria-hidden": "true" },
    s("path", { class: "glass", d: GLASS }),
    s("path", { class: "sand", d: sand }),
    [2, 89].map((y) => s("rect", { x: 6, y, width: 58, height: 9, rx: 4 })),
  );
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("div", { class: "timer", key: "timer", ...(choice && scene.reach(choice)) }, glass, h("b", {}, time));
}

/** @param {Scene} scene */
export function draw(scene) {
  if (scene.beat) notePlaces();
  const [tableau, picking] = [shown(scene), new Picking(scene)];
  const [[grid], [track], [tally]] = [parts(tableau, "grid"), parts(tableau, "track"), parts(tableau, "tally")];
  const hasLanes = Boolean(track) || parts(tableau, "zone").some((zone) => zone.seat !== undefined);
  const middle = [
    ...zones(tableau).map((zone) => drawZone(scene, picking, zone)),
    ...parts(tableau, "sandtimer").map((timer) => drawTimer(scene, timer)),
  ];
  const isTall = zones(tableau).some((zone) => zone.picture || zone.pieces.length > 5);
  const late = thrown(scene).length > 0;
  return h(
    "div",
    { class: ["tableau", picking.choices.length > 0 && !scene.asked.simple && "picking", picking.made && "made", (grid || hasLanes) && "shared"] },
    !grid && !hasLanes && drawCompany(scene, (seat) => scene.players[seat].note),
    middle.length > 0 && h("div", { class: ["felt", isTall && "tall"], key: "felt" }, middle),
    tally && h("div", { class: ["paper panel tally", late && "late"], key: `tally ${late && scene.beat?.serial}` }, drawTally(tally.counts)),
    hasLanes && drawLanes(scene, picking, tableau),
    grid && scene.players.length > 0 && drawSheet(scene, grid),
  );
}

/**
 * What a tap on the tableau takes needs no button, unless it throws or is among a helper's few.
 * @param {Scene} scene
 */
export function buttons(scene) {
  const keys = choiceKeys(scene.tableau);
  const cells = parts(scene.tableau, "grid").flatMap((grid) => grid.rows.flatMap((row) => row.cells));
  const beckoning = new Set(cells.filter((cell) => cell.pencilled).map((cell) => cell.choice));
  /** @param {Choice} choice */
  const isOnTableau = (choice) => (choice.opens ? choice.opens.choices.every(({ key }) => beckoning.has(key)) : keys.has(choice.key));
  const needed = scene.asked.choices.filter((choice) => scene.asked.simple || choice.roll === "throws" || !isOnTableau(choice));
  return scene.asked.simple ? needed : new Picking(scene).ordered(needed);
}

/** @param {Scene} scene */
export function whatToTap(scene) {
  const { choices, keeps } = new Picking(scene);
  return choices.length > 0 && !scene.asked.simple && (keeps ? t("Tap the dice to keep") : t("Tap what you choose"));
}
