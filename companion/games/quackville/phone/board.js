// Quackville on a phone: everyone's purse, and beneath them my town, with the others a swipe away, or the market.

import { thrownDice } from "/static/dice.js";
import { badge, die, h, picture, t } from "/static/kit.js";
import { market, offers, throws } from "./cards.js";
import { moment } from "./moments.js";
import { purses } from "./purses.js";
import { flying, lastThrow } from "./recap.js";
import { towns } from "./town.js";

const MOST_COINS = 4; // for one payment

const isBuying = (scene) => scene.choices.some(({ preview }) => preview.card);

/**
 * Whether the market is in view. It comes forward for buying, and goes back whenever the question changes.
 * If it was open for looking when buying begins, it goes back too, or a tap meant to explain would buy.
 */
function showsMarket(scene) {
  const [{ local }, buying] = [scene, isBuying(scene)];
  const question = scene.choices.length ? `${scene.view.round} ${scene.view.phase}` : "";
  if (local.question !== question) Object.assign(local, { question, buying, market: buying && (local.buying || !local.market) });
  else if (local.buying !== buying) Object.assign(local, { buying, market: buying });
  return Boolean(local.market);
}

function visit(scene, seat) {
  scene.set({ market: false });
  requestAnimationFrame(() => document.querySelector(`[data-town="${seat}"]`)?.scrollIntoView({ block: "nearest", inline: "center" }));
}

/** The last throw, and under the thumb the way to the market and back. */
function foot(scene, open) {
  const { seat, dice } = lastThrow(scene) ?? {};
  const total = dice && (dice.length > 1 || scene.view.added > 0) && dice.reduce((sum, face) => sum + face, scene.view.added);
  const attributes = { class: ["page-button", isBuying(scene) && !open && "due"], onclick: () => scene.set({ market: !open }) };
  return h(
    "div",
    { class: "foot" },
    dice && h("div", { class: "thrown-dice" }, badge({ ...scene.players[seat], mood: "" }), dice.map((face) => die(face)), total && h("strong", {}, `=${total}`)),
    h("button", { key: "page", ...attributes }, picture(open ? "quackville/cover" : "quackville/market"), h("span", {}, open ? t("Towns") : t("Market"))),
  );
}

function overlay(scene) {
  const { event, serial, seconds } = scene.beat ?? {};
  const coins = flying(scene).flatMap(({ paid, payer, payee, card, owner }, payment) =>
    Array.from({ length: Math.min(paid, MOST_COINS) }, (_, index) =>
      picture("coin", { class: "flying", key: `${serial} ${payment} ${index}`, "data-way": JSON.stringify({ payer, payee, card, owner, index }) }),
    ),
  );
  return h(
    "div",
    { class: "overlay", "data-overlay": "" },
    event?.kind === "tumble" && thrownDice(event.data.dice, serial, seconds),
    event?.kind === "buy" && event.data.seat !== scene.seat && picture(`quackville/${event.data.card}`, { class: "flying bought", key: serial }),
    coins,
  );
}

export function draw(scene) {
  const open = showsMarket(scene);
  const offered = isBuying(scene) && offers(scene); // even while it is out of view, or the dock would list every card
  const stall = open ? offered || market(scene) : scene.beat?.event.kind === "market" && market(scene);
  const large = stall || throws(scene) || moment(scene);
  const style = { "--beat": `${scene.beat?.seconds ?? 0}s`, "--seats": scene.players.length };
  return h(
    "div",
    { class: ["quackville", scene.preferences.symbols && "symbols", large && "indoors"], style },
    purses(scene, (seat) => visit(scene, seat)),
    large || towns(scene),
    foot(scene, open),
    overlay(scene),
  );
}

export function whatToTap(scene) {
  return isBuying(scene) && scene.local.market && t("Tap a building to buy it.");
}

/** Coins fly to a purse from the payer, or from the card that earned them. A rival's new building flies to them. */
export function animate(root, { beat }) {
  const purse = (seat) => root.querySelector(`[data-seat="${seat}"] .coins img`);
  const inView = (element) => element && Math.abs(offset(root, element)[0]) < root.clientWidth / 2 && element;
  for (const coin of root.querySelectorAll("[data-way]")) {
    const { payer, payee, card, owner, index } = JSON.parse(coin.dataset.way);
    const building = inView(root.querySelector(`[data-town="${owner}"] [data-card="${card}"]`));
    const from = payer === null ? building || purse(payee).closest("li").querySelector(`[data-card="${card}"]`) : purse(payer);
    fly(coin, from ?? purse(payee), purse(payee), [0.7, 1.3, 0.7], { duration: beat.seconds * 550, delay: beat.seconds * 90 * index });
  }
  const bought = root.querySelector(".bought");
  if (bought) fly(bought, root.querySelector(".page-button"), purse(beat.event.data.seat), [0.5, 1.2, 0.3], { duration: beat.seconds * 900 });
}

function fly(thing, from, to, scales, timing) {
  const [start, end] = [from, to].map((element) => offset(thing, element));
  const middle = [(start[0] + end[0]) / 2 + 24, (start[1] + end[1]) / 2 - 16];
  const frames = [start, middle, end].map(([x, y], step) => ({ translate: `${x}px ${y}px`, scale: scales[step], opacity: 1 }));
  thing.animate(frames, { ...timing, easing: "ease-in-out" });
}

function offset(from, to) {
  const [first, second] = [from, to].map((element) => element.getBoundingClientRect());
  return [
    second.x + second.width / 2 - first.x - first.width / 2,
    second.y + second.height / 2 - first.y - first.height / 2,
  ];
}
