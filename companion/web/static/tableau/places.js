// @ts-check
// The players: in a row, or each in a lane with their own pieces or their part of a race.

import { body } from "../bodies.js";
import { h, picture, shortName, t } from "../kit.js";
import { movers, parts, thrown, zones } from "./parts.js";
import { drawZone } from "./pieces.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("./parts.js").Tableau} Tableau
 */

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function figure(scene, seat) {
  const player = scene.players[seat];
  const throws = movers(scene).includes(seat) && thrown(scene).length > 0;
  const leads = parts(scene.tableau, "grid")[0]?.rows.at(-1)?.cells[seat].leads;
  const crowned = scene.winners.length ? scene.winners.includes(seat) : leads;
  const attributes = { class: ["figure", player.mood], "data-figure": seat };
  return h("span", attributes, body(player, { pose: throws ? "throw" : undefined }), crowned && picture("crown", { class: "crown" }));
}

/**
 * Their name, on paper and behind an arrow while it is their turn.
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} [note]
 */
function tag(scene, seat, note) {
  const [player, acting] = [scene.players[seat], movers(scene).includes(seat) && !scene.over];
  const firstNames = scene.players.map((other) => other.name.split(" ")[0]);
  const isCrowded = firstNames.length > 3 && new Set(firstNames).size === firstNames.length;
  const names = isCrowded ? firstNames : scene.players.map((other) => other.name);
  return h(
    "span",
    { class: ["tag", acting && "acting", seat === scene.seat && "mine"], style: { "--colour": player.colour } },
    acting && picture("turn", { class: "arrow", alt: t("To move"), "data-overlay": "" }),
    shortName(names[seat], names),
    note && h("small", {}, note),
  );
}

/**
 * @param {Scene} scene
 * @param {(seat: number) => string | undefined} note
 * @param {(seat: number) => object} [attributes]
 */
export function drawCompany(scene, note, attributes = () => ({})) {
  const seats = [...scene.players.keys()];
  const place = (/** @type {number} */ seat) =>
    h("div", { class: "place", "data-seat": seat, ...attributes(seat) }, figure(scene, seat), tag(scene, seat, note(seat)));
  return seats.length > 0 && h("div", { class: ["company", seats.length > 3 && "crowded"], key: "company" }, seats.map(place));
}

/**
 * @param {Scene} scene
 * @param {import("./parts.js").Track} track
 * @param {number} seat
 */
function jetty(scene, { goal, places, gains = [] }, seat) {
  const share = (/** @type {number} */ place) => Math.max(0, Math.min(1, place / goal));
  const style = { "--at": share(places[seat]), "--reach": share(places[seat] + (gains[seat] ?? 0)) };
  const runner = h("span", { class: "runner" }, figure(scene, seat), h("b", {}, String(places[seat])));
  return h("div", { class: "jetty", style }, h("i", { class: "gain" }), picture("flag", { class: "goal", alt: String(goal) }), runner);
}

/**
 * The pieces of this phone's seat are large; for someone who watches, those of the player to move.
 * @param {Scene} scene
 * @param {import("./picking.js").Picking} picking
 * @param {Tableau} tableau
 */
export function drawLanes(scene, picking, tableau) {
  const [[track], near] = [parts(tableau, "track"), scene.seat ?? movers(scene)[0]];
  const lanes = scene.players.map((player, seat) => {
    const own = zones(tableau, seat);
    const large = seat === near && own.length > 0;
    const tray = own.length > 0 && h("div", { class: "tray-of" }, own.map((zone) => drawZone(scene, picking, zone, !large)));
    const who = h("div", { class: "who" }, !track && figure(scene, seat), tag(scene, seat, track ? undefined : player.note));
    return h("div", { class: ["lane", large && "large"], "data-seat": seat, key: seat }, who, tray, track && jetty(scene, track, seat));
  });
  return h("div", { class: ["lanes", track && "race"], key: "lanes", "data-scrolls": "", tabindex: 0, style: { "--seats": lanes.length } }, lanes);
}
