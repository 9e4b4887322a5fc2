// Makes the browser's Back close a sheet or a menu, where it would otherwise leave the site.
//
// Each step deeper adds an entry to the history, as browsers skip entries that were added with no tap.

const MOST_ENTRIES = 20;
let place = ""; // names what Back would close; "" for nothing
let goBack = () => {};
let wentBack = false;
let unwinding = false;

const entries = () => history.state?.depth ?? 0;

export function followBack(newPlace, back) {
  const moved = newPlace !== place;
  [place, goBack] = [newPlace, back];
  if (unwinding) return;
  if (place && (!entries() || (moved && !wentBack && entries() < MOST_ENTRIES))) {
    history.pushState({ depth: entries() + 1 }, "");
  } else if (!place && entries()) {
    unwinding = true;
    history.go(-entries());
  }
  if (moved) wentBack = false;
}

addEventListener("popstate", (event) => {
  if (unwinding) {
    unwinding = false;
    followBack(place, goBack);
  } else if (place) {
    wentBack = true;
    goBack(event);
  }
});
