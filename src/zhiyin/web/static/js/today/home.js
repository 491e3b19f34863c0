// The welcome for someone who has been here before. The message box never waits for it.

import { json, request } from "../api.js";
import { byId, element, fromTemplate, setText } from "../dom.js";
import { explain, languageOf } from "../page.js";
import { showCheckIn, startCheckIn } from "./check-in.js";
import { drawTrend } from "./trend.js";
import { words } from "./words.js";

const home = byId("home");
let asked = 0;

function act(button, work) {
  button.addEventListener("click", async () => {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    setText(byId("due-problem"), "");
    await work().catch((error) => error.code === "not_found" || setText(byId("due-problem"), explain(error)));
    button.ariaDisabled = null;
    await refreshHome();
  });
}

async function settle(method, path, body, status) {
  await request(method, path, body);
  setText(byId("due-status"), status);
  byId("scroller").focus({ preventScroll: true });
}

function dueItem({ kind, id, title, detail }) {
  const item = fromTemplate(`due-${kind === "exercise" ? "session" : kind}`);
  item.title.textContent = title;
  if (kind === "follow_up") {
    const path = `/api/v1/follow-ups/${id}`;
    act(item.open, async () => (location.hash = (await json("POST", path)).conversation_id));
    act(item.decline, () => settle("DELETE", path, undefined, words.declined));
  } else if (kind === "homework") {
    Object.assign(item.detail, { textContent: detail, lang: languageOf(detail) });
    act(item.done, () => settle("PATCH", `/api/v1/journey/homework/${id}`, { done: true }, words.ticked));
  } else {
    item.open.href = `/#${id}`;
  }
  return item.root;
}

function draw(today) {
  const { step, due, reflection } = today;
  home.classList.toggle("returning", today.returning);
  home.classList.toggle("low", Boolean(step));
  showCheckIn(today);
  byId("step").hidden = !step;
  setText(byId("step-title"), step?.title ?? "");
  setText(byId("step-text"), step?.text ?? "");
  byId("due").replaceChildren(...due.map(dueItem));
  byId("due").hidden = due.length === 0;
  drawTrend(byId("trend"), today.moods, today.day, { days: 7, rise: 7 });
  byId("reflection").replaceChildren(...reflection.map((text) => element("p", {}, text)));
  byId("the-week").hidden = reflection.length === 0;
}

export async function refreshHome() {
  if (byId("welcome").hidden || home.hidden) return;
  const mine = ++asked;
  const today = await json("GET", "/api/v1/today").catch(() => null);
  if (today && mine === asked) draw(today);
}

/** `say(text)` begins a conversation here. */
export function startHome(say) {
  startCheckIn({
    saved: refreshHome,
    // A reply that could not be stored has no conversation to open.
    answered: (reply, note) => (reply.stored ? (location.hash = reply.conversation_id) : say(note)),
  });
  // It unfolds behind the message box.
  byId("the-week").addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }));
  // An installed app stays open for days.
  document.addEventListener("visibilitychange", () => document.hidden || refreshHome());
}
