// What is rare, and so gets the board: a card that is dealt, a steal, a jackpot, a landmark, and one landmark to go.

import { body } from "/static/bodies.js";
import { h, picture } from "/static/kit.js";
import { colourOf, drawCard, findCard } from "./cards.js";
import { changeChip, flying } from "./recap.js";

const CELEBRATED = { nearly: "quackville/finish_flag", win: "trophy", again: "quackville/again" };

function celebration(scene, drawing) {
  const { view, players, beat } = scene;
  return h(
    "div",
    { class: "moment meadow", key: beat.serial },
    h("div", { class: "cast" }, body(players[view.turn]), h("span", { class: "monument" }, picture(drawing, { "data-overlay": "" }))),
  );
}

/** The card and its sum, above who brings the coins and who gets them. */
function bigPayment(scene, { card: id, payee }) {
  const same = flying(scene).filter((payment) => payment.card === id && payment.payee === payee);
  const victims = same.filter(({ payer }) => payer !== null).map(({ payer }) => body(scene.players[payer], { pose: "carry_1" }));
  const card = findCard(scene, id);
  return h(
    "div",
    { class: ["moment windfall", colourOf(card)], key: scene.beat.serial },
    h("div", { class: "cast" }, picture(card.picture), changeChip(same.reduce((sum, { paid }) => sum + paid, 0))),
    h(
      "div",
      { class: "cast" },
      victims.length > 0 && [h("span", { class: "seats" }, victims), picture("coin", { class: "loot" })],
      body(scene.players[payee], { left: true }),
    ),
  );
}

export function moment(scene) {
  const { kind, data } = scene.beat?.event ?? {};
  if (kind === "deal") {
    return h("div", { class: "moment dealt", key: scene.beat.serial }, drawCard(scene, findCard(scene, data.card), { tag: "div" }));
  }
  if (kind === "landmark" || kind in CELEBRATED) return celebration(scene, CELEBRATED[kind] ?? `quackville/${data.card}`);
  const rare = flying(scene).filter(({ card, paid }) => paid >= findCard(scene, card).preview.rare);
  return rare.length > 0 && bigPayment(scene, rare.reduce((best, each) => (each.paid > best.paid ? each : best)));
}
