// What the last throw did, from the events that the table keeps on show.

import { h } from "/static/kit.js";

export const paymentsIn = (events) => events.filter(({ kind, data }) => kind === "pay" && data.paid).map(({ data }) => data);

/** The payments whose coins fly in this beat. */
export const flying = ({ beat }) => (beat ? paymentsIn(beat.events.length ? beat.events : [beat.event]) : []);

/** The throw that lies still, as {seat, dice}, if there is one. */
export const lastThrow = ({ recap }) => recap.find(({ kind }) => kind === "dice")?.data;

/** The last throw's payments. While it may still be changed, those that keeping it would bring. */
export const payments = (scene) => scene.choices.find(({ key }) => key === "keep")?.preview.payments ?? paymentsIn(scene.recap);

/** What each card gave this seat or took from it, as [card, coins]. */
export function takings(scene, seat) {
  const sums = new Map();
  for (const { card, payer, payee, paid } of payments(scene)) {
    if (paid && [payer, payee].includes(seat)) sums.set(card, (sums.get(card) ?? 0) + (payee === seat ? paid : -paid));
  }
  return [...sums];
}

export function changeChip(coins) {
  return h("strong", { class: ["change", coins < 0 && "loss"] }, coins < 0 ? `−${-coins}` : `+${coins}`);
}
