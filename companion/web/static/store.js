// All that the page knows: what the table last said, what this phone keeps, and what is going on in this tab.

/** The parts of the Screen, as the server names them. */
export const table = {};

export const tab = {
  connection: "connecting", // or "open", "lost", "refused", "replaced"
  sheet: null, // the function that draws the open sheet
  joining: false, // the form was asked for
  copied: "", // the link that is on the clipboard
  problem: "", // why what was typed was refused
  refusal: null, // the same for anything, for a few seconds
  passwordShown: false,
  missed: null, // {game, from, to}: lines of the log
  ticket: "", // the question that the next three belong to
  opened: [], // keys
  staged: null, // a key
  answering: false,
};

const unsaved = {};

/** Shared with this phone's other tabs. A browser that stores nothing still works until the page is closed. */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`companion.${name}`)) ?? unsaved[name];
  } catch {
    return unsaved[name];
  }
}

export function remember(name, value) {
  unsaved[name] = value;
  try {
    localStorage.setItem(`companion.${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The table's preferences, with this phone's own on top. A phone starts muted: it may be carrying a call. */
export function preferences() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches || table.preferences?.reduced_motion;
  return {
    ...table.preferences,
    reduced_motion: Boolean(still),
    sound: false,
    helper_voice: true,
    buzz: true,
    language: navigator.language.split("-")[0], // the table's own stands in for one that it lacks
    ...recall("own"),
  };
}

export function prefer(changes) {
  remember("own", { ...recall("own"), ...changes });
  redraw();
}

export function change(changes) {
  Object.assign(tab, changes);
  redraw();
}

export function redraw() {
  document.dispatchEvent(new Event("redraw"));
}

export const isMyTurn = () => Boolean(table.asking?.is_due);
