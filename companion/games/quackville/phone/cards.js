// The market's cards. Each shows its rule in the same pictures as the TV, which come from the table in `scene.browse`.

import { badge, die, h, picture, plural, t } from "/static/kit.js";

const DIE_FACES = 6;

const allCards = (scene) => scene.browse.filter(({ preview }) => preview.card);
export const findCard = (scene, id) => scene.browse.find(({ preview }) => preview.card === id);
const isLandmark = (card) => !card.preview.colour;
export const colourOf = (card) => card.preview.colour ?? "gold";

/** Attributes of a button that shows the card's words and odds on a sheet. */
function explains(scene, card) {
  const left = !isLandmark(card) && card.preview.on_sale && plural("{n} left", "{n} left", card.preview.left);
  return { type: "button", onclick: () => scene.explain({ ...card, detail: [card.detail, left].filter(Boolean).join(" · ") }) };
}

function totalSign(total) {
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
      return [h("strong", {}, value), 0.5 * value.length];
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

function price({ preview: { cost, owned, too_dear, on_sale } }, dealing) {
  if (owned) return picture("tick", { class: "price" });
  const said = { role: "img", "aria-label": plural("{n} coin", "{n} coins", cost) };
  return on_sale && h("strong", { class: ["price", too_dear && !dealing && "too-dear"], ...said }, cost);
}

export function drawCard(scene, card, { tag = "button", dim = false, ...attributes }) {
  return h(
    tag,
    { class: ["card", colourOf(card), (dim || !card.preview.left) && "dim"], key: card.key, ...attributes },
    h("span", { class: "awning" }, h("strong", {}, card.label), price(card, scene.view.phase === "market")),
    picture(card.picture, { class: "art" }),
    card.preview.star && findCard(scene, "arcade") && picture("quackville/arcade_badge", { class: "star" }),
    rule(scene, card),
  );
}

const explained = (scene, card, dim) => drawCard(scene, card, { dim, "aria-label": card.label, ...explains(scene, card) });

/** What can be bought now, with one tap: a hint first, and then the landmarks. After them comes the rest of the market. */
export function offers(scene) {
  const choices = scene.choices.filter(({ preview }) => preview.card);
  const offered = choices.map((choice) => ({ choice, card: findCard(scene, choice.preview.card) }));
  const rank = ({ choice, card }) => (choice.key === scene.hinted ? 2 : +isLandmark(card));
  const few = scene.simple && !scene.opened;
  if (!few) offered.sort((first, second) => rank(second) - rank(first));
  const rest = few ? [] : allCards(scene).filter((card) => !offered.some((each) => each.card === card));
  const key = `offers ${scene.hinted} ${few}`; // a new key scrolls back to the top
  return h(
    "div",
    { class: ["cards", few && "few"], key, "data-scrolls": !few && "" },
    offered.map(({ choice, card }) => drawCard(scene, card, scene.offer(choice))),
    rest.map((card) => explained(scene, card, true)),
  );
}

/** Every card, in dice order. A tap explains. */
export function market(scene) {
  const cards = allCards(scene).map((card) => explained(scene, card, false));
  return h("div", { class: "cards", key: "market", "data-scrolls": "", role: "group", "aria-label": t("The market") }, cards);
}

/** For a helper: the choices about the dice, each with what it would do. */
export function throws(scene) {
  const choices = scene.simple ? scene.choices.filter(({ preview }) => preview.rebus) : [];
  const draw = (choice) =>
    h(
      "button",
      { class: "card gold", key: choice.key, ...scene.offer(choice) },
      h("span", { class: "awning" }, h("strong", {}, choice.label)),
      picture(choice.picture, { class: "art" }),
      rule(scene, choice),
    );
  return choices.length > 0 && h("div", { class: "cards few", key: "throws" }, choices.map(draw));
}
