// The pictures of a finished game, and the dice tray's tally.

import { badge, h, picture, pictureUrl, s, t } from "./kit.js";
import { table } from "./store.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [300, 180, 30, 18, 16, 8];
const DASHES = ["", "9 5", "2 6", "12 5 2 5", "5 5"];

const playerOf = (series) => series.player;
const colourOf = (series) => playerOf(series)?.colour ?? "var(--shallows)";
const figure = (value) => value.toLocaleString(table.language, { maximumFractionDigits: 1 });

function lines(series, caption) {
  const values = series.flatMap((one) => one.values);
  const [low, high] = [Math.min(0, ...values), Math.ceil(Math.max(2, ...values) / 2) * 2];
  const y = (value) => HEIGHT - BOTTOM - ((value - low) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const rule = (value) => [
    s("path", { class: "rule", d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
    s("text", { x: LEFT - 6, y: y(value) + 4 }, figure(value)),
  ];
  const line = (one, index) => {
    const x = (step) => LEFT + (step / Math.max(1, one.values.length - 1)) * (WIDTH - LEFT - RIGHT);
    const points = one.values.map((value, step) => `${x(step)},${y(value)}`).join(" ");
    return s("polyline", { points, style: { stroke: colourOf(one) }, "stroke-dasharray": DASHES[index] || null });
  };
  const head = (one) => {
    const place = { x: WIDTH - RIGHT - 13, y: y(one.values.at(-1) ?? 0) - 13, width: 26, height: 26 };
    return playerOf(one) && s("image", { href: pictureUrl(playerOf(one).picture), ...place });
  };
  const frame = { class: "lines", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": caption };
  return s("svg", frame, [low, (low + high) / 2, high].map(rule), series.map(line), series.map(head));
}

/** Columns for short labels such as the dice's totals; rows where a label needs room. */
function bars([solid, outline], labels, pictures) {
  const most = Math.max(1, ...solid.values, ...(outline?.values ?? []));
  const part = (kind, value) => h("i", { class: kind, style: { "--share": Math.max(0, value) / most } });
  const bar = (label, index) =>
    h(
      "li",
      {},
      pictures[index] && picture(pictures[index]),
      h("span", { class: "label" }, label),
      h(
        "span",
        { class: "track" },
        part("solid", solid.values[index]),
        outline && part("outline", outline.values[index]),
      ),
      h("b", {}, figure(solid.values[index])),
    );
  const upright = labels.every((label) => label.length <= 2);
  return h("ol", { class: upright ? "columns" : "bars", style: { "--colour": colourOf(solid) } }, labels.map(bar));
}

export function drawChart({ title, style, series: all, caption, labels, pictures, players }) {
  const series = all.map((one) => ({ ...one, player: players[one.seat] }));
  const key = (one, index) => {
    const swatch = { class: index && style === "bars" ? "outline" : "solid", style: { "--colour": colourOf(one) } };
    return h("li", {}, playerOf(one) ? badge(playerOf(one)) : h("i", swatch), one.label);
  };
  return [
    h("h2", {}, title),
    series.length > 0 && (style === "lines" ? lines(series, caption) : bars(series, labels, pictures)),
    h("ul", { class: "legend" }, series.map(key)),
    h("p", {}, caption),
  ];
}

export function drawTally(tally) {
  const chart = bars(
    [{ values: tally.map(([, times]) => times) }],
    tally.map(([total]) => String(total)),
    [],
  );
  chart.setAttribute("aria-label", t("How often each total was thrown"));
  return chart;
}
