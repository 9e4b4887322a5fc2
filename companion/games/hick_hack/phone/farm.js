// Both games on a phone: the players, the six places with their animals, the reveal, and this seat's own hand.
//
// Each game's board.js gives a `look`: its `rounds`, `food(view)`, and the
// pictures `dish(colour)`, `piece(worth)`, `animal(card)` and `card(card)`. It may add `number(card)` for an animal,
// and `under(view, colour)` for what lies beneath a dish.

import { badge, h, picture, playerPiece, t } from "/static/kit.js";

export const COLOURS = ["red", "yellow", "green", "blue", "purple", "black"];
export const placeOf = (card) => COLOURS.indexOf(card.split("_")[0]);
export const isFox = (card) => card.includes("_fox");
export const minus = (number) => String(number).replace("-", "−");

const FOX_POSES = { fed: "_happy", beaten: "_dizzy" };
const BIRD_POSES = { fed: "_happy", beaten: "_scared", chased: "_scared", eaten: "_scared" };

/** The server leaves out the fields that have their defaults. */
export const visitsOf = (view) => view.visits.map((visit) => ({ fate: "waiting", food: [], prey: [], die: 0, ...visit }));
const isDone = (visit) => visit.fate !== "waiting" || visit.food.length > 0;

/** Whether this beat settles the visit with this index. */
function isSettling({ view, beat }, index) {
  if (!["settle", "snatch"].includes(beat?.event.kind)) return false;
  return JSON.stringify(view.visits[index]) !== JSON.stringify(beat.before.visits[index]);
}

export function gain(points, late = false) {
  return h("b", { class: ["hick-gain", points > 0 && "won", late && "late"] }, points > 0 ? `+${points}` : minus(points));
}

function player(scene, look, seat) {
  const { view, beat } = scene;
  const score = scene.browse[COLOURS.length + seat].preview.score;
  const chosen = view.phase === "choose" && view.has_chosen[seat];
  return playerPiece(
    scene,
    seat,
    { stacked: scene.players.length > 3, class: "hick-player", acting: beat ? false : undefined },
    h("strong", { key: score, "aria-label": scene.players[seat].note, role: "img" }, minus(score)),
    chosen && picture("hick_hack/card_back", { alt: t("Has chosen") }),
  );
}

/** An animal in the pose of its fate, with its number. */
export function animal(look, visit) {
  const pose = (isFox(visit.card) ? FOX_POSES : BIRD_POSES)[visit.fate] ?? "";
  return [
    picture(look.animal(visit.card) + pose, { class: ["hick-body", visit.fate] }),
    visit.fate === "eaten" && picture("hick_hack_boxed/feathers", { class: "hick-feathers" }),
  ];
}

function visitor(scene, look, visit, index) {
  const settling = isSettling(scene, index);
  const act = visit.fate === "beaten" && !visit.die ? "brawl" : isFox(visit.card) ? "pounce" : visit.food.length ? "peck" : "flee";
  return h(
    "span",
    { class: ["hick-animal", settling && act], key: visit.card + visit.seat, "data-seat": visit.seat },
    animal(look, visit),
    badge({ ...scene.players[visit.seat], mood: "" }),
    isDone(visit)
      ? gain(scene.browse[placeOf(visit.card)].preview.gains[visit.seat], settling)
      : look.number && h("b", { class: "hick-number" }, look.number(visit.card)),
    settling && visit.food.map((piece) => picture(look.piece(piece), { class: "hick-bite", "data-overlay": "" })),
  );
}

function pen(scene, look, colour, place) {
  const food = look.food(scene.view)[place];
  const here = [...visitsOf(scene.view).entries()].filter(([, visit]) => placeOf(visit.card) === place);
  const about = scene.browse[place];
  const pieces = food.map((piece, index) => h("span", { key: `${index} ${piece}` }, picture(look.piece(piece))));
  return h(
    "button",
    {
      class: ["hick-pen", colour],
      "aria-label": `${about.label}: ${about.detail}. ${about.explanation}`,
      onclick: () => scene.explain(about),
    },
    h("span", { class: "hick-grass", "data-crowd": here.length }, here.map(([index, visit]) => visitor(scene, look, visit, index))),
    h("span", { class: "hick-food" }, pieces),
    h(
      "span",
      { class: "hick-dish" },
      picture(look.dish(colour)),
      food.length > 0 && h("b", {}, about.preview.worth),
    ),
    look.under?.(scene.view, colour),
  );
}

/** The countdown, and then each player's cards over their animal. */
function reveal(scene, look) {
  const count = scene.beat?.event.data.n;
  if (count) return h("div", { class: "hick-stage", key: "count" }, h("b", { class: "hick-count", key: count }, count));
  const tray = (person, seat) => {
    const cards = scene.view.visits.filter((visit) => visit.seat === seat);
    const faces = cards.map(({ card }) => h("span", { class: "hick-card" }, look.card(card)));
    return h("div", { class: "hick-tray", style: { "--colour": person.colour, "--cards": cards.length || 1 } }, faces, badge(person));
  };
  return h("div", { class: "hick-stage hick-trays", key: "reveal", "data-seats": scene.players.length }, scene.players.map(tray));
}

function hand(scene, look) {
  const { view, opened } = scene;
  const picked = opened ? [scene.choices[0]?.preview.with] : [view.choice].flat();
  const card = (name) => {
    const offer = scene.offer([...scene.choices, ...scene.others].find((choice) => choice.preview.card === name));
    const [copies, chosen] = [view.hand.filter((held) => held === name).length, picked.includes(name)];
    const classes = ["hick-card", chosen && "chosen", opened && [view.choice].flat().includes(name) && "stands", (opened || scene.simple) && !chosen && !scene.choices.some((choice) => choice.preview.card === name) && "barred"];
    const attributes = offer ? { ...offer, "aria-pressed": chosen } : { "aria-hidden": true };
    const more = copies > 1 && h("b", { class: "hick-copies" }, `×${copies}`);
    return h(offer ? "button" : "span", { ...attributes, class: classes, key: name }, look.card(name), more);
  };
  return scene.seat !== null && !scene.over && h("div", { class: "hick-hand" }, [...new Set(view.hand)].map(card));
}

/** `scenery` takes the place of the yard while something else matters more. */
export function drawFarm(scene, look, scenery = null) {
  const { view } = scene;
  const yard = () =>
    h(
      "div",
      { class: "hick-yard", key: "yard" },
      COLOURS.map((colour, place) => pen(scene, look, colour, place)),
      h("p", { class: "hick-round" }, t("Round {round} of {rounds}", { round: view.round, rounds: look.rounds })),
    );
  return h(
    "div",
    { class: ["hick", look.name], style: { "--beat": `${scene.beat?.seconds ?? 0}s` } },
    h("ul", { class: "hick-players" }, scene.players.map((_, seat) => player(scene, look, seat))),
    view.phase === "reveal" ? reveal(scene, look) : (scenery ?? yard()),
    hand(scene, look),
  );
}

/** How far `element` must move to lie on `target`, as a value for `translate`. */
function towards(element, target) {
  const [from, to] = [element, target].map((node) => node.getBoundingClientRect());
  return `${to.x + to.width / 2 - from.x - from.width / 2}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}

/** The animals run in from their owners, and what they eat flies back to them. */
export function animate(root, { beat }) {
  const duration = beat.seconds * 1000;
  const owner = (node) => root.querySelector(`.hick-player[data-seat="${node.closest("[data-seat]").dataset.seat}"]`);
  for (const runner of beat.event.kind === "run" ? root.querySelectorAll(".hick-animal") : []) {
    runner.animate([{ translate: towards(runner, owner(runner)), scale: 0.5 }, { translate: "0 0", scale: 1 }], { duration, easing: "ease-in-out" });
  }
  root.querySelectorAll(".hick-bite").forEach((piece, index, all) => {
    const start = 0.35 + (0.2 * index) / all.length;
    const [here, there] = ["0 0", towards(piece, owner(piece))].map((translate) => ({ translate, opacity: 1 }));
    const leaving = { ...here, offset: start, easing: "ease-in-out" };
    piece.animate([here, leaving, { ...there, offset: start + 0.25 }, { ...there, opacity: 0 }], duration);
  });
}
