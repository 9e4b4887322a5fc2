// @ts-check
// The towns, side by side to swipe through. The table sends where everything stands (townscape/postcard.py).

import { bodyName } from "/static/bodies.js";
import { die, h, pictureUrl, s, t } from "/static/kit.js";
import { colourOf, findCard } from "./cards.js";
import { flying, payments } from "./recap.js";

/** @typedef {any} Scene As plain-board.js describes it. */
/** @typedef {[number, number]} Point */
/** @typedef {[prop: string, motion: string, x: number, y: number, size: number]} Act */
/** @typedef {{card: string, size: number, copies: Point[], sign: Point | null, act: Act}} Lot */

const [WIDTH, BELOW, LEAST_ABOVE] = [460, 156, 250];
const [SIGN, DIE_FACES, COIN] = [34, 6, 38];
/** @type {Record<string, string>} */
const SYMBOLS = { blue: "●", green: "■", red: "◆", purple: "▲" };

/** @type {(name: string, x: number, y: number, size: number, attributes?: object) => Element} Around a point. */
const image = (name, x, y, size, attributes = {}) =>
  s("image", { href: pictureUrl(name), x: x - size / 2, y: y - size / 2, width: size, height: size, ...attributes });

/** @type {(point: Point, attributes: object, ...parts: any[]) => Element} It glides when its point changes. */
const placed = ([x, y], attributes, ...parts) => s("g", { style: { transform: `translate(${x}px, ${y}px)` }, ...attributes }, parts);

/** @type {(postcard: any, owner: string) => Element} */
function ground({ beach, mounds, lanes, plants, drawings }, owner) {
  /** @param {[string, number, number, number, number]} patch */
  const lay = ([name, x, y, width, height]) =>
    s(
      "g",
      { transform: `translate(${x} ${y}) scale(${width / 100} ${height / 100})` },
      drawings[name].map((/** @type {string[]} */ [d, fill]) => s("path", fill === "owner" ? { d, fill: owner, opacity: 0.5 } : { d, fill })),
    );
  return s(
    "g",
    { key: "ground" },
    lay(beach),
    mounds.map((/** @type {any[]} */ [x, y, width, height, rx, fill]) => s("rect", { x, y, width, height, rx, fill })),
    lanes.map(lay),
    plants.map((/** @type {[string, number, number, number]} */ plant) => image(...plant)),
  );
}

/** @type {(scene: Scene, seat: number, lot: Lot, lit: boolean) => Element | null} */
function numberSign(scene, _seat, { card: id, sign }, lit) {
  if (!sign) return null;
  const card = findCard(scene, id);
  const width = card.preview.rolls.length * (SIGN + 5) + 5;
  /** @type {(total: number, index: number) => Element | Element[]} */
  const face = (total, index) => {
    const square = { x: 5 - width / 2 + index * (SIGN + 5), y: -SIGN / 2, width: SIGN, height: SIGN };
    if (total <= DIE_FACES) return s("svg", square, die(total));
    return [s("rect", { ...square, rx: 8, fill: "#fff" }), s("text", { x: square.x + SIGN / 2, y: 9 }, total)];
  };
  const board = s("rect", { class: "board", x: -width / 2, y: -SIGN / 2 - 5, width, height: SIGN + 10, rx: 12 });
  const symbol = scene.preferences.symbols && s("text", { class: "symbol", x: -width / 2, y: -10 }, SYMBOLS[colourOf(card)]);
  return placed(sign, { class: ["sign", colourOf(card), lit && "lit"], key: `sign ${id}` }, board, card.preview.rolls.map(face), symbol);
}

/** @type {(scene: Scene, seat: number, lot: Lot, lit: boolean) => Element[]} The back row first. */
function copies(scene, seat, { card, size, copies: places, act: [prop, motion, x, y, across] }, lit) {
  const { kind, data } = scene.beat?.event ?? {};
  const paying = flying(scene).some((/** @type {any} */ each) => each.owner === seat && each.card === card);
  const bought = kind === "buy" && data.seat === seat && data.card === card;
  const drawn = places.map((place, index) =>
    placed(
      place,
      { class: "copy", key: `${card} ${index}`, "data-card": card },
      lit && image("quackville/scene_halo", 0, 0, size * 1.5, { key: "halo" }),
      lit && image("quackville/scene_spot", 0, 0, size * 1.15, { key: "spot" }),
      image(`quackville/${card}`, 0, 0, size, { class: [paying && "hops", bought && index === places.length - 1 && "new"] }),
      paying && image(`quackville/prop_${prop}`, x * size, y * size, across * size, { class: ["prop", motion], key: scene.beat.serial }),
    ),
  );
  return [1, 0].flatMap((row) => drawn.filter((_, index) => index % 2 === row));
}

/** @type {(scene: Scene, seat: number, postcard: any) => Element} */
function jetty(scene, seat, { boat, heap }) {
  const player = scene.players[seat];
  const throwing = scene.beat?.event.kind === "tumble" && seat === scene.view.turn;
  return s(
    "g",
    { key: "jetty" },
    image("quackville/scene_jetty", -20, 84, 232),
    boat && image(`quackville/${boat}`, -176, 100, 96),
    image(bodyName(player, throwing ? "throw" : undefined), -76, 68, 116),
    s("g", { class: "heap" }, heap.map((/** @type {Point} */ [x, y]) => image("coin", 26 + x, 120 + y, COIN))),
    s("rect", { class: "plate", x: -130, y: 120, width: 220, height: 34, rx: 17, stroke: player.colour }),
    s("text", { class: "name", x: -20, y: 145, ...(player.name.length > 12 && { textLength: 196, lengthAdjust: "spacingAndGlyphs" }) }, player.name),
  );
}

/** @type {(scene: Scene, seat: number) => Element} */
function town(scene, seat) {
  const { label, detail, preview } = scene.browse.find((/** @type {any} */ choice) => choice.preview.town === seat);
  const { postcard } = preview;
  const paid = payments(scene).filter((/** @type {any} */ each) => each.owner === seat && each.paid);
  const isLit = (/** @type {Lot} */ lot) => paid.some((/** @type {any} */ each) => each.card === lot.card);
  const above = Math.max(LEAST_ABOVE, 8 - postcard.top);
  const said = { role: "img", "aria-label": `${label}. ${detail}` };
  return h(
    "li",
    { key: seat, "data-town": seat, style: { "--shape": WIDTH / (above + BELOW) } },
    s(
      "svg",
      { viewBox: `${-WIDTH / 2} ${-above} ${WIDTH} ${above + BELOW}`, preserveAspectRatio: "xMidYMax meet", "data-overlay": "", ...said },
      ground(postcard, scene.players[seat].colour),
      [false, true].map((lit) => {
        const lots = postcard.lots.filter((/** @type {Lot} */ lot) => isLit(lot) === lit);
        return [copies, numberSign].map((draw) => lots.map((/** @type {Lot} */ lot) => draw(scene, seat, lot, lit)));
      }),
      jetty(scene, seat, postcard),
    ),
  );
}

/** @type {(scene: Scene) => number[]} This phone's own seat first. */
export const seatsInOrder = ({ players, seat }) => [...players.keys()].map((index) => (index + (seat ?? 0)) % players.length);

/** @param {Scene} scene */
export function towns(scene) {
  const pages = seatsInOrder(scene).map((seat) => town(scene, seat));
  return h("ul", { class: "towns", key: "towns", "data-scrolls": "", tabindex: 0, "aria-label": t("Towns") }, pages);
}
