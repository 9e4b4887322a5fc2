// Every kind of Panel in companion/core/panels.py, but for Spelling, which is a form.

import { body } from "./bodies.js";
import { drawChart } from "./charts.js";
import { badge, h, name, picture, s, shortName, t } from "./kit.js";
import { change, tab, table } from "./store.js";

const QUIET_ZONE = 3;

const reading = ({ heading, body, pictures, colour }) => [
  pictures.length > 0 &&
    h(
      "div",
      { class: ["pictures", colour && "coloured"], style: { "--colour": colour } },
      pictures.map((name) => picture(name)),
    ),
  h("h2", {}, heading),
  h("p", {}, body),
];

function sitter(player, look) {
  const device = { phone: t("On a phone"), pad: t("On a pad") }[player.holder];
  return h(
    "li",
    { class: look },
    body(player),
    device && picture(player.holder, { class: "holder", alt: device }),
    h("strong", {}, name(player.name)),
    player.note && h("small", {}, player.note),
  );
}

const seating = ({ title, picture: cover, players, lines, marked }) => [
  h(
    "header",
    {},
    picture(cover),
    h(
      "div",
      {},
      h("h2", {}, title),
      lines.map((line) => h("small", {}, line)),
    ),
  ),
  h(
    "ol",
    { class: "sitters" },
    players.map((player, seat) => sitter(player, seat === marked && "marked")),
  ),
];

function company({ players = [] }) {
  const names = players.map((player) => player.name);
  const face = (player) => h("li", {}, badge(player), shortName(player.name, names));
  return h("ol", {}, players.map(face));
}

/** Steps for the first three places, and beneath them a line for everyone. */
function podium({ heading, players, winners, places, awards, trophy, earlier }) {
  const placeOf = (seat) => places[seat] ?? (winners.includes(seat) ? 1 : Infinity);
  const seats = [...players.keys()].sort((first, second) => placeOf(first) - placeOf(second) || 0);
  const step = (place) => {
    const standing = seats.filter((seat) => placeOf(seat) === place);
    const won = standing.some((seat) => winners.includes(seat));
    const faces = standing.map((seat) => {
      const climbed = earlier.length > 0 && { class: "climbs", key: `climbs ${seat}`, style: { "--by": earlier[seat] - place } };
      return h("span", climbed || {}, body({ ...players[seat], away: false, mood: won ? "cheer" : "" }));
    });
    return (
      standing.length > 0 &&
      h(
        "li",
        { class: [`place-${place}`, standing.length > 1 && "shared"] },
        won && picture(trophy ? "trophy" : "crown", { class: "crown", alt: t("Winner") }),
        h("span", { class: "standing" }, faces),
        h("b", {}, place),
      )
    );
  };
  const line = (seat) =>
    h(
      "li",
      { class: "person" },
      places.length > 0 && h("b", {}, places[seat]),
      badge(players[seat]),
      h(
        "span",
        { class: "result" },
        h("span", { class: "setting" }, h("strong", {}, name(players[seat].name)), h("small", {}, players[seat].note)),
        awards[seat] && h("span", { class: "award" }, picture(awards[seat].picture), h("span", {}, awards[seat].text)),
      ),
    );
  return [
    h("h2", {}, heading),
    (places.length > 0 || winners.length > 0) && h("ol", { class: "steps", "aria-hidden": true }, [2, 1, 3].map(step)),
    h("ol", { class: "people" }, seats.map(line)),
  ];
}

function portrait({ player, lines, beaten, stickers }) {
  const item = ({ picture: drawing, text }) => h("li", {}, picture(drawing), h("small", {}, text));
  const shelf = (title, things) => things.length > 0 && [h("h3", {}, title), h("ul", { class: "shelf" }, things.map(item))];
  return [
    h("header", {}, body({ ...player, away: false }, { pose: "wave" }), h("h2", {}, name(player.name))),
    lines.map((line) => h("p", {}, line)),
    shelf(t("Has beaten"), beaten),
    shelf(t("Stickers"), stickers),
  ];
}

function ranking({ heading, ranks }) {
  const row = ({ player, figure, detail, place }) =>
    h(
      "li",
      { class: ["person", place === 1 && "first"] },
      badge(player),
      h("strong", {}, player.name, h("small", {}, detail)),
      h("b", {}, figure),
    );
  return [h("h2", {}, heading), h("ol", { class: "people" }, ranks.map(row))];
}

function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = rows.length + 2 * QUIET_ZONE;
  const frame = { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, "shape-rendering": "crispEdges" };
  return s(
    "svg",
    { class: "qr", role: "img", "aria-label": t("QR code"), ...frame },
    s("path", { d: squares.join("") }),
  );
}

/** A page on the home network is plain HTTP, where browsers offer neither the share sheet nor the clipboard. */
function invitation({ link, address, code, network, password }) {
  const copy = async () => {
    document.getElementById("link").select();
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (written || document.execCommand("copy")) change({ copied: link });
  };
  const share = navigator.share
    ? h(
        "button",
        { class: "button primary", onclick: () => navigator.share({ url: link }).catch(() => {}) },
        t("Share"),
      )
    : h("a", { class: "button primary", href: `sms:?&body=${encodeURIComponent(link)}` }, t("Share"));
  return [
    network && [
      h("p", { class: "hotspot" }, t("First join the Wi-Fi {network}. Its password is {password}.", { network, password })),
      qrCode(table.qr.network),
      h("p", { class: "hotspot" }, t("Then scan this code. No page? Switch off mobile data.")),
    ],
    qrCode(table.qr.link),
    code && h("p", {}, t("Or open {address} and type the code {code}.", { address, code })),
    h("input", { id: "link", key: link, readonly: "", value: link, "aria-label": t("Link") }),
    h(
      "div",
      { class: "row" },
      share,
      h("button", { class: "button", onclick: copy }, tab.copied === link ? t("Copied") : t("Copy")),
    ),
  ];
}

const PANELS = { reading, seating, company, podium, portrait, chart: drawChart, ranking, invitation };

export function drawPanel(panel) {
  return h("section", { class: ["paper", "panel", `panel-${panel.kind}`], key: panel.kind }, PANELS[panel.kind](panel));
}
