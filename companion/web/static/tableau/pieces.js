// @ts-check
// Zones, and the dice, tiles, cards and counters in them.

import { rattlingDice, thrownDice } from "../dice.js";
import { die, h, picture, s, t } from "../kit.js";
import { kindOf, NO_FACE, thrown, zones } from "./parts.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("./parts.js").Piece} Piece
 * @typedef {import("./parts.js").Zone} Zone
 * @typedef {import("./picking.js").Picking} Picking
 */

const MOST_COPIES = 60;
const MOST_ACROSS = 5; // of pieces that a finger must hit
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678"];
const SHAPES = /** @type {const} */ ([[4, 3], [10, 4], [12, 5], [20, 6]]); // up to so many sides, so many corners

/** @param {number[]} place */
const mound = ([across, up]) => Math.abs(across) ** 1.6 * 0.62 + up;
// Across and up, in the order in which a heap grows, so that no piece moves when more come.
const HEAP = Array.from({ length: 84 }, (_, at) => [(at % 7) - 3 + (Math.floor(at / 7) % 2) / 2, Math.floor(at / 7)]);
HEAP.sort((first, second) => mound(first) - mound(second));

/** @param {Piece} piece */
function manySided({ die: face, sides = 6 }) {
  const [, corners] = SHAPES.find(([most]) => sides <= most) ?? SHAPES[3];
  const [middle, reach] = corners === 3 ? [62, 52] : [51, 46];
  const turns = Array.from({ length: corners }, (_, corner) => (2 * Math.PI * corner) / corners);
  const points = turns.map((turn) => `${50 + reach * Math.sin(turn)},${middle - reach * Math.cos(turn)}`).join(" ");
  const number = s("text", { x: 50, y: middle + 14 }, face === NO_FACE ? "?" : String(face));
  return s("svg", { viewBox: "0 0 100 100", class: `corners-${corners}` }, s("polygon", { points }), number);
}

/** @param {Piece} piece */
function tile({ pips = 0, face_down }) {
  if (face_down) return s("svg", { viewBox: "0 0 68 100" }, s("rect", { class: "lid", x: 2, y: 62, width: 64, height: 36, rx: 9 }));
  const places = PIPS[pips] ? Array.from(PIPS[pips], Number) : [...Array(pips).keys()];
  const [step, top] = pips > 9 ? [13.5, 45] : [17, 48.5];
  return s(
    "svg",
    { viewBox: "0 0 68 100" },
    s("rect", { class: "wood", x: 2, y: 2, width: 64, height: 96, rx: 11 }),
    s("rect", { class: "inset", x: 6.5, y: 38, width: 55, height: 55, rx: 8 }),
    s("text", { x: 34, y: 32 }, String(pips)),
    places.map((at) => s("circle", { cx: 17 + 17 * (at % 3), cy: top + step * Math.floor(at / 3), r: step * 0.38 })),
  );
}

/**
 * @param {Scene} scene
 * @param {Piece} piece
 * @param {number} order among the dice that tumble, or -1
 */
function drawDie(scene, piece, order) {
  if (piece.face_down) return picture("dice_cup");
  if ((piece.sides ?? 6) !== 6) return h("span", { class: order >= 0 && "spun", key: order >= 0 && scene.beat?.serial }, manySided(piece));
  if (piece.die === NO_FACE) return rattlingDice(1);
  if (order < 0 || !scene.beat) return die(piece.die, { "aria-hidden": "true" });
  return thrownDice([piece.die], scene.beat.serial, scene.beat.seconds * (1 - (order % 3) * 0.12));
}

/**
 * @param {Piece} piece
 * @param {boolean} tumbles
 */
function nameOf(piece, tumbles) {
  if (piece.die) return piece.die === NO_FACE || tumbles ? t("A die") : t("A die shows {face}", { face: piece.die });
  return piece.face_down ? "" : (piece.label ?? String(piece.pips ?? ""));
}

/**
 * @param {Scene} scene
 * @param {Picking} picking
 * @param {Piece} piece
 * @param {string} id
 * @param {object} style
 */
function drawPiece(scene, picking, piece, id, style) {
  const [kind, order] = [kindOf(piece), thrown(scene).indexOf(piece.id)];
  const isPicked = picking.picked.includes(piece.id);
  const offer = (piece.choice && scene.reach(piece.choice)) || picking.offer(piece);
  const name = nameOf(piece, order >= 0);
  const looks = {
    die: () => drawDie(scene, piece, order),
    tile: () => tile(piece),
    card: () => (piece.face_down ? picture("logo") : [piece.picture && picture(piece.picture), h("b", {}, piece.label)]),
    counter: () => picture(piece.picture ?? "coin"),
  };
  const held = picking.keeps && piece.die ? isPicked : piece.held;
  const classes = ["thing", `is-${kind}`, piece.face_down && "down", held ? "held" : isPicked && "picked"];
  const attributes = { role: name && "img", "aria-label": name || null, ...offer };
  return h("span", { class: classes, key: id, "data-piece": id, style, ...attributes, role: attributes.role || null }, looks[kind]());
}

/**
 * `small` is another player's, in one row.
 * @param {Scene} scene
 * @param {Picking} picking
 * @param {Zone} zone
 * @param {boolean} [small]
 */
export function drawZone(scene, picking, zone, small = false) {
  const copies = zone.pieces.flatMap((piece) =>
    Array.from({ length: Math.min(piece.count ?? 1, MOST_COPIES) }, (_, copy) => ({ piece, id: copy ? `${piece.id}#${copy}` : piece.id })),
  );
  const isHeap = zone.picture && zone.seat === undefined;
  const things = copies.slice(0, isHeap ? MOST_COPIES : undefined).map(({ piece, id }, at) => {
    const style = isHeap ? { "--x": HEAP[at][0], "--y": HEAP[at][1] } : {};
    return drawPiece(scene, picking, piece, id, style);
  });
  const earlier = zones(scene.tableau_before, zone.seat).find((other) => other.id === zone.id);
  const late = thrown(scene).length > 0 && earlier?.title !== zone.title;
  const title = zone.title && h("p", { class: ["title", late && "late"], key: late && scene.beat?.serial }, zone.title);
  if (isHeap) return h("div", { class: "zone heap", key: zone.id }, h("div", { class: "holder" }, things, picture(zone.picture), title));
  const across = acrossOf(zone, copies.length, small);
  const width = copies.every(({ piece }) => ["tile", "card"].includes(kindOf(piece))) ? 0.68 : 1;
  const style = { "--across": across, "--down": Math.ceil(copies.length / across), "--width": width };
  const field = things.length > 0 && h("div", { class: "ground", style }, h("div", { class: "things" }, things));
  return h("div", { class: ["zone", !field && "bare"], key: zone.id }, field, title, zone.picture && picture(zone.picture, { class: "sign", "data-overlay": "" }));
}

/**
 * @param {Zone} zone
 * @param {number} count
 * @param {boolean} small
 */
function acrossOf({ columns = 0 }, count, small) {
  if (columns && count > columns) return columns;
  const most = small ? 12 : Math.max(MOST_ACROSS, Math.ceil(Math.sqrt(count * 1.5)));
  return Math.ceil(count / Math.ceil(count / most)) || 1;
}
