// @ts-check
// Choosing by tapping several pieces: the dice to keep, or tiles that make a sum. Pieces that look alike count alike.

import { choiceKeys, parts, pieces } from "./parts.js";

/**
 * @typedef {import("../scene.js").Scene} Scene
 * @typedef {import("../scene.js").Choice} Choice
 * @typedef {import("./parts.js").Piece} Piece
 */

export class Picking {
  /** @param {Scene} scene */
  constructor(scene) {
    const { asked, local, tableau, ticket } = scene;
    const keys = choiceKeys(tableau);
    this.scene = scene;
    const named = asked.choices.filter((choice) => choice.enabled && choice.preview.pieces && !keys.has(choice.key));
    /** The choices that are made by picking pieces. A helper's few throws are left to their large buttons. */
    this.choices = named.filter((choice) => !(asked.simple && choice.roll));
    /** The dice that are picked stay, and the others are thrown. */
    this.keeps = this.choices.some((choice) => choice.roll === "throws");
    /** @type {Map<string, string>} */
    this.looks = new Map(
      parts(tableau, "zone").flatMap((zone) =>
        zone.pieces.map(({ id, die, sides, pips, picture, label, face_down }) => [id, String([zone.id, die, sides, pips, picture, label, face_down])]),
      ),
    );
    const held = pieces(tableau).filter((piece) => piece.held && this.keeps);
    /** @type {string[]} */
    this.picked = asked.staged?.preview.pieces ?? (local.picked?.ticket === ticket ? local.picked.ids : held.map((piece) => piece.id));
  }

  /**
   * How many more pieces the choice needs; -1 if it has no use for one of these.
   * @param {Choice} choice
   * @param {string[]} ids
   */
  lacks(choice, ids) {
    const wanted = (choice.preview.pieces ?? []).map((id) => this.looks.get(id));
    for (const id of ids) {
      const at = wanted.indexOf(this.looks.get(id));
      if (at < 0) return -1;
      wanted.splice(at, 1);
    }
    return wanted.length;
  }

  /** The choice that the picked pieces make, if they make one. */
  get made() {
    return this.choices.find((choice) => this.lacks(choice, this.picked) === 0);
  }

  /**
   * The attributes with which a tap picks the piece or puts it back. The last piece of a choice takes it, unless it throws.
   * @param {Piece} piece
   */
  offer({ id }) {
    /** @param {string[]} ids */
    const within = (ids) => this.choices.filter((choice) => this.lacks(choice, ids) >= 0);
    const isPicked = this.picked.includes(id);
    const more = this.keeps || within([...this.picked, id]).length ? [...this.picked, id] : [id];
    if (!isPicked && !within([id]).length) return null;
    const [only, ...others] = within(more);
    if (!isPicked && !this.keeps && !others.length && this.lacks(only, more) === 0) return this.scene.reach(only.key);
    const ids = isPicked ? this.picked.filter((other) => other !== id) : more;
    const onclick = () => {
      this.scene.set({ picked: { ticket: this.scene.ticket, ids } });
      document.querySelector(".dock .row")?.scrollTo(0, 0);
    };
    const isHinted = this.choices.some(({ key, preview }) => key === this.scene.asked.hinted && preview.pieces?.includes(id));
    return { role: "button", tabindex: 0, "aria-pressed": isPicked, "data-hinted": isHinted && !isPicked && "", onclick };
  }

  /**
   * The choice that is made, then a hint's, then those that the picked pieces are part of, then the rest.
   * @param {Choice[]} choices
   */
  ordered(choices) {
    const { made, picked, scene } = this;
    /** @param {Choice} choice */
    const rank = (choice) => {
      if (choice === made || choice.key === scene.asked.hinted) return choice === made ? 0 : 1;
      return this.choices.includes(choice) && this.lacks(choice, picked) >= 0 ? 2 : 3;
    };
    return this.choices.length ? Array.from(choices).sort((first, second) => rank(first) - rank(second)) : choices;
  }
}
