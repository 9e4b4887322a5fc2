// The towns: who has how many coins and landmarks, what the last throw did to them, and their buildings.

import { h, picture, playerPiece, t } from "/static/kit.js";
import { allCards, colourOf, explains, findCard, isLandmark, totalSign } from "./cards.js";
import { changeChip, lastThrow, takings } from "./recap.js";

/** The one town that is ahead, once it has a landmark. */
function leads({ players }, seat) {
  const { landmarks, coins } = players[seat];
  const behind = (other) => (other.landmarks.length - landmarks.length || other.coins - coins) < 0;
  return landmarks.length > 0 && players.filter(behind).length === players.length - 1;
}

/** The animal, its name and its coins, which go up only when those in the air land. */
function purse(scene, seat, stacked, ...more) {
  const { coins } = scene.view.players[seat];
  const before = scene.beat?.before.players[seat].coins ?? coins;
  const change = takings(scene, seat).reduce((sum, [, paid]) => sum + paid, 0);
  const mood = scene.players[seat].mood || (change > 0 ? "cheer" : change < 0 ? "wince" : "");
  const landing = coins > before;
  return playerPiece(
    scene,
    seat,
    { tag: "div", stacked, mood, acting: seat === scene.view.turn },
    !scene.over && leads(scene.view, seat) && picture("crown", { class: "crown", alt: t("Ahead"), "data-overlay": "" }),
    h(
      "span",
      { class: ["coins", landing && "landing"], key: landing ? scene.beat.serial : null },
      picture("coin", { alt: t("Coins") }),
      h("strong", {}, coins),
      landing && h("strong", { class: "before", "aria-hidden": "true" }, before),
    ),
    more,
  );
}

function paid(scene, seat) {
  const line = ([id, coins]) => {
    const card = findCard(scene, id);
    return h("span", { class: "paid", "data-card": id, key: id }, picture(card.picture, { alt: card.label }), changeChip(coins));
  };
  return h("div", { class: "takings" }, takings(scene, seat).map(line));
}

/** A lily pad for each landmark. With one to go, the first that is empty has the flag. */
function pads(scene, seat) {
  const [{ landmarks }, { goal }] = [scene.view.players[seat], scene.view];
  const cards = allCards(scene).filter(isLandmark);
  const last = landmarks.length === goal - 1 && cards.find(({ preview }) => !landmarks.includes(preview.card));
  const pad = (card) => {
    const look = landmarks.includes(card.preview.card) ? "built" : card === last ? "last" : "empty";
    return picture(look === "last" ? "quackville/finish_flag" : card.picture, { class: look });
  };
  const label = t("{name}: {built} of {goal} landmarks", { name: scene.players[seat].name, built: landmarks.length, goal });
  return h("span", { class: "pads", role: "img", "aria-label": label }, cards.map(pad));
}

function houses(scene, seat, house) {
  const { buildings } = scene.view.players[seat];
  const total = lastThrow(scene)?.dice.reduce((sum, face) => sum + face);
  const owned = allCards(scene).filter(({ preview }) => buildings[preview.card]);
  const drawn = owned.map((card) => {
    const [id, count] = [card.preview.card, buildings[card.preview.card]];
    const lit = card.preview.rolls.includes(total) && takings(scene, seat).some(([each, coins]) => each === id && coins > 0);
    const attributes = { class: ["house", colourOf(card), lit && "lit"], key: id, "aria-label": t("{card}: {count}", { card: card.label, count }) };
    return house(card, attributes, [picture(card.picture), count > 1 && h("strong", { class: "count" }, `×${count}`)]);
  });
  return h("div", { class: "houses", style: { "--houses": owned.length } }, drawn);
}

function street(scene, seat, house) {
  return h(
    "li",
    { class: ["street", seat === scene.view.turn && "to-move"], key: seat },
    h("div", { class: "front" }, purse(scene, seat, false), paid(scene, seat), pads(scene, seat)),
    houses(scene, seat, house),
  );
}

/** All towns on one screen, as on the TV. */
export function streets(scene) {
  const house = (card, attributes, drawing) => h("span", { role: "img", ...attributes }, drawing);
  return h("ul", { class: "streets", key: "streets" }, scene.players.map((_, seat) => street(scene, seat, house)));
}

/** The same with room for each building's number, and this phone's own town first. A tap explains. */
export function towns(scene) {
  const house = (card, attributes, drawing) =>
    h("button", { ...attributes, ...explains(scene, card) }, h("span", { class: "numbers" }, card.preview.rolls.map(totalSign)), drawing);
  const seats = scene.players.map((_, index) => (index + (scene.seat ?? 0)) % scene.players.length);
  return h("ul", { class: "towns", key: "towns", "data-scrolls": "" }, seats.map((seat) => street(scene, seat, house)));
}

/** The towns in one row, while something else needs the room. */
export function purses(scene) {
  const stacked = scene.players.length > 2;
  const column = (_, seat) => h("li", { key: seat }, purse(scene, seat, stacked, pads(scene, seat)), paid(scene, seat));
  return h("ul", { class: ["purses", stacked && "many"], key: "purses" }, scene.players.map(column));
}
