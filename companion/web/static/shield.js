// Keeps a finger that taps on and on from answering whatever is drawn beneath it next.
//
// After a tap an unseen patch lies over that spot and takes further taps, until the finger has paused or gone elsewhere.

const BOUNCE_MS = 300; // the table answers faster than a finger bounces
const STEADY_MS = 1800; // longer than the slowest tapping that is still impatience
const patch = document.getElementById("shield");
let timer = 0;
let steady = null; // {at, passOn} while it guards against steady tapping

function lay(event, duration) {
  patch.style.translate = `${event.clientX}px ${event.clientY}px`;
  patch.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(lift, duration);
}

function lift() {
  [patch.hidden, patch.className, steady] = [true, "", null];
}

/** For menus, where tapping Next again and again is meant. */
export function shieldFromBounce(event) {
  if (event.pointerType === "mouse" || !event.detail) return;
  lift();
  lay(event, BOUNCE_MS);
}

/** For a game. `passOn` is called with the element beneath each further tap, and says whether that did something. */
export function shieldFromTapping(event, passOn) {
  if (!event.detail) return; // a key or a screen reader
  steady = { at: event.timeStamp, passOn };
  lay(event, STEADY_MS);
}

patch.addEventListener("click", (event) => {
  if (!steady) return;
  const { at, passOn } = steady;
  shieldFromTapping(event, passOn);
  const beneath = document.elementsFromPoint(event.clientX, event.clientY).find((element) => element !== patch);
  const passed = event.timeStamp - at > BOUNCE_MS && passOn(beneath, event);
  patch.className = !passed && beneath.closest("#app main :is(button, [role=button])") ? "seen" : "";
});
