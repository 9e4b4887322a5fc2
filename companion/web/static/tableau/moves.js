// @ts-check
// Moves pieces from where they were before a beat. What leaves the table goes to whoever moved, or is spilt.

import { h } from "../kit.js";
import { parts } from "./parts.js";

/** @typedef {import("../scene.js").Scene} Scene */

const MOST_FLYING = 16;

/** @type {Map<string, {thing: Element, box: DOMRect, down: boolean}>} */
let before = new Map();

/** @param {ParentNode} root */
function measured(root) {
  const things = [...root.querySelectorAll("[data-piece]")];
  return new Map(things.map((thing) => [thing.getAttribute("data-piece") ?? "", { thing, box: thing.getBoundingClientRect(), down: thing.matches(".down") }]));
}

/** Call it before the page changes. */
export function notePlaces() {
  before = measured(document);
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
const offset = (from, to) => `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;

/**
 * @param {Element} root
 * @param {Scene} scene
 */
export function animate(root, scene) {
  const [after, duration] = [measured(root), Math.min(900, (scene.beat?.seconds ?? 0) * 550)];
  if (!before.size) return;
  const source = root.querySelector(".is-die")?.getBoundingClientRect();
  let arrivals = 0;
  for (const [id, { thing, box, down }] of after) {
    const was = before.get(id);
    const from = was?.box ?? (thing.matches(".is-counter") ? source : undefined);
    const timing = /** @type {const} */ ({ duration, easing: "ease-in-out", fill: "backwards" });
    if (was && was.down !== down) thing.animate({ scale: ["1 0", "1 1"] }, timing);
    else if (!from) thing.animate({ opacity: [0, 1], scale: [0.5, 1] }, timing);
    else if (Math.hypot(from.x - box.x, from.y - box.y) > box.width / 2) {
      thing.animate({ translate: [offset(box, from), "0 0"] }, { ...timing, delay: was ? 0 : Math.min(arrivals++ * 40, 240) });
    }
  }
  const gone = [...before].filter(([id]) => !after.has(id)).map(([, was]) => was);
  gone.slice(-MOST_FLYING).forEach((was, index) => sendOff(was, hands(root, scene), duration, index));
}

/**
 * @param {Element} root
 * @param {Scene} scene
 */
function hands(root, scene) {
  const seat = parts(scene.tableau_before, "tomove")[0]?.seat ?? scene.beat?.event.data.seat;
  return root.querySelector(`[data-figure="${Number(seat)}"]:not(.wince)`)?.getBoundingClientRect();
}

/**
 * @param {{thing: Element, box: DOMRect}} was
 * @param {DOMRect | undefined} goal
 * @param {number} duration
 * @param {number} index
 */
function sendOff({ thing, box }, goal, duration, index) {
  const style = { left: `${box.x}px`, top: `${box.y}px`, "--size": `${box.height}px` };
  const ghost = h("div", { class: "tableau leaving", style, inert: "" }, thing);
  for (const name of ["data-piece", "data-action", "data-key"]) thing.removeAttribute(name);
  document.body.append(ghost);
  const translate = ["0 0", goal ? offset(box, goal) : `${((index * 37) % 11) * 14 - 70}px 120px`];
  const flight = ghost.animate({ translate, opacity: [1, 1, 1, 0] }, { duration, delay: index * 25, easing: "ease-in", fill: "both" });
  flight.finished.finally(() => ghost.remove());
}
