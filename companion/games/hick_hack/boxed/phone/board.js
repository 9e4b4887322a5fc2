// The boxed game on a phone: the shared farm, with its offers and duels.

import { thrownDice } from "/static/dice.js";
import { badge, die, h, picture, t } from "/static/kit.js";
import { animal, COLOURS, drawFarm, gain, isFox, minus, placeOf, visitsOf } from "../hick_hack/farm.js";

export { animate } from "../hick_hack/farm.js";

const art = (name) => `hick_hack_boxed/${name}`;
const value = (card) => (card.endsWith("fleet") ? -2 : Number(card.at(-1)));

const LOOK = {
  name: "boxed",
  rounds: 13,
  food: (view) => view.yards,
  dish: (colour) => art(`${colour}_bowl`),
  piece: (points) => art(`cube_${points}`),
  animal: (card) => (isFox(card) ? "hick_hack/fox" : art(card.slice(card.indexOf("_") + 1))),
  number: (card) => minus(value(card)),
  card: (card) => [
    picture(art(`${COLOURS[placeOf(card)]}_card`)),
    picture(LOOK.animal(card), { class: "hick-card-animal" }),
    h("b", { class: ["hick-card-number", COLOURS[placeOf(card)]] }, LOOK.number(card)),
  ],
};

/** The cubes that this bird would get, and a heart once its owner has agreed. */
function share({ view, browse }, visit) {
  const order = view.rivals.indexOf(visit.seat);
  const cubes = view.split[order];
  return [
    h("span", { class: "hick-food" }, cubes.map((cube) => h("span", {}, picture(LOOK.piece(cube))))),
    h("span", { class: "hick-sum" }, gain(browse[view.yard].preview.shares[order]), order < view.agreed && picture(art("heart"), { alt: t("Share") })),
  ];
}

function dieAndSum({ beat }, visit) {
  const [kind, strength] = [beat?.event.kind, value(visit.card)];
  const shown = kind === "throw" ? thrownDice([visit.die], beat.serial, beat.seconds) : die(kind === "duel" ? visit.die : 0);
  const total = kind === "duel" ? `${strength}+${visit.die} = ${beat.event.data.totals[beat.event.data.seats.indexOf(visit.seat)]}` : `${strength} + ?`;
  return [h("span", { class: "hick-die" }, shown), h("b", { class: "hick-sum" }, total)];
}

function quarrel(scene) {
  const { view } = scene;
  const { kind, data } = scene.beat?.event ?? {};
  if (!["ask", "duel"].includes(view.phase) && !["share", "throw", "duel"].includes(kind)) return null;
  const here = visitsOf(view).filter((visit) => placeOf(visit.card) === view.yard);
  const rivals = here.filter((visit) => (data?.dice ? data.seats : view.rivals).includes(visit.seat));
  const prey = isFox(rivals[0].card) ? here.filter((visit) => !isFox(visit.card)).map((visit) => visit.card) : [];
  const corn = prey.length ? [] : view.yards[view.yard];
  const prize = [...prey.map((bird) => `${LOOK.animal(bird)}_scared`), ...corn.map(LOOK.piece)];
  const rival = (visit) =>
    h(
      "div",
      { class: ["hick-rival", kind === "duel" && data.best.includes(visit.seat) && "best"] },
      h(
        "span",
        { class: "hick-animal" },
        animal(LOOK, visit),
        badge(scene.players[visit.seat]),
        h("b", { class: "hick-number" }, LOOK.number(visit.card)),
      ),
      view.split.length ? share(scene, visit) : dieAndSum(scene, visit),
    );
  return h(
    "div",
    { class: "hick-stage hick-quarrel", key: "quarrel", "data-rivals": rivals.length },
    h(
      "p",
      { class: "hick-prize" },
      picture(LOOK.dish(COLOURS[view.yard])),
      h("span", { class: "hick-food" }, prize.map((name) => h("span", {}, picture(name)))),
      gain(scene.browse[view.yard].preview[prey.length ? "prey" : "worth"]),
    ),
    h("div", { class: "hick-rivals" }, rivals.map(rival)),
  );
}

export const draw = (scene) => drawFarm(scene, LOOK, quarrel(scene));
export const whatToTap = (scene) => (scene.choices[0].opens ? t("Tap two cards of different colours.") : t("Tap one of your cards."));
