// A game in play: its board, and beneath it the dock.

import { choicesOf, offer, question, tapIdly } from "./asking.js";
import { drawDock } from "./dock.js";
import { h, picture } from "./kit.js";
import * as plainBoard from "./plain-board.js";
import { explain } from "./sheets.js";
import { preferences, redraw, tab, table } from "./store.js";

const RECENT_LINES = 5; // shown only sideways, where there is room
const RELOAD_MS = 3000;
const NOT_ASKED = { choices: [], opened: null, others: [], staged: null, hinted: "", simple: false };
const boards = new Map(); // by game; null while it loads
let local = { game: null, notes: {} };
let animated = "";
let afterPatch = null;

/** Resolves when the game's board can be drawn. */
export async function loadBoard(game, attempt = 0) {
  if (!attempt && boards.has(game)) return;
  if (!attempt) boards.set(game, null);
  const [script, style] = ["js", "css"].map((kind) => `games/${game}/board.${kind}`);
  const styled = new Promise((done) => {
    if (!table.boards.includes(style)) return done();
    document.head.append(h("link", { rel: "stylesheet", href: style, onload: done, onerror: done }));
  });
  try {
    // A browser remembers a failed import by its address.
    const board = table.boards.includes(script)
      ? await import(`../${script}${attempt ? `?${attempt}` : ""}`)
      : plainBoard;
    await styled;
    boards.set(game, board);
  } catch (error) {
    console.error(error);
    boards.set(game, plainBoard);
    if (attempt < 3) setTimeout(() => loadBoard(game, attempt + 1), RELOAD_MS);
  }
  redraw();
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
    explain,
    set(changes) {
      Object.assign(local.notes, changes);
      redraw();
    },
    offer(wanted) {
      const choice = [...own.choices, ...own.others].find((choice) => choice.key === (wanted?.key ?? wanted));
      if (!choice) return null;
      if (own.choices.includes(choice)) offered.add(choice.key);
      const name = [choice.label, choice.reason ?? choice.detail].filter(Boolean).join(", ");
      return { role: "button", tabindex: 0, "aria-label": name, ...offer(choice, asked) };
    },
  };
}

function drawBoard(asked, offered) {
  const [board, scene] = [boards.get(table.play.game), makeScene(asked, offered)];
  afterPatch = { board, scene };
  try {
    return board.draw(scene);
  } catch (error) {
    // The game goes on, with every choice in the dock.
    console.error(error);
    offered.clear();
    afterPatch = null;
    return plainBoard.draw(scene);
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
  if (!boards.get(table.play.game)) {
    loadBoard(table.play.game);
    return h("main", { class: "loading", key: "loading" }, picture("logo", { class: "splash", alt: table.play.title }));
  }
  const [asked, offered] = [question(), new Set()];
  const board = drawBoard(asked, offered);
  const recent = table.log.slice(-RECENT_LINES).filter((line) => line !== table.headline);
  const dock = drawDock(asked, offered, offered.size > 0 && afterPatch.board.whatToTap?.(afterPatch.scene));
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
