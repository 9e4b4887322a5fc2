// @ts-check
// Everyone in one row: their coins and landmarks, and what the last throw did to them. A tap shows their town.

import { h, picture, playerPiece, t } from "/static/kit.js";
import { findCard } from "./cards.js";
import { changeChip, takings } from "./recap.js";
import { seatsInOrder } from "./town.js";

/** @typedef {any} Scene As plain-board.js describes it. */

/** @type {(scene: Scene, seat: number) => Element} They go up only when those in the air land. */
function coins(scene, seat) {
  const now = scene.view.players[seat].coins;
  const before = scene.beat?.before.players[seat].coins ?? now;
  const landing = now > before;
  return h(
    "span",
    { class: ["coins", landing && "landing"], key: landing ? scene.beat.serial : null },
    picture("coin", { alt: t("Coins") }),
    h("strong", {}, now),
    landing && h("strong", { class: "before", "aria-hidden": "true" }, before),
  );
}

/** @type {(scene: Scene, seat: number) => Element} */
function stars({ view: { goal, players }, players: people }, seat) {
  const built = players[seat].landmarks.length;
  const label = t("{name}: {built} of {goal} landmarks", { name: people[seat].name, built, goal });
  const drawn = Array.from({ length: goal }, (_, index) => picture("star", { class: index >= built && "empty" }));
  return h("span", { class: "stars", role: "img", "aria-label": label }, drawn);
}

/** @type {(scene: Scene, seat: number) => Element} */
function receipt(scene, seat) {
  /** @param {[string, number]} taking */
  const line = ([id, change]) => {
    const card = findCard(scene, id);
    return h("span", { class: "paid", "data-card": id, key: id }, picture(card.picture, { alt: card.label }), changeChip(change));
  };
  return h("div", { class: "takings" }, takings(scene, seat).map(line));
}

/** @type {(scene: Scene, visit: (seat: number) => void) => Element} */
export function purses(scene, visit) {
  const stacked = scene.players.length > 2;
  const { ahead } = scene.browse.find((/** @type {any} */ choice) => choice.key === "standings").preview;
  /** @param {number} seat */
  const purse = (seat) =>
    playerPiece(
      scene,
      seat,
      /** @type {object} */ ({ tag: "button", stacked, acting: seat === scene.view.turn, onclick: () => visit(seat) }),
      !scene.over && seat === ahead && picture("crown", { class: "crown", alt: t("Ahead"), "data-overlay": "" }),
      coins(scene, seat),
      stars(scene, seat),
    );
  const columns = seatsInOrder(scene).map((seat) => h("li", { key: seat }, purse(seat), receipt(scene, seat)));
  return h("ul", { class: ["purses", stacked && "many"], key: "purses" }, columns);
}
