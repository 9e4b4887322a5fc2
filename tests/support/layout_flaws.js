// Lists the words and controls of a phone's page that are hidden, cut, covered, broken in two or too small.
//
// Marks say that something is meant. What lies in an element with `data-scrolls` (or the shell's class "scroll")
// may be scrolled out of view. An element with `data-overlay`, such as a flying coin, may lie over other things.
// `data-least-target="24"` allows smaller controls within it, for a grid whose taps are confirmed.
(strict) => {
  const [SLACK, SMALLEST_TARGET, SMALLEST_TEXT, LONGEST_WORD] = [1.5, 43.5, 10, 20];
  const CONTROLS = "button, a, input, [role=button]";
  const flaws = new Set();
  const root = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const style = getComputedStyle;
  const describe = (element) => {
    const words = element.getAttribute("aria-label") ?? element.getAttribute("src") ?? element.textContent.trim();
    return `${[element.localName, ...element.classList].join(".")} "${words.slice(0, 30)}"`;
  };
  const report = (element, flaw) => flaws.add(`${describe(element)}: ${flaw}`);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(".unseen");

  /** The part of a box that its ancestors and the window leave in view. */
  function inView(element, box, from) {
    let { left, top, right, bottom } = box;
    const clip = (frame, across, down, flaw) => {
      const lost = Math.max(
        across ? Math.max(frame.left - left, right - frame.right) : 0,
        down ? Math.max(frame.top - top, bottom - frame.bottom) : 0,
      );
      if (flaw && lost > SLACK && left < right && top < bottom) report(element, flaw);
      if (across) [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      if (down) [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    };
    for (let outer = from; outer && outer !== root.parentElement; outer = outer.parentElement) {
      const [look, frame] = [style(outer), outer.getBoundingClientRect()];
      if (look.display === "contents" || look.display === "inline") continue;
      const meant = outer.matches("[data-scrolls], .scroll");
      const by = outer.id ? `#${outer.id}` : [outer.localName, ...outer.classList].join(".");
      const flaw = (overflow) => `${overflow === "auto" || overflow === "scroll" ? "out of view in" : "cut by"} ${by}`;
      if (look.overflowX !== "visible") clip(frame, true, false, !(meant && look.overflowX === "auto") && flaw(look.overflowX));
      if (look.overflowY !== "visible") clip(frame, false, true, !meant && flaw(look.overflowY));
    }
    clip({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, true, true, "off the screen");
    return left < right && top < bottom ? { left, top, right, bottom } : null;
  }

  const textBoxes = (node, from = 0, to = node.length) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    // A line's box is taller than its letters.
    const ink = ({ left, right, top, bottom, height }) => ({ left, right, top: top + height / 4, bottom: bottom - height / 4 });
    return [...range.getClientRects()].filter((box) => box.width > 0.5).map(ink);
  };
  const ownText = (element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  function paintsAt(element, x, y) {
    const { backgroundColor, backgroundImage } = style(element);
    const alpha = Number(backgroundColor.match(/^rgba\(.*, (.*)\)$/)?.[1] ?? 1);
    const holds = (box) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    const drawn = element.matches("img") || element instanceof SVGGeometryElement;
    return drawn || alpha > 0.5 || backgroundImage !== "none" || ownText(element).flatMap((node) => textBoxes(node)).some(holds);
  }

  /** Looks at the middle of the box, and this share of it in from each corner. */
  function checkCover(element, box, inset) {
    const far = 1 - inset;
    for (const [across, down] of [[0.5, 0.5], [inset, inset], [far, inset], [inset, far], [far, far]]) {
      const [x, y] = [box.left + (box.right - box.left) * across, box.top + (box.bottom - box.top) * down];
      const stack = document.elementsFromPoint(x, y);
      const above = stack.slice(0, Math.max(0, stack.indexOf(element)));
      const foreign = (other) => !element.contains(other) && !other.contains(element) && !other.closest("[data-overlay]");
      const cover = above.find((other) => foreign(other) && isShown(other) && paintsAt(other, x, y));
      if (cover) return report(element, `covered by ${describe(cover)}`);
    }
  }

  for (const image of document.images) if (!image.naturalWidth) report(image, "not drawn");
  for (const control of [...root.querySelectorAll(CONTROLS)].filter(isShown)) {
    const box = control.getBoundingClientRect();
    const least = Number(control.closest("[data-least-target]")?.dataset.leastTarget ?? SMALLEST_TARGET);
    if (Math.min(box.width, box.height) < least) report(control, `only ${box.width | 0}x${box.height | 0} px`);
    if (!strict) continue;
    const seen = inView(control, box, control.parentElement);
    if (seen) checkCover(control, seen, 0.28); // the corners of a round or six-sided one are not its own
  }
  if (!strict) return [...flaws];

  // What lets taps through can still hide words.
  const everythingCounts = new CSSStyleSheet();
  everythingCounts.replaceSync("#app *, dialog * { pointer-events: auto !important }");
  document.adoptedStyleSheets = [everythingCounts];
  for (const element of [...root.querySelectorAll("*")].filter(isShown)) {
    if (element.closest("[data-overlay]")) continue;
    if (element.matches("img")) inView(element, element.getBoundingClientRect(), element.parentElement);
    for (const node of ownText(element)) {
      const size = parseFloat(style(element).fontSize);
      if (size < SMALLEST_TEXT && !element.closest("svg")) report(element, `text of ${size} px`);
      const button = element.closest(".button")?.getBoundingClientRect();
      for (const box of textBoxes(node)) {
        if (button && (box.left < button.left - SLACK || box.right > button.right + SLACK)) report(element, "wider than its button");
        const seen = inView(element, box, element);
        if (seen) checkCover(element, seen, 0.12);
      }
      for (const { 0: word, index } of node.data.matchAll(/[\p{Script=Latin}\p{N}]{2,}/gu)) {
        const lines = new Set(textBoxes(node, index, index + word.length).map((box) => Math.round(box.top)));
        if (lines.size > 1 && word.length <= LONGEST_WORD && !element.closest("bdi")) report(element, `breaks "${word}"`);
      }
    }
  }
  document.adoptedStyleSheets = [];
  return [...flaws];
};
