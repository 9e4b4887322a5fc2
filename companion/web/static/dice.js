// Dice that move:  import { rattlingDice, thrownDice } from "/static/dice.js";
// CSS sizes them with --size. A die that lies still is `die` in kit.js.

import { die, h } from "./kit.js";

document.head.append(h("link", { rel: "stylesheet", href: new URL("dice.css", import.meta.url) }));

/** A cube with `face` in front. It says nothing to a screen reader, which would give the throw away. */
function cube(face, index) {
  const [second, third] = [1, 2, 3].filter((number) => number !== face && number !== 7 - face);
  const sides = [face, 7 - face, second, 7 - second, third, 7 - third];
  return h(
    "span",
    { class: "cube", style: { "--index": index } },
    sides.map((side) => die(side)),
  );
}

/** Dice that bounce in from the side and land within `seconds`. A new `key`, such as the beat's serial, throws anew. */
export function thrownDice(faces, key, seconds = 0.9) {
  const style = { "--seconds": `${seconds}s` };
  return h("span", { class: "dice thrown", key: `thrown ${key}`, style, "aria-hidden": "true" }, faces.map(cube));
}

/** Dice that wait for their throw, and rattle while `shaking` or while a finger is on them or on a button round them. */
export function rattlingDice(count, shaking = false) {
  const cubes = Array.from({ length: count }, (_, index) => cube(5 - index * 2, index));
  return h("span", { class: ["dice waiting", shaking && "shaking"], key: "waiting", "aria-hidden": "true" }, cubes);
}
