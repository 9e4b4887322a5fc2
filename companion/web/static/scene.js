// @ts-check
// The contract between the page and a game's board. Only types import this file.
//
// A game's phone/board.js exports `draw(scene)`, which returns elements made with kit.js. It is called at every change,
// and the shell patches the page to match: elements live on, so CSS transitions run, and an element with a new `key`
// is made afresh, so CSS animations restart. It may also export `animate(root, scene)`, called once for each new beat
// after the page is patched and never with reduced motion, for `element.animate(...)`. Files beside it are served
// too: import "./pond.js". phone/board.css is loaded if it exists; begin its rules with the class of the board's root.
// An exported `whatToTap(scene)` gives a few words to go under the headline while the board offers choices,
// and `buttons(scene)` the choices for which the shell draws buttons, in their order.
//
// The scene holds JSON of the structs in companion/core, with every Text worded in this phone's language:
//   view         this phone's view of the game; `seat` is its seat, or null for a watcher
//   players      Players; also `waiting` (seats), `winners` (seats) and `over`
//   beat         {serial, event: {kind, data}, events, seconds, before} while events are shown, else null
//   recap        the events since the last throw or reveal
//   preferences  the table's, with this phone's own symbols, coordinates, confirm, large_text and reduced_motion
//   choices      what this phone may choose now, or []. Once a choice that `opens` is tapped, its choices.
//                Every Choice has all of its fields, and `enabled`.
//   simple       these are a helper's few choices: draw them as large pictures, or leave them to the shell
//   opened       the Choice whose prompt is open, or null; `others` are it and those beside it, which stay on offer
//   staged       the Choice that waits for Confirm, or null: draw its preview
//   hinted       the key among `choices` that a hint or the guided game points at, or ""
//   browse       the choices of `Presenter.browse` for this seat, to be shown and not offered, or []
//   offer(key)   attributes that make an element offer this choice (or its key), or null if it is not on offer now:
//                h("button", {class: "card", ...scene.offer("buy dairy")}, ...). An SVG element works too. They give
//                data-action, a role, a name and the tap, and mark it data-staged or data-hinted for CSS. The shell
//                does the rest: staging, Confirm and Cancel, and the prompts that a choice opens.
//   asked        `choices`, `simple`, `staged` and `hinted` for any question, even a menu's; `ticket` names it
//   reach(key)   as `offer`, for a choice of `asked` at any depth. The shell keeps its own button for it.
//   local        the board's own notes, {} for each new game; `set({flock: 1})` changes them and draws again
//   explain({label, picture, detail, explanation, reason})   shows a Choice, or the like, large on a sheet
//
// Around the board the shell draws the menu, the log, the headline, a hint's words, and a button for each choice that
// the board did not offer. The board draws the players, with `playerPiece`. Its box, on deep water, is a size container
// named `board`, which nothing of the shell covers. It is 308x376 px on the smallest phone, and 328x308 on its side.
// Use cqw, cqh and `@container board (orientation: landscape)`, and rem for text, which grows with
// large_text. Targets are 44 px or more. The shell's CSS gives the palette as --deep --water --shallows --ripple
// --paper --shade --ink --soft-ink --sun --beak --reed --brick --plum --sky --wood, and --shadow; the classes "paper"
// (a card), "button", "button primary", "unseen" (for screen readers), "badge" and "die"; and a hand on an HTML
// element that is data-hinted. It stills CSS animations and transitions for reduced motion.

/**
 * @typedef {{name: string, picture: string, colour: string, note?: string, mood?: string, away?: boolean}} Player
 * @typedef {{key: string, label: string, roll: string, enabled: boolean, opens: {choices: Choice[]} | null,
 *   preview: {pieces?: string[], faces?: number[]}}} Choice
 * @typedef {{serial: number, seconds: number, event: {kind: string, data: Record<string, unknown>}}} Beat
 * @typedef {{choices: Choice[], staged: Choice | null, hinted: string, simple: boolean}} Asked
 * @typedef {Record<string, unknown>} Attributes
 *
 * @typedef {object} Scene the fields that the tableau reads
 * @property {string} game
 * @property {string} title
 * @property {string | null} summary
 * @property {number | null} seat
 * @property {Player[]} players
 * @property {number[]} waiting
 * @property {number[]} winners
 * @property {boolean} over
 * @property {Beat | null} beat
 * @property {import("./tableau/parts.js").Tableau} tableau
 * @property {import("./tableau/parts.js").Tableau} tableau_before
 * @property {{reduced_motion: boolean}} preferences
 * @property {Asked} asked
 * @property {string} ticket
 * @property {(key: string) => Attributes | null} reach
 * @property {Record<string, any>} local
 * @property {(changes: object) => void} set
 */

// oxlint-disable-next-line unicorn/require-module-specifiers -- it makes this file a module
export {};
