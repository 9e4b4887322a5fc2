// A game in play: its board, and beneath it the dock.

import { choicesOf, offer, question, tapIdly } from "./asking.js";
import { drawDock } from "./dock.js";
import { h, picture } from "./kit.js";
import { explain } from "./sheets.js";
import { preferences, redraw, tab, table } from "./store.js";

const RECENT_LINES = 5; // shown only sideways, where there is room
const RELOAD_MS = 3000;
const NOT_ASKED = { choices: [], opened: null, others: [], staged: null, hinted: "", simple: false };
const TABLEAU = "static/tableau";
const NO_BOARD = { draw: () => null };
const boards = new Map(); // by folder, once it is loaded
const loads = new Map();
let local = { game: null, notes: {} };
let animated = "";
let afterPatch = null;

const folderOf = (game) => (table.boards.includes(`games/${game}/board.js`) ? `games/${game}` : TABLEAU);

/** Resolves when the game's board can be drawn. */
export const loadBoard = (game) => load(folderOf(game));

function load(folder) {
  if (!loads.has(folder)) loads.set(folder, fetchBoard(folder, 0));
  return loads.get(folder);
}

async function fetchBoard(folder, attempt) {
  const [script, style] = ["js", "css"].map((kind) => `${folder}/board.${kind}`);
  const styled = new Promise((done) => {
    if (!table.boards.includes(style)) return done();
    document.head.append(h("link", { rel: "stylesheet", href: style, onload: done, onerror: done }));
  });
  try {
    // A browser remembers a failed import by its address.
    const board = await import(`../${script}${attempt ? `?${attempt}` : ""}`);
    await styled;
    boards.set(folder, board);
  } catch (error) {
    console.error(error);
    boards.set(folder, folder === TABLEAU ? NO_BOARD : { draw: standIn });
    if (attempt < 3) setTimeout(() => fetchBoard(folder, attempt + 1), RELOAD_MS);
  }
  redraw();
}

/** The tableau, in the place of a board that fails. */
function standIn(scene) {
  load(TABLEAU);
  return boards.get(TABLEAU)?.draw(scene);
}

function control(choice, asked) {
  const name = [choice.label, choice.reason ?? choice.detail].filter(Boolean).join(", ");
  return { role: "button", tabindex: 0, "aria-label": name, ...offer(choice, asked) };
}

/** `above` are the keys that open the way to `choices`. A helper's other choices stay out of reach. */
function reach(asked, key, choices = asked.choices, above = []) {
  const choice = choices.find((each) => each.key === key);
  if (!choice) {
    const openers = asked.simple ? [] : choices.filter((each) => each.opens && each.enabled);
    return openers.map((each) => reach(asked, key, choicesOf(each.opens), [...above, each.key])).find(Boolean) ?? null;
  }
  const attributes = control(choice, { ...asked, hinted: above.length ? table.asking.hinted : asked.hinted });
  const onclick = (event) => {
    if (choice.enabled && (choice.staged || choice.opens)) tab.opened.push(...above);
    attributes.onclick(event);
  };
  return { ...attributes, onclick };
}

function makeScene(asked, offered) {
  const { play } = table;
  if (local.game !== play.id) local = { game: play.id, notes: {} };
  const own = table.asking?.purpose === "turn" ? asked : NOT_ASKED;
  return {
    ...play,
    ...own,
    seat: table.seat,
    preferences: preferences(),
    browse: choicesOf(table.browse),
    local: local.notes,
    asked,
    ticket: tab.ticket,
    reach: (key) => reach(asked, key),
    explain,
    set(changes) {
      Object.assign(local.notes, changes);
      redraw();
    },
    offer(wanted) {
      const choice = [...own.choices, ...own.others].find((choice) => choice.key === (wanted?.key ?? wanted));
      if (!choice) return null;
      if (own.choices.includes(choice)) offered.add(choice.key);
      return control(choice, asked);
    },
  };
}

function drawBoard(asked, offered) {
  const [board, scene] = [boards.get(folderOf(table.play.game)), makeScene(asked, offered)];
  afterPatch = { board, scene };
  try {
    return board.draw(scene);
  } catch (error) {
    // The game goes on, with every choice in the dock.
    console.error(error);
    offered.clear();
    afterPatch = null;
    return board === boards.get(TABLEAU) ? null : standIn(scene);
  }
}

export function animateBoard() {
  const { board, scene } = afterPatch ?? {};
  const root = document.querySelector("#board > *");
  const beat = scene?.beat && `${scene.id} ${scene.beat.serial}`;
  if (!root || !beat || beat === animated) return;
  animated = beat;
  if (!scene.preferences.reduced_motion) board.animate?.(root, scene);
}

export function drawGame() {
  if (!boards.get(folderOf(table.play.game))) {
    loadBoard(table.play.game);
    return h("main", { class: "loading", key: "loading" }, picture("logo", { class: "splash", alt: table.play.title }));
  }
  const [asked, offered] = [question(), new Set()];
  const board = drawBoard(asked, offered);
  const recent = table.log.slice(-RECENT_LINES).filter((line) => line !== table.headline);
  const { board: { buttons, whatToTap } = {}, scene } = afterPatch ?? {};
  const tip = (offered.size > 0 || buttons) && whatToTap?.(scene);
  const dock = drawDock({ ...asked, choices: buttons?.(scene) ?? asked.choices }, offered, tip);
  return h(
    "main",
    { class: ["game", tab.connection !== "open" && "stale"], key: `game ${table.play.id}`, onclick: tapIdly },
    h("section", { id: "board", tabindex: 0, "aria-label": table.play.title }, board),
    h(
      "div",
      { class: "side" },
      h(
        "ol",
        { class: "recent", "data-scrolls": "" },
        recent.reverse().map((line) => h("li", {}, line)),
      ),
      dock,
    ),
  );
}
