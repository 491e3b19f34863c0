// The mood check-in: one tap, and then a note if they like.

import { json } from "../api.js";
import { byId, setText } from "../dom.js";
import { explain } from "../page.js";
import { tab } from "../storage.js";
import { words } from "./words.js";

const buttons = [...document.querySelectorAll("[data-level]")];
const form = byId("mood-note");
const box = form.elements.note;
const addNote = byId("add-note").textContent;
let level = null;
// Taps are saved in the order that they were made.
let saving = Promise.resolve();

function press(chosen) {
  level = chosen;
  for (const button of buttons) button.setAttribute("aria-pressed", Number(button.dataset.level) === level);
  byId("add-note").hidden = level === null || !form.hidden;
}

export function showCheckIn({ day, moods }) {
  const chosen = moods.find((each) => each.day === day)?.level ?? null;
  form.hidden = chosen === null || (form.hidden && !box.value);
  press(chosen);
}

/** `saved()` follows a check-in. `answered(reply, note)` follows a note that had to be answered. */
export function startCheckIn({ saved, answered }) {
  async function save(chosen, note) {
    try {
      const { reply } = await json("PUT", "/api/v1/mood", { level: chosen, note });
      if (note !== undefined) {
        box.value = "";
        tab.set("mood-note", null);
        form.hidden = true;
      }
      setText(byId("mood-status"), reply ? "" : words[note ? "note_saved" : "saved"]);
      setText(byId("add-note"), note && !reply ? words.change_note : addNote);
      await (reply ? answered(reply, note) : saved());
      if (note !== undefined && !reply) byId("add-note").focus();
    } catch (error) {
      if (note === undefined) press(null);
      setText(byId("mood-status"), error.code === "too_long" ? words.too_long : `${words.not_saved} ${explain(error)}`);
    }
  }

  for (const button of buttons) {
    button.addEventListener("click", () => {
      const chosen = Number(button.dataset.level);
      press(chosen);
      saving = saving.then(() => save(chosen));
    });
  }
  byId("add-note").addEventListener("click", async () => {
    form.hidden = false;
    byId("add-note").hidden = true;
    box.focus();
    // Saving replaces today's note, so it is shown first.
    const [{ day }, { moods }] = await Promise.all([json("GET", "/api/v1/today"), json("GET", "/api/v1/moods?days=2")]).catch(
      () => [{}, { moods: [] }],
    );
    box.value ||= moods.find((each) => each.day === day)?.note ?? "";
  });
  box.value = tab.get("mood-note") ?? "";
  box.addEventListener("input", () => tab.set("mood-note", box.value));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Length is for the server to refuse: it answers a long note that is a crisis. 3 is the middle.
    const [chosen, note] = [level ?? 3, box.value];
    saving = saving.then(() => form.hidden || save(chosen, note));
  });
}
