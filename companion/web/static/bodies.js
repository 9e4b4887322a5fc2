// @ts-check
// The players from head to foot. The table puts each picture together when it is asked for (companion/art/bodies.py).

import { picture } from "./kit.js";

/** @typedef {{picture: string, colour: string, sticker?: string, mood?: string, away?: boolean}} Player */

/** @type {Record<string, string>} */
const POSES = { cheer: "cheer", wince: "sulk", wait: "wait" };

/**
 * The name of a player's picture, for `picture` and `pictureUrl`: a square, in which they face right with their feet
 * at 50% across and 97% down. The pose follows their mood unless one is given.
 * @param {Player} player
 * @param {string} [pose]
 */
export function bodyName(player, pose = POSES[player.mood ?? ""] ?? "stand") {
  const parts = [player.picture, pose, player.colour.slice(1).toLowerCase(), player.sticker?.replace("/", "--")];
  return `body/${parts.filter(Boolean).join("-")}`;
}

/**
 * A player in their jumper and sticker. CSS sizes it with --size.
 * @param {Player} player
 * @param {{pose?: string, left?: boolean}} [how]
 */
export function body(player, { pose, left = false } = {}) {
  return picture(bodyName(player, pose), { class: ["body", left && "left", player.away && "away"] });
}
