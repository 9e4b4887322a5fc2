// @ts-check
// The one rule for a finger that taps on: a further tap on the same spot within 1.8 s takes no guarded choice that has
// newly come under it. The table says which choices are guarded, in `data-guard`; a die may follow a die.

const STEADY_MS = 1800; // longer than the slowest tapping that is still impatience
const FINGER_PX = 32;
const MOUSE_PX = 4;

/** @type {{tap: PointerEvent, at: number, guard: string | null | undefined, wasAnswer: boolean, known: Map<Element, string>} | undefined} */
let last;

/**
 * Stops the click if it breaks the rule. It must hear each one before the page does.
 * @param {PointerEvent} tap
 * @param {string} ticket names what the page asks now
 */
export function guardTap(tap, ticket) {
  if (!tap.detail || !(tap.target instanceof Element)) return; // a key or a screen reader
  const control = tap.target.closest("[data-guard]");
  const guard = control?.getAttribute("data-guard");
  const before = last && isAgain(tap, last) ? last : undefined;
  const onShow = document.querySelector("dialog[open]") ? [] : [...document.querySelectorAll("[data-guard]")];
  const known = new Map(onShow.filter((each) => !before || before.known.get(each) === ticket).map((each) => [each, ticket]));
  const isNew = control && before && !known.has(control) && !(guard === "die" && before.guard === "die");
  const wasAnswer = Boolean(control ?? tap.target.closest("[data-action]"));
  last = { tap, at: tap.timeStamp, guard: isNew ? null : guard, wasAnswer, known };
  if (isNew) {
    tap.stopPropagation();
    control.animate({ opacity: [1, 0.5, 1] }, 300);
  }
}

/**
 * A mouse does not tap on by itself, so after a move of its own only a double click counts.
 * @param {PointerEvent} tap
 * @param {NonNullable<typeof last>} earlier
 */
function isAgain(tap, { tap: earlier, at, wasAnswer }) {
  const isMouse = tap.pointerType === "mouse";
  const distance = Math.hypot(tap.clientX - earlier.clientX, tap.clientY - earlier.clientY);
  if (isMouse && wasAnswer && tap.detail < 2) return false;
  return tap.timeStamp - at < STEADY_MS && distance < (isMouse ? MOUSE_PX : FINGER_PX);
}
