// @ts-check
// Reads a tableau, as companion/core/tableau.py describes it. The table leaves out the fields that have their defaults.

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {{id: string, picture?: string, die?: number, count?: number, face_down?: boolean, choice?: string,
 *   sides?: number, held?: boolean, pips?: number, label?: string}} Piece
 * @typedef {{text?: string, pencilled?: boolean, choice?: string, leads?: boolean}} Cell
 * @typedef {{id: string, title: string, cells: Cell[], picture?: string, is_sum?: boolean}} Row
 * @typedef {{kind: "zone", id: string, title: string | null, pieces: Piece[], seat?: number, columns?: number,
 *   picture?: string}} Zone
 * @typedef {{kind: "track", goal: number, places: number[], gains?: number[]}} Track
 * @typedef {{kind: "grid", rows: Row[]}} Grid
 * @typedef {{kind: "sandtimer", seconds: number, left: number, choice?: string}} SandTimer
 * @typedef {{kind: "tally", counts: number[][]}} Tally
 * @typedef {Zone | Track | Grid | SandTimer | Tally | {kind: "tomove", seat: number}} Part
 * @typedef {Part[]} Tableau
 */

export const NO_FACE = -1;

/**
 * @template {Part["kind"]} K
 * @param {Tableau} tableau
 * @param {K} kind
 */
export function parts(tableau, kind) {
  return /** @type {Extract<Part, {kind: K}>[]} */ (tableau.filter((part) => part.kind === kind));
}

/**
 * Those at a seat's place, or else those in the middle.
 * @param {Tableau} tableau
 * @param {number} [seat]
 */
export const zones = (tableau, seat) => parts(tableau, "zone").filter((zone) => zone.seat === seat);

/** @param {Tableau} tableau */
export const pieces = (tableau) => parts(tableau, "zone").flatMap((zone) => zone.pieces);

/**
 * @param {Piece} piece
 * @returns {"die" | "tile" | "card" | "counter"}
 */
export function kindOf(piece) {
  if (piece.die || piece.pips) return piece.die ? "die" : "tile";
  return piece.label || piece.face_down ? "card" : "counter";
}

/**
 * All that a tap on the tableau can answer with.
 * @param {Tableau} tableau
 */
export function choiceKeys(tableau) {
  const cells = parts(tableau, "grid").flatMap((grid) => grid.rows.flatMap((row) => row.cells));
  return new Set([...pieces(tableau), ...cells, ...parts(tableau, "sandtimer")].map((each) => each.choice));
}

/** @param {Scene} scene */
export function movers(scene) {
  const [toMove] = parts(scene.tableau, "tomove");
  if (scene.over) return scene.winners;
  return toMove ? [toMove.seat] : scene.waiting;
}

/**
 * The ids of the dice that tumble in this beat. One that is uncovered does not.
 * @param {Scene} scene
 */
export function thrown(scene) {
  if (!scene.beat || scene.preferences.reduced_motion) return [];
  const open = pieces(scene.tableau_before).filter((piece) => piece.die && !piece.face_down);
  const faces = new Map(open.map((piece) => [piece.id, piece.die]));
  const fallen = pieces(scene.tableau).filter(({ id, die = 0 }) => die > 0 && (faces.get(id) ?? die) !== die);
  return fallen.map((piece) => piece.id);
}

/**
 * What this phone draws: with the real dice that have been entered, and for a game with no tableau its cover.
 * @param {Scene} scene
 * @returns {Tableau}
 */
export function shown(scene) {
  const cover = { id: "cover", picture: `${scene.game}/cover` };
  if (!scene.tableau.length) return [{ kind: "zone", id: "cover", title: scene.summary ?? scene.title, pieces: [cover] }];
  const { staged, choices } = scene.asked;
  const entered = [...(staged?.preview.faces ?? choices[0]?.preview.faces?.slice(0, -1) ?? [])];
  /** @param {Piece} piece */
  const filled = (piece) => (piece.die === NO_FACE && !piece.face_down ? { ...piece, die: entered.shift() ?? NO_FACE } : piece);
  return scene.tableau.map((part) => (part.kind === "zone" ? { ...part, pieces: part.pieces.map(filled) } : part));
}
