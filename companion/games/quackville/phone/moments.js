// What is rare, and so gets the board: a steal, a jackpot, a landmark, and one landmark to go.

import { badge, h, picture } from "/static/kit.js";
import { colourOf, findCard } from "./cards.js";
import { changeChip, flying } from "./recap.js";

const CELEBRATED = { nearly: "quackville/finish_flag", win: "trophy" };

function celebration(scene, drawing) {
  const { view, players, beat } = scene;
  const built = view.players[view.turn].landmarks;
  const slot = (_, index) => (built[index] ? picture(`quackville/${built[index]}`, { class: "built" }) : h("i", {}));
  return h(
    "div",
    { class: "moment meadow", key: beat.serial },
    h("div", { class: "cast" }, badge(players[view.turn]), h("span", { class: "monument" }, picture(drawing, { "data-overlay": "" }))),
    h("span", { class: "pads" }, Array.from({ length: view.goal }, slot)),
  );
}

/** The card and its sum, above who had the coins and who gets them. */
function bigPayment(scene, { card: id, payee }) {
  const same = flying(scene).filter((payment) => payment.card === id && payment.payee === payee);
  const victims = same.filter(({ payer }) => payer !== null).map(({ payer }) => badge(scene.players[payer]));
  const card = findCard(scene, id);
  return h(
    "div",
    { class: ["moment windfall", colourOf(card)], key: scene.beat.serial },
    h("div", { class: "cast" }, picture(card.picture), changeChip(same.reduce((sum, { paid }) => sum + paid, 0))),
    h(
      "div",
      { class: "cast" },
      victims.length > 0 && [h("span", { class: "seats" }, victims), picture("quackville/arrow", { class: "arrow" })],
      badge(scene.players[payee]),
    ),
  );
}

export function moment(scene) {
  const { kind, data } = scene.beat?.event ?? {};
  if (kind === "landmark" || kind in CELEBRATED) return celebration(scene, CELEBRATED[kind] ?? `quackville/${data.card}`);
  const rare = flying(scene).filter(({ card, paid }) => paid >= findCard(scene, card).preview.rare);
  return rare.length > 0 && bigPayment(scene, rare.reduce((best, each) => (each.paid > best.paid ? each : best)));
}
