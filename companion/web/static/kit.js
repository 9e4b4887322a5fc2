// What a game's phone/board.js builds with:  import { h, t, picture } from "/static/kit.js";
// The contract itself is described in scene.js.

const SVG = "http://www.w3.org/2000/svg";
const RIGHT_TO_LEFT = /([\p{sc=Hebrew}\p{sc=Arabic}](?:[ '’-]?[\p{sc=Hebrew}\p{sc=Arabic}\p{M}\u200c\u200d])*)/u;
let translations = {};
let language = "en";
let pluralRules = new Intl.PluralRules(language);

export function setWords(code, words) {
  language = code;
  translations = words;
  pluralRules = new Intl.PluralRules(code);
}

function fill(template, fields) {
  const worded = (value) => (typeof value === "number" ? value.toLocaleString(language) : value);
  return template.replace(/\{(\w+)\}/g, (whole, name) => (name in fields ? worded(fields[name]) : whole));
}

/** Words a sentence with {named} fields. Give it one literal, double-quoted string, so that it is extracted. */
export function t(english, fields = {}) {
  return fill(translations[english] ?? english, fields);
}

/** Words a count, as `plural` does in Python. The field {n} is filled in. */
export function plural(one, many, n, fields = {}) {
  // The table sends the wording for some counts, and any count of the same plural form will do.
  const wordings = Object.entries(translations[`${one}|${many}`] ?? { 1: one, 2: many });
  const alike = wordings.find(([count]) => pluralRules.select(count) === pluralRules.select(n)) ?? wordings.at(-1);
  return fill(alike[1], { n, ...fields });
}

/** Sets a Hebrew or Arabic name apart, so that it does not turn round the numbers and names beside it. */
function isolated(child) {
  if (typeof child !== "string" || !RIGHT_TO_LEFT.test(child)) return child;
  const whole = document.createElement("span");
  const apart = (textContent) => Object.assign(document.createElement("bdi"), { textContent });
  whole.append(...child.split(RIGHT_TO_LEFT).map((part, index) => (index % 2 ? apart(part) : part)));
  return whole;
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) continue;
    if (name === "style") {
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (name === "class") {
      element.setAttribute("class", [value].flat().filter(Boolean).join(" "));
    } else if (name.startsWith("on")) {
      Object.assign(element, { [name]: value, handlers: { ...element.handlers, [name]: true } });
    } else {
      element.setAttribute(name === "key" ? "data-identity" : name, value);
    }
  }
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  element.append(...(element instanceof SVGElement || element.localName === "bdi" ? present : present.map(isolated)));
  return element;
}

/**
 * An HTML element. Strings among the children stay text; arrays are flattened; null and false are left out.
 * `class` may be an array. `style` is an object of CSS names, such as {"--colour": "#fff"}, as the content security
 * policy forbids style attributes. `onclick` is a function. `key` tells elements apart from one drawing to the next.
 */
export function h(tag, attributes, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/** The same for an SVG element. */
export function s(tag, attributes, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/** The address of "coin" or "quackville/dairy". */
export function pictureUrl(name) {
  return `art/${name}.svg`;
}

/** A drawing, as decoration unless it is given an `alt`. */
export function picture(name, attributes = {}) {
  return h("img", { src: pictureUrl(name), alt: "", draggable: "false", ...attributes });
}

/** A player's animal, in its mood, in a ring of their colour or of the game's. CSS sizes it with --size. */
export function badge(player, colour = player.colour) {
  const face = player.mood ? `${player.picture}_${player.mood}` : player.picture;
  const attributes = { class: ["badge", player.away && "away"], style: { "--colour": colour } };
  return h("span", attributes, picture(face), player.sticker && picture(player.sticker, { class: "sticker" }));
}

/** Someone's name, in its own direction whatever surrounds it. */
export function name(text, attributes = {}) {
  return h("bdi", attributes, text);
}

const SHORT_NAME = 10;
const WHOLE_NAME = 11; // such as Schildkröte
const lettersOf = (text) => (Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((it) => it.segment) : [...text]);

/** The letters of a name, shortened so that it still differs from the others: "Grandm…r" and "Grandf…r". */
function shortened(text, others) {
  const letters = lettersOf(text);
  if (letters.length <= WHOLE_NAME) return letters;
  const shared = (other) => letters.findIndex((letter, place) => letter !== lettersOf(other)[place]);
  const differsAt = Math.max(0, ...others.map(shared));
  if (differsAt < SHORT_NAME - 1) return [...letters.slice(0, SHORT_NAME - 1), "…"];
  const from = Math.min(differsAt, letters.length - 4);
  return [...letters.slice(0, SHORT_NAME - 5), "…", ...letters.slice(from, from + 4)];
}

/** A name that shrinks to the width that it is given, and is shortened if it is long. */
export function shortName(text, others = [], wraps = false) {
  const words = (wraps ? text.split(" ") : [text]).map((word) => shortened(word, others));
  const style = { "--letters": Math.max(...words.map((letters) => letters.length)) };
  return h("span", { class: "piece-name", style }, name(words.map((letters) => letters.join("")).join(" ")));
}

/**
 * A player's piece: their animal and name, with `children` (coins, a score) under the name. While the table waits for
 * them it is paper with an arrow, and otherwise dark, so that whose turn it is depends on no colour.
 * Options: `tag`; `colour` for the ring; `acting` and `mood` to overrule the scene's; `stacked` puts the animal on
 * top, for four or more in a row; the rest are attributes. Give it a width, and size the animal with --size.
 */
export function playerPiece(scene, seat, { tag = "li", colour, acting, mood, stacked, ...attributes } = {}, ...children) {
  const player = scene.players[seat];
  acting ??= (scene.over ? scene.winners : scene.waiting).includes(seat);
  const names = scene.players.map((other) => other.name);
  const marker = picture(scene.over ? "crown" : "turn", { alt: scene.over ? t("Winner") : t("To move") });
  return h(
    tag,
    {
      "data-seat": seat,
      ...attributes,
      class: ["piece", acting && "acting", stacked && "stacked", seat === scene.seat && "mine", attributes.class].flat(),
    },
    h(
      "span",
      { class: "piece-face" },
      badge({ ...player, mood: mood ?? player.mood }, colour),
      acting && h("span", { class: "piece-marker" }, marker),
    ),
    shortName(player.name, names),
    h("span", { class: "piece-facts" }, children),
  );
}

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die that shows a face, or a question mark for 0. CSS sizes it with --size; the class "tumble" throws it. */
export function die(face, attributes = {}) {
  const pip = (place) => s("circle", { cx: 27 + (place % 3) * 23, cy: 27 + Math.floor(place / 3) * 23, r: 9 });
  const label = face ? t("A die shows {face}", { face }) : t("A die");
  return s(
    "svg",
    {
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": label,
      ...attributes,
      class: ["die", attributes.class].flat(),
    },
    s("rect", { x: 3, y: 3, width: 94, height: 94, rx: 22 }),
    face ? PIPS[face].map(pip) : s("path", { class: "unthrown", d: "M35 37a15 15 0 1 1 23 13q-8 4-8 11M50 77v.1" }),
  );
}
