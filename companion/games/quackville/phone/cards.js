// The market's cards. Each shows its rule in the same pictures as the TV, which come from the table in `scene.browse`.

import { badge, die, h, picture, plural, t } from "/static/kit.js";

const DIE_FACES = 6;

export const allCards = (scene) => scene.browse.filter(({ preview }) => preview.card);
export const findCard = (scene, id) => scene.browse.find(({ preview }) => preview.card === id);
export const isLandmark = (card) => card.group === "landmarks";
export const colourOf = (card) => card.preview.colour ?? "gold";

/** Attributes of a button that shows the card's words and odds on a sheet. */
export function explains(scene, card) {
  const left = !isLandmark(card) && plural("{n} left", "{n} left", card.preview.left);
  return { type: "button", onclick: () => scene.explain({ ...card, detail: [card.detail, left].filter(Boolean).join(" · ") }) };
}

export function totalSign(total) {
  return total <= DIE_FACES ? die(total) : h("strong", { class: "total" }, total);
}

/** The elements of one sign, and about how many times its height they are wide. */
function sign(scene, [kind, value]) {
  switch (kind) {
    case "seats": {
      const badges = value.map((seat) => badge({ ...scene.players[seat], mood: "" }));
      return [h("span", { class: "throwers" }, badges), 0.45 + 0.55 * value.length];
    }
    case "totals":
      return [value.map(totalSign), 1.1 * value.length];
    case "dice":
      return [value.map((face) => die(face)), 1.1 * value.length];
    case "coins":
      return [[h("strong", {}, `+${value}`), picture("coin", { class: !value && "none" })], 1.6 + 0.45 * `${value}`.length];
    case "text":
      return [h("strong", {}, value), 0.45 * value.length];
    default:
      return value.endsWith("arrow") ? [picture(value, { class: "arrow" }), 0.6] : [picture(value), 1];
  }
}

function rule(scene, card) {
  const row = (signs) => {
    const drawn = signs.map((each) => sign(scene, each));
    const style = { "--across": drawn.reduce((sum, [, width]) => sum + width + 0.1, 0) };
    return h("span", { class: "signs", style }, drawn.map(([elements]) => elements));
  };
  return h("span", { class: "rule", "aria-hidden": "true" }, card.preview.rebus.map(row));
}

function price(scene, card) {
  const { coins, buildings, landmarks } = scene.view.players[scene.seat ?? scene.view.turn];
  const { card: id, cost, colour } = card.preview;
  if (landmarks.includes(id) || (colour === "purple" && buildings[id])) return picture("tick", { class: "price" });
  const said = { role: "img", "aria-label": plural("{n} coin", "{n} coins", cost) };
  return h("strong", { class: ["price", cost > coins && "too-dear"], ...said }, cost);
}

function drawCard(scene, card, attributes) {
  return h(
    "button",
    { class: ["card", colourOf(card), !card.preview.left && "sold-out"], key: card.key, ...attributes },
    h("span", { class: "awning" }, h("strong", {}, card.label), price(scene, card)),
    picture(card.picture, { class: "art" }),
    rule(scene, card),
  );
}

/** What can be bought now, or false. One tap buys. A hint comes first, and then the landmarks. */
export function offers(scene) {
  const choices = scene.choices.filter(({ preview }) => preview.card);
  const rank = (choice) => (choice.key === scene.hinted ? 2 : +isLandmark(choice));
  choices.sort((first, second) => rank(second) - rank(first));
  const cards = choices.map((choice) => drawCard(scene, findCard(scene, choice.preview.card), scene.offer(choice)));
  const few = scene.simple && !scene.opened;
  const key = `offers ${scene.hinted} ${few}`; // a new key scrolls back to the top
  return cards.length > 0 && h("div", { class: ["cards", few && "few"], key, "data-scrolls": !few && "" }, cards);
}

/** Every card, in dice order. A tap explains. */
export function market(scene) {
  const cards = allCards(scene).map((card) => drawCard(scene, card, { "aria-label": card.label, ...explains(scene, card) }));
  return h("div", { class: "cards", key: "market", "data-scrolls": "", role: "group", "aria-label": t("The market") }, cards);
}
