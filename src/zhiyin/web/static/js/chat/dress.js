// What sets one kind of conversation apart on the page: its welcome, its prompt and its marking.

import { byId } from "../dom.js";
import { t } from "../page.js";

const NIGHT_ENDS = 5;
const WELCOMES = { reframe: "rethink", counsel: "session" };
let wouldEnd = false;

export function dress({ id, mode, isPrivate }) {
  const kind = WELCOMES[mode] ?? (isPrivate ? "private" : "talk");
  for (const part of document.querySelectorAll("[data-welcome]")) part.hidden = part.dataset.welcome !== kind;
  const byDay = byId("home").classList.contains("returning") ? "greeting_back" : "greeting";
  byId("greeting").textContent = t(new Date().getHours() < NIGHT_ENDS ? "greeting_night" : byDay);
  byId("message").placeholder = t(isPrivate ? "placeholder_private" : "placeholder");
  byId("message").setAttribute("aria-label", t(isPrivate ? "message_private" : "message"));
  byId("app").classList.toggle("private", isPrivate);
  wouldEnd = isPrivate && id !== null;
}

// Looking at the safety plan must not cost someone the private conversation that sent them there.
document.addEventListener("click", (event) => {
  const link = event.target.closest('a[href^="/"]');
  if (link) link.target = wouldEnd ? "_blank" : "";
});
