// Rethink's panel: which exercise it shows, saving edits, and lending itself to a sheet on a narrow screen.

import { json } from "../api.js";
import { byId } from "../dom.js";
import { t } from "../page.js";
import { announce } from "../shell/announcer.js";
import { draw, revealOpenPart, saySaved } from "./drawing.js";
import { closeEditor, openEditor } from "./editor.js";

const CRISIS_MOVE = "safety.";
const { blank, carry_on: carryOn } = JSON.parse(byId("rethink-data").textContent);
const dialog = byId("record-dialog");
let conversation = null;
let state = null;
let reply = null;

const inCrisis = () => Boolean(reply?.move?.startsWith(CRISIS_MOVE));

function redraw() {
  const editable = state !== null;
  draw(state ?? blank, { risk: reply?.risk, inCrisis: inCrisis(), editable, isPrivate: conversation.isPrivate });
  revealOpenPart(state ?? blank);
}

/** `stored` is the exercise as the server has it, and `last` is the latest reply. */
export function showExercise(shown, stored = null, last = null) {
  closeEditor();
  saySaved(false);
  [conversation, state, reply] = [shown, stored, last];
  const wanted = shown.mode === "reframe";
  byId("app").classList.toggle("rethinking", wanted);
  if (wanted) redraw();
  else dialog.close();
}

/** The two differ when a crisis reply has overtaken one that was waiting for a model. */
export function exerciseReplied(arrived, last) {
  if (conversation.mode !== "reframe") return;
  const before = state?.stage;
  reply = last;
  if (arrived.state?.record) state = arrived.state;
  redraw();
  if (before && before !== state.stage) announce(t("stage_now", { stage: t(`stage_${state.stage}`) }));
}

/** The choices that replace a reply's own once an edit has settled its question, or else null. */
export function choicesAfterEdit(last) {
  if (conversation.mode !== "reframe" || !state || inCrisis() || !last.state?.record) return null;
  if (state.status !== "working" || (state.asked === last.state.asked && state.stage === last.state.stage)) return null;
  return state.stage === "done" ? [] : [carryOn[last.language]];
}

async function save(field, value, was, say) {
  const editing = conversation;
  const path = `/api/v1/conversations/${editing.id}/record`;
  const arrived = (fresh) => {
    if (conversation !== editing) return;
    state = fresh;
    redraw();
    editing.offerChoices();
  };
  saySaved(false);
  try {
    arrived(await json("PATCH", path, { field, value, was }));
    saySaved(true);
  } catch (error) {
    if (error.code === "edit_stale") arrived(await json("GET", path));
    if (error.code !== "edit_crisis" || conversation !== editing) throw error;
    // Words of danger must be answered, so they go to the conversation and not into the record.
    closeEditor();
    dialog.close();
    announce(error.message);
    say([value].flat().filter((item) => ![was].flat().includes(item)).join("\n"));
  }
}

export function startPanel({ say, again }) {
  for (const field of document.querySelectorAll(".field[data-part]")) {
    const { part } = field.dataset;
    field.querySelector("button").addEventListener("click", () => {
      openEditor(field, () => state.record[part], (value, was) => save(part, value, was, say));
    });
  }
  byId("new-exercise").addEventListener("click", () => {
    dialog.close();
    again();
  });
  byId("stage-bar").addEventListener("click", () => {
    dialog.querySelector(".sheet-body").append(byId("record"));
    dialog.showModal();
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open) byId("beside").append(byId("record"));
  });
  matchMedia("(min-width: 72em)").addEventListener("change", () => dialog.close());
}
