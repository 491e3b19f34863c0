import { byId } from "../dom.js";
import { refreshEngine } from "../engine/status.js";
import { t } from "../page.js";
import { tab } from "../storage.js";
import { moveDraft, offerFocus, putBack, showDraft, startComposer } from "./composer.js";
import { Conversation } from "./conversation.js";
import { Delivery } from "./delivery.js";
import { closeDrawer, startDrawer } from "./drawer.js";
import { markCurrent, refreshHistory, startHistory } from "./history.js";
import { drafts } from "./unsent.js";
import { fitAboveKeyboard } from "./viewport.js";

const NIGHT_ENDS = 5;
let conversation = null;

const idInAddress = () => location.hash.match(/^#([\w-]{1,64})$/)?.[1] ?? null;

function changed() {
  refreshHistory();
  refreshEngine();
}

function remember(id) {
  tab.set("open", id);
  markCurrent(id);
}

function open(id) {
  conversation?.leave();
  conversation = new Conversation(id, { changed, missing, edit: putBack });
  byId("greeting").textContent = t(new Date().getHours() < NIGHT_ENDS ? "greeting_night" : "greeting");
  showDraft(id);
  remember(id);
  if (id) conversation.load();
}

function startAfresh() {
  history.replaceState(null, "", "/");
  open(null);
}

function missing() {
  const { id } = conversation;
  const draft = drafts.get(id);
  startAfresh();
  if (draft) putBack(draft);
  drafts.set(id, "");
}

function say(text) {
  const first = conversation.id === null;
  conversation.say(text);
  if (!first) return;
  history.replaceState(null, "", `#${conversation.id}`);
  moveDraft(conversation.id);
  remember(conversation.id);
}

byId("scroller").addEventListener("click", (event) => {
  const chip = event.target.closest(".chip");
  if (!chip) return;
  say(chip.textContent);
  offerFocus();
});

byId("new-conversation").addEventListener("click", () => {
  if (conversation.id) history.pushState(null, "", "/");
  open(null);
  closeDrawer();
  offerFocus();
});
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

addEventListener("hashchange", () => open(idInAddress()));
addEventListener("online", Delivery.resumeInterrupted);
document.addEventListener("visibilitychange", () => document.hidden || Delivery.resumeInterrupted());

startComposer(say);
startDrawer();
startHistory((id) => id === conversation.id && startAfresh());
fitAboveKeyboard();
// On a slow connection, a person can start writing before this script arrives.
const early = byId("message").value;
open(idInAddress());
if (early) putBack(early);
refreshEngine();
if (matchMedia("(pointer: fine)").matches) offerFocus();
