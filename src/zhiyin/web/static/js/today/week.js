// The page for the week: the check-in, four weeks of them, and the reflection.

import { json, request } from "../api.js";
import { newId, outbox } from "../chat/unsent.js";
import { byId, element, fromTemplate, setText } from "../dom.js";
import { explain, languageOf, page } from "../page.js";
import { showCheckIn, startCheckIn } from "./check-in.js";
import { drawTrend } from "./trend.js";
import { dateOf, words } from "./words.js";

const DAYS = 28;
const complain = (error) => setText(byId("week-problem"), explain(error));

function entry({ day, level, note }) {
  const row = fromTemplate("mood-entry");
  const name = dateOf(day).toLocaleDateString(page.language, { weekday: "short", month: "short", day: "numeric" });
  row.day.textContent = name;
  row.level.textContent = words.levels[level - 1];
  Object.assign(row.note, { textContent: note, lang: languageOf(note), hidden: !note });
  row.remove.setAttribute("aria-label", words.remove.replace("{day}", name));
  row.remove.addEventListener("click", async () => {
    await request("DELETE", `/api/v1/moods/${day}`).then(refresh, complain);
    byId("entries-open").focus();
  });
  return row.root;
}

function draw([today, { moods }]) {
  setText(byId("week-problem"), "");
  showCheckIn(today);
  drawTrend(byId("trend"), moods, today.day, { days: DAYS, rise: 16 });
  const paragraphs = today.reflection.length ? today.reflection : [words.quiet_week];
  byId("reflection").replaceChildren(...paragraphs.map((text) => element("p", {}, text)));
  byId("entries").replaceChildren(...[...moods].reverse().map(entry));
  byId("no-entries").hidden = moods.length > 0;
}

function refresh() {
  return Promise.all([json("GET", "/api/v1/today"), json("GET", `/api/v1/moods?days=${DAYS}`)]).then(draw, complain);
}

function answered({ stored, conversation_id }, text) {
  if (!stored) outbox.add({ conversation_id, message_id: newId(), text, mode: "companion", repeats: 0 });
  location.assign(`/#${conversation_id}`);
}

startCheckIn({ saved: refresh, answered });
refresh();
