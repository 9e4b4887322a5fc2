// Quackville on a phone. The last throw and what it did to each town are always in view; the rest follows the moment.

import { thrownDice } from "/static/dice.js";
import { badge, die, h, picture, t } from "/static/kit.js";
import { market, offers } from "./cards.js";
import { moment } from "./moments.js";
import { flying, lastThrow } from "./recap.js";
import { purses, streets, towns } from "./streets.js";

const MOST_COINS = 4; // for one payment

/** For real dice: which face is up? */
function faces(scene) {
  const face = (choice) =>
    h("button", { class: "face", key: choice.key, ...scene.offer(choice) }, die(choice.preview.faces.at(-1)), h("strong", {}, choice.label));
  const choices = scene.choices.filter((choice) => choice.picture.startsWith("die_"));
  return choices.length > 0 && h("div", { class: "faces", key: "faces" }, choices.map(face));
}

/** A page that was opened closes when this phone is asked something new. */
const question = (scene) => (scene.choices.length ? `${scene.view.round} ${scene.view.phase}` : "");
const openPage = (scene) => scene.local.during === question(scene) && scene.local.page;

function pageButton(scene, page, drawing, label) {
  const open = openPage(scene) === page;
  const onclick = () => scene.set({ page: !open && page, during: question(scene) });
  return h("button", { class: "page-button", "aria-pressed": open, onclick }, picture(open ? "cross" : drawing), h("span", {}, label));
}

function thrown(scene) {
  const { seat, dice } = lastThrow(scene) ?? {};
  return h(
    "div",
    { class: "thrown-dice" },
    dice && [badge({ ...scene.players[seat], mood: "" }), dice.map((face) => die(face))],
    dice?.length > 1 && h("strong", {}, `=${dice[0] + dice[1]}`),
  );
}

function overlay(scene) {
  const { event, serial, seconds } = scene.beat ?? {};
  const coins = flying(scene).flatMap(({ paid, payer, payee, card }, payment) =>
    Array.from({ length: Math.min(paid, MOST_COINS) }, (_, index) =>
      picture("coin", { class: "flying", key: `${serial} ${payment} ${index}`, "data-way": JSON.stringify({ payer, payee, card, index }) }),
    ),
  );
  return h(
    "div",
    { class: "overlay", "data-overlay": "" },
    event?.kind === "tumble" && thrownDice(event.data.dice, serial, seconds),
    event?.kind === "buy" && picture(`quackville/${event.data.card}`, { class: "flying bought", key: serial }),
    coins,
  );
}

export function draw(scene) {
  const [page, asked] = [openPage(scene), offers(scene) || faces(scene)];
  const large = page === "market" ? market(scene) : asked || moment(scene);
  const style = { "--beat": `${scene.beat?.seconds ?? 0}s`, "--seats": scene.players.length };
  return h(
    "div",
    { class: ["quackville", scene.preferences.symbols && "symbols"], style },
    h(
      "div",
      { class: "lane" },
      pageButton(scene, "towns", "quackville/corner_shop", t("Towns")),
      thrown(scene),
      pageButton(scene, "market", "quackville/market", t("Market")),
    ),
    page === "towns" ? towns(scene) : large ? [purses(scene), large] : streets(scene),
    overlay(scene),
  );
}

export function whatToTap(scene) {
  return scene.view.phase === "buy" && !openPage(scene) && t("Tap a building to buy it.");
}

/** Coins fly from the payer, or from the card that earned them, to the purse. A new building flies to its town. */
export function animate(root, { beat }) {
  const purse = (seat) => root.querySelector(`[data-seat="${seat}"] .coins img`);
  for (const coin of root.querySelectorAll("[data-way]")) {
    const { payer, payee, card, index } = JSON.parse(coin.dataset.way);
    const from = payer === null ? purse(payee).closest("li").querySelector(`[data-card="${card}"]`) : purse(payer);
    fly(coin, from, purse(payee), [0.7, 1.3, 0.7], { duration: beat.seconds * 550, delay: beat.seconds * 90 * index });
  }
  const bought = root.querySelector(".bought");
  if (bought) fly(bought, root.querySelector(".thrown-dice"), purse(beat.event.data.seat), [0.5, 1.2, 0.3], { duration: beat.seconds * 900 });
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
