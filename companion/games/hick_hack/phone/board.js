// The simple game on a phone.

import { h, picture, t } from "/static/kit.js";
import { drawFarm } from "./farm.js";

export { animate } from "./farm.js";

const SLOTS = [["chicken", 0], ["chicken", 1], ["chicken", 2], ["fox", 0], ["fox", 1]];

/** A place for each of the colour's five cards. One that has been played lies there, face up. */
function played(view, colour) {
  const cards = view.played.flatMap((round) => round.cards);
  const slot = ([kind, copy]) =>
    copy < cards.filter((card) => card === `${colour}_${kind}`).length
      ? picture(`hick_hack/${colour}_${kind}`)
      : picture(`hick_hack/${kind}`, { class: "unplayed" });
  return h("span", { class: "hick-played" }, SLOTS.map(slot));
}

const LOOK = {
  name: "simple",
  rounds: 6,
  food: (view) => view.troughs,
  dish: (colour) => `hick_hack/${colour}_trough`,
  piece: (grains) => `hick_hack/token_${grains}`,
  animal: (card) => `hick_hack/${card.split("_")[1]}`,
  card: (card) => picture(`hick_hack/${card}`),
  under: played,
};

export const draw = (scene) => drawFarm(scene, LOOK);
export const whatToTap = () => t("Tap one of your cards.");
