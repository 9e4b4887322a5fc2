// Feed the Ducks on a phone: a chip for each player, and the pond. A tap on free water stages the crumb there.

import { h, picture, playerPiece, s, t } from "/static/kit.js";
import { CELLS, COLOURS, CORNERS, afterSwims, looksLeft, owner, passes, placed, touch } from "./pond.js";

const art = (name, attributes) => picture(`feed_the_ducks/${name}`, attributes);

export function draw(scene) {
  const sight = sightOf(scene);
  const seats = scene.players.map((_, seat) => h("div", { class: "ducks-seat" }, chip(scene, sight, seat)));
  return h(
    "div",
    { class: ["ducks", `of-${scene.players.length}`] },
    h("div", { class: "ducks-players" }, seats),
    pond(scene, sight),
  );
}

export function whatToTap({ view, simple }) {
  if (simple) return t("Tap a crumb.");
  return view.phase === "drop" ? t("Tap the light water.") : t("Tap a free place on the rim.");
}

/** The one story to show: the pond after the drop that is staged or under a mouse, or else as it is. */
function sightOf(scene) {
  const { view } = scene;
  const hovered = scene.choices.find((choice) => choice.key === scene.local.hovered);
  const aimed = scene.staged ?? scene.opened ?? hovered;
  const aim = aimed?.preview ?? {};
  const lit = aim.flock === undefined ? view.united : [aim.flock];
  return {
    cell: aim.cell,
    lit,
    aiming: Boolean(aim.swims),
    pond: afterSwims(view.pond, aim.swims ?? []),
    flocks: aim.flocks ?? view.flocks,
    swims: aim.swims ?? (lit.length ? [] : (view.last?.swims ?? [])),
    danger: aimed?.warning ? aim.gift : undefined,
  };
}

/** A player, with their flock against its goal, or what the aimed drop does to it. A tap explains the goal. */
function chip(scene, sight, seat) {
  const { view } = scene;
  const [old, now, goal] = [view.flocks[seat].length, sight.flocks[seat].length, view.goals[seat]];
  const change = h("strong", { class: now > old ? "gain" : "loss" }, old, h("i", { role: "img", "aria-label": "→" }), now);
  const figure = view.phase === "place" ? `×${scene.browse[seat].preview.unplaced}` : old === now ? `${old}/${goal}` : null;
  const mark = sight.danger === seat ? "warning" : sight.aiming && now >= goal && "crown";
  const options = {
    tag: "button",
    type: "button",
    class: ["ducks-chip", COLOURS[seat]],
    "data-flock": seat,
    onclick: () => scene.explain(scene.browse[seat]),
  };
  return playerPiece(
    scene,
    seat,
    options,
    mark ? picture(mark, { class: "ducks-mark" }) : duckFigure(scene, seat),
    figure ? h("strong", {}, figure) : change,
  );
}

function duckFigure(scene, seat, left = false) {
  return h(
    "span",
    { class: ["ducks-figure", left && "left"] },
    art(`duck_${COLOURS[seat]}`),
    scene.preferences.symbols && art(`symbol_${COLOURS[seat]}`, { class: "ducks-symbol" }),
  );
}

function pond(scene, sight) {
  const { view } = scene;
  const winning = view.phase === "over" ? view.flocks[view.united[0]] : [];
  const called = new Set(sight.aiming ? sight.swims.map(([, end]) => end) : []);
  const duck = (_, cell) =>
    owner(sight, cell) >= 0 &&
    h(
      "span",
      {
        class: ["ducks-duck", winning.includes(cell) && "winning", called.has(cell) && "called"],
        key: `duck ${cell}`,
        "data-cell": cell,
        style: placed(cell),
      },
      duckFigure(scene, owner(sight, cell), looksLeft(cell, called.has(cell) ? sight.cell : view.crumb)),
    );
  return h(
    "div",
    {
      class: ["ducks-pond", sight.danger !== undefined && "danger"],
      role: "group",
      "aria-label": t("The pond"),
      "data-least-target": 24,
      onpointerleave: () => hover(scene, null),
    },
    h("p", { class: "unseen" }, description(scene)),
    bank(),
    CELLS.map((_, cell) => water(scene, sight, cell)),
    h(
      "div",
      { class: "ducks-afloat", "data-overlay": "" },
      rafts(scene, sight),
      overlay("ducks-paths", sight.swims.map((swim) => line(sight.aiming ? "path" : "trail", swim))),
      view.crumb !== null &&
        h("span", { class: "ducks-crumb", key: `crumb ${view.crumbs}`, style: placed(view.crumb) }, art("crumb")),
      CELLS.map(duck),
      sight.aiming && h("span", { class: "ducks-aim", style: placed(sight.cell) }, art("crumb")),
    ),
  );
}

/** Each colour's largest flock, outlined as one raft. */
function rafts(scene, sight) {
  const raft = (flock, seat) => {
    const links = flock.flatMap((cell) => flock.filter((to) => to >= cell && touch(cell, to)).map((to) => [cell, to]));
    const coats = ["rim", "deck"].map((coat) => links.map((link) => line(coat, link)));
    return s("g", { class: [COLOURS[seat], sight.lit.includes(seat) && "lit"] }, coats);
  };
  const swimming = scene.beat?.event.kind === "drop";
  return overlay(["ducks-rafts", swimming && "late"], sight.flocks.map(raft));
}

function line(kind, [start, end]) {
  const [from, to] = [CELLS[start], CELLS[end]];
  return s("line", { class: kind, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

function bank() {
  const points = CORNERS.map(({ x, y }) => `${x},${y}`).join(" ");
  const rings = ["grass", "sand", "bed"].map((ring) => s("polygon", { class: ring, points }));
  return overlay("ducks-bank", rings);
}

/** A drawing as large as the pond, in per cent of it. */
function overlay(name, ...shapes) {
  return s("svg", { class: name, viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true }, shapes);
}

function hover(scene, key) {
  if ((scene.local.hovered ?? null) !== key) scene.set({ hovered: key });
}

function water(scene, sight, cell) {
  const { view } = scene;
  const { name } = CELLS[cell];
  const key = [...scene.choices, ...scene.others].find(({ preview }) => preview.cell === cell && preview.colour === undefined)?.key;
  const offer = key && scene.offer(key);
  const aimed = sight.cell === cell;
  const suggested = scene.simple && offer && !aimed;
  const crossed = sight.swims.some((swim) => passes(swim, cell));
  const free = owner(sight, cell) < 0 && cell !== view.crumb && !aimed && !crossed;
  return h(
    offer ? "button" : "span",
    {
      key: `cell ${cell} ${Boolean(offer)}`,
      class: ["ducks-cell", scene.browse[0].preview.barred.includes(cell) && "barred", aimed && "aimed", suggested && "suggested"],
      style: placed(cell),
      "aria-hidden": offer ? null : true,
      onpointerenter: (event) => event.pointerType === "mouse" && hover(scene, key ?? null),
      ...offer,
    },
    key === scene.hinted && !aimed
      ? picture("hand")
      : suggested
        ? art("crumb")
        : free && scene.preferences.coordinates && h("span", { class: "ducks-coordinate" }, name),
  );
}

function description(scene) {
  const { view } = scene;
  const cellsOf = (seat) => CELLS.filter((_, cell) => owner(view, cell) === seat).map((cell) => cell.name);
  return [
    ...scene.players.map(({ name }, seat) => t("The ducks of {name}: {cells}.", { name, cells: cellsOf(seat).join(", ") })),
    view.crumb === null ? "" : t("The crumb is on {cell}.", { cell: CELLS[view.crumb].name }),
  ].join(" ");
}

export function animate(root, { view, beat }) {
  if (beat.event.kind !== "drop") return;
  const timing = { delay: beat.seconds * 200, duration: beat.seconds * 650, easing: "ease-in-out", fill: "backwards" };
  for (const [start, end] of view.last.swims) {
    const [from, to] = [CELLS[start], CELLS[end]];
    const duck = root.querySelector(`.ducks-duck[data-cell="${end}"]`);
    duck.animate({ left: [`${from.x}%`, `${to.x}%`], top: [`${from.y}%`, `${to.y}%`] }, timing);
    duck.animate({ rotate: ["0deg", "-10deg", "8deg", "-8deg", "0deg"] }, timing);
  }
}
