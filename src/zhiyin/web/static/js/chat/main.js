import { byId } from "../dom.js";
import { refreshEngine } from "../engine/status.js";
import { startPanel } from "../rethink/panel.js";
import { tab } from "../storage.js";
import { refreshHome, startHome } from "../today/home.js";
import { moveDraft, offerFocus, putBack, showDraft, startComposer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { Delivery } from "./delivery.js";
import { closeDrawer, startDrawer } from "./drawer.js";
import { dress } from "./dress.js";
import { markCurrent, refreshHistory, startHistory } from "./history.js";
import { startSessions, welcomeToSession } from "./session.js";
import { drafts, PRIVATE } from "./unsent.js";
import { fitAboveKeyboard } from "./viewport.js";

// The addresses of conversations that have not begun. A private one never gets another.
const STARTS = new Map([
  ["", {}],
  ["rethink", { mode: "reframe" }],
  ["session", { mode: "counsel" }],
  ["private", { isPrivate: true }],
]);
let conversation = null;

function placeInAddress() {
  const name = location.hash.match(/^#([\w-]{1,64})$/)?.[1] ?? "";
  return STARTS.get(name) ?? { id: name };
}

function changed() {
  refreshHistory();
  refreshEngine();
}

function remember() {
  const id = conversation.isPrivate ? null : conversation.id;
  tab.set("open", id);
  markCurrent(id);
}

function open(place) {
  conversation?.leave();
  conversation = new Conversation(place, { changed, missing, moved, edit: putBack });
  dress(conversation);
  showDraft(conversation.isPrivate ? PRIVATE : conversation.id);
  remember();
  refreshHome();
  if (conversation.id) conversation.load();
  else if (conversation.mode === "counsel") welcomeToSession(conversation, resume);
}

// A session that is under way goes on where it is, with whatever they have typed meanwhile.
function resume(id) {
  const typed = byId("message").value;
  drafts.set(null, "");
  history.replaceState(null, "", `/#${id}`);
  open({ id, mode: "counsel" });
  if (typed) putBack(typed);
}

function start(name, place = STARTS.get(name)) {
  history[conversation.id ? "pushState" : "replaceState"](null, "", name ? `/#${name}` : "/");
  open(place);
  closeDrawer();
  offerFocus();
}

function startAfresh() {
  history.replaceState(null, "", "/");
  open({});
}

function missing() {
  const { id } = conversation;
  const draft = drafts.get(id);
  startAfresh();
  if (draft) putBack(draft);
  drafts.set(id, "");
}

// The conversation has got its id, or has been handed over to another.
function moved() {
  dress(conversation);
  if (conversation.isPrivate) return;
  history.replaceState(null, "", `#${conversation.id}`);
  moveDraft(conversation.id);
  remember();
}

function say(text) {
  const first = conversation.id === null;
  conversation.say(text);
  if (first) moved();
}

byId("scroller").addEventListener("click", (event) => {
  const chip = event.target.closest(".chip");
  if (!chip) return;
  say(chip.textContent);
  offerFocus();
});

for (const button of document.querySelectorAll("[data-start]")) {
  button.addEventListener("click", () => start(button.dataset.start));
}
byId("earlier").addEventListener("click", () => conversation.showEarlier());
byId("history").addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  closeDrawer();
  offerFocus();
});
byId("load-problem").querySelector("button").addEventListener("click", () => conversation.load());

for (const button of document.querySelectorAll("[data-engine]")) {
  button.addEventListener("click", () => {
    byId("engine-dialog").showModal();
    refreshEngine();
  });
}

addEventListener("hashchange", () => open(placeInAddress()));
// Emptied as well as ended, since the Back button can restore a page as it was left.
addEventListener("pagehide", () => conversation.isPrivate && open({ isPrivate: true }));
addEventListener("online", Delivery.resumeInterrupted);
document.addEventListener("visibilitychange", () => document.hidden || Delivery.resumeInterrupted());

startComposer(say);
startDrawer();
startSessions(say);
startHome(say);
startPanel({
  say,
  again: () => (conversation.isPrivate ? start("private", { mode: "reframe", isPrivate: true }) : start("rethink")),
});
startHistory((id) => id === conversation.id && startAfresh());
fitAboveKeyboard();
// On a slow connection, a person can start writing before this script arrives.
const early = byId("message").value;
open(placeInAddress());
if (early) putBack(early);
refreshEngine();
if (matchMedia("(pointer: fine)").matches) offerFocus();
