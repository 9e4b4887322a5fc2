// The phone's page: every change, from the table or from a tap, draws all of it again.

import { cancel, tap } from "./asking.js";
import { followBack } from "./back.js";
import { closeJoinForm, drawJoin, drawRefusal, drawReplaced } from "./door.js";
import { animateBoard, drawGame } from "./game.js";
import { h, picture, setWords, t } from "./kit.js";
import { start } from "./link.js";
import { complain, drawNotice, followLog, lookAway, signal } from "./notices.js";
import { drawPage } from "./pages.js";
import { patch } from "./patch.js";
import { followPond, unlock } from "./sound.js";
import { change, isMyTurn, preferences, recall, remember, tab, table } from "./store.js";
import { guardTap } from "./taps.js";
import { drawTools } from "./tools.js";

const NAME = "Tabletop Companion";
const [app, sheet, announcer] = ["app", "sheet", "announcer"].map((id) => document.getElementById(id));
let revealed = null;

function drawOutside() {
  if (tab.connection === "replaced") return drawReplaced();
  if (table.refused) return drawRefusal();
  if (!table.preferences) return h("main", { class: "loading" }, picture("logo", { class: "splash", alt: NAME }));
  if (table.asking?.interrupts) return null;
  return tab.joining || !(table.owner || recall("watching")) ? drawJoin() : null;
}

function drawInside() {
  const { asking, play } = table;
  const onBoard = play && (!asking || (asking.layout === "board" && asking.purpose !== "browse"));
  if (onBoard) return drawGame();
  return asking ? drawPage() : h("main", { class: "loading" }, h("h1", {}, table.headline));
}

function draw() {
  const { large_text, reduced_motion } = preferences();
  document.documentElement.classList.toggle("large-text", Boolean(large_text));
  document.documentElement.classList.toggle("still", reduced_motion);
  const outside = drawOutside();
  const main = outside ?? drawInside();
  const notice = !main.querySelector(".notices") && drawNotice();
  patch(app, [notice, main, !outside && drawTools()]);
  patch(sheet, tab.sheet?.() ?? []);
  if (tab.sheet && !sheet.open) sheet.showModal();
  if (!tab.sheet && sheet.open) sheet.close();
  document.title = !outside && isMyTurn() ? `● ${t("Your turn")}` : (table.play?.title ?? NAME);
  const spoken = outside ? "" : [table.headline, table.asking?.note].filter(Boolean).join(" ");
  if (announcer.textContent !== spoken) announcer.textContent = spoken;
  animateBoard();
  revealHint();
  followPond();
  followBack(...wayBack(outside));
}

/** What the browser's Back would close now, and how. */
function wayBack(outside) {
  if (outside) return tab.joining ? ["form", closeJoinForm] : [""];
  if (tab.sheet) return ["sheet", () => change({ sheet: null })];
  if (tab.staged || tab.opened.length) return [`${tab.opened} ${Boolean(tab.staged)}`, cancel];
  return table.asking?.can_go_back ? [table.headline, () => tap("back")] : [""];
}

/** Once, as the hand may be on something that is scrolled out of sight. */
function revealHint() {
  const pointedAt = app.querySelector("[data-hinted]");
  const hint = pointedAt && `${tab.ticket} ${pointedAt.dataset.key}`;
  if (hint && hint !== revealed) pointedAt.scrollIntoView({ block: "nearest" });
  revealed = hint;
}

export function receive(update) {
  if (update.version && table.version && update.version !== table.version) location.reload();
  const arrives = update.owner && update.owner.name !== table.owner?.name;
  if (table.pending && update.pending === null) Object.assign(tab, { problem: "", refusal: null, joining: false });
  Object.assign(table, update);
  if (update.words || update.language) {
    setWords(table.language, table.words);
    document.documentElement.lang = table.language;
  }
  if (update.problem) complain(update.problem);
  if (arrives) {
    Object.assign(tab, { problem: "", refusal: null, joining: false });
    remember("watching", false);
  }
  followLog();
  signal(update);
  if (Object.keys(update).some((part) => part !== "heard") || tab.missed) draw();
}

document.addEventListener("redraw", draw);
document.addEventListener("click", (event) => guardTap(event, tab.ticket), true);
document.addEventListener("visibilitychange", lookAway);
document.addEventListener("visibilitychange", followPond);
for (const gesture of ["touchend", "click", "keydown"]) document.addEventListener(gesture, unlock, true);
sheet.addEventListener("cancel", () => change({ sheet: null }));
sheet.addEventListener("click", (event) => {
  if (event.target === sheet && event.clientY < sheet.getBoundingClientRect().top) change({ sheet: null });
});
// A board may offer a choice with any element, and only a real button heeds the keyboard by itself.
app.addEventListener("keydown", (event) => {
  if (!["Enter", " "].includes(event.key) || !event.target.matches("[role=button]:not(button)")) return;
  event.preventDefault();
  event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
});
if (location.hash) remember("watching", false); // an invitation always offers a seat
start(receive);
