// The list of conversations, and deleting one.

import { json, request } from "../api.js";
import { byId, fromTemplate, setText } from "../dom.js";
import { facts, w } from "../journey/words.js";
import { day, explain, page, t } from "../page.js";
import { announce } from "../shell/announcer.js";
import { forgetUnsent, outbox } from "./unsent.js";

const TITLE_LENGTH = 40;
const list = byId("history");
const dialog = byId("delete-dialog");
const rows = new Map();
let stored = [];
let current = null;
let doomed = null;
let latest = 0;

function when(time) {
  if (!time) return t("unsent");
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return today ? date.toLocaleTimeString(page.language, { timeStyle: "short" }) : day(time);
}

// A conversation that never reached the server is listed too, or its words could not be found again.
function entries() {
  const unsent = new Map();
  for (const { conversation_id: id, text, mode } of outbox.all()) {
    if (unsent.has(id) || stored.some((entry) => entry.id === id)) continue;
    unsent.set(id, { id, mode, title: [...text].slice(0, TITLE_LENGTH).join("") });
  }
  return [...unsent.values(), ...stored];
}

// A session is known by its number, and by its first words too if they were the person's own.
function heading(title, sessions) {
  if (sessions.length === 0) return title || t("untitled");
  const number = [...new Set([sessions[0], sessions.at(-1)])].join("–");
  return [w("session_number", { number }), facts.openings.includes(title) ? "" : title].filter(Boolean).join(" · ");
}

function newRow(id) {
  const row = fromTemplate("history-template");
  row.open.href = `#${id}`;
  row.delete.addEventListener("click", () => {
    doomed = id;
    byId("delete-name").textContent = row.title.textContent;
    byId("delete-problem").textContent = "";
    dialog.showModal();
  });
  rows.set(id, row);
  return row;
}

// Rows are reused, so that a refresh does not take focus from someone moving through the list.
function draw() {
  const shown = entries();
  for (const [id, row] of rows) {
    if (shown.some((entry) => entry.id === id)) continue;
    row.root.remove();
    rows.delete(id);
  }
  shown.forEach(({ id, title, mode, sessions = [], updated_at }, place) => {
    const row = rows.get(id) ?? newRow(id);
    setText(row.title, heading(title, sessions));
    setText(row.when, [page.t[`mode_${mode}`], when(updated_at)].filter(Boolean).join(" · "));
    row.delete.setAttribute("aria-label", t("delete_named", { title: row.title.textContent }));
    if (id === current) row.open.setAttribute("aria-current", "page");
    else row.open.removeAttribute("aria-current");
    if (list.children[place] !== row.root) list.insertBefore(row.root, list.children[place] ?? null);
  });
}

export function markCurrent(id) {
  current = id;
  draw();
}

export async function refreshHistory() {
  const mine = ++latest;
  const answer = await json("GET", "/api/v1/conversations").catch(() => null);
  if (mine !== latest) return;
  stored = answer?.conversations ?? stored;
  draw();
  byId("history-failed").hidden = answer !== null;
  byId("history-empty").hidden = answer === null || rows.size > 0;
}

async function remove(id, deleted) {
  try {
    await request("DELETE", `/api/v1/conversations/${id}`);
  } catch (error) {
    if (error.code !== "not_found") {
      byId("delete-problem").textContent = explain(error);
      return;
    }
  }
  stored = stored.filter((entry) => entry.id !== id);
  forgetUnsent(id);
  dialog.close();
  deleted(id);
  draw();
  byId("new-conversation").focus();
  announce(t("deleted"));
  refreshHistory();
}

export function startHistory(deleted) {
  byId("delete-confirm").addEventListener("click", () => remove(doomed, deleted));
  byId("history-failed").querySelector("button").addEventListener("click", refreshHistory);
  refreshHistory();
}
