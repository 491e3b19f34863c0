// The Memories page: everything by kind, or what a search found.

import { json } from "../api.js";
import { byId } from "../dom.js";
import { explain, t } from "../page.js";
import { card } from "./card.js";
import { askToForget, startForgetting } from "./forgetting.js";

const box = byId("query");
const status = byId("status");
const problem = byId("problem");
let cards = new Map();
let query = "";
let latest = 0;

const fold = (text) => text.normalize("NFKC").toLowerCase();
const groupOf = ({ kind, status }) => (!kind ? "message" : status === "current" ? kind : "past");

// The server's five best by meaning, and every memory that has the very words.
async function fetchItems() {
  const [{ memories }, found] = await Promise.all([
    json("GET", "/api/v1/memories"),
    query && json("POST", "/api/v1/memories/search", { text: query }),
  ]);
  memories.sort((a, b) => b.pinned - a.pinned);
  if (!found) return memories;
  const matches = ({ id, text, evidence }) =>
    found.memories.includes(id) || fold(`${text}\n${evidence}`).includes(fold(query));
  return [...memories.filter(matches), ...found.messages];
}

// A card that hasn't changed is kept, and with it a correction that is half written.
function draw(items) {
  const kept = cards;
  cards = new Map();
  for (const item of items) {
    const signature = JSON.stringify(item);
    const old = kept.get(item.id);
    cards.set(item.id, old?.signature === signature ? old : { ...card(item, { forget: askToForget, changed }), signature });
  }
  for (const group of document.querySelectorAll("[data-group]")) {
    const members = items.filter((item) => groupOf(item) === group.dataset.group);
    group.querySelector("ul").replaceChildren(...members.map((item) => cards.get(item.id).root));
    group.hidden = members.length === 0;
    if (query && !group.hidden && group.matches("details")) group.open = true;
  }
  byId("empty").hidden = Boolean(query) || items.length > 0;
}

async function refresh(words = "") {
  const mine = ++latest;
  const items = await fetchItems().catch((error) => error);
  if (mine !== latest) return;
  problem.hidden = Array.isArray(items);
  if (!problem.hidden) {
    problem.querySelector("p").textContent = explain(items);
    status.textContent = words;
    problem.querySelector("button").focus();
    return;
  }
  draw(items);
  status.textContent = words || (query && t(items.length ? "search_found" : "search_nothing", { count: items.length }));
}

async function changed(words, id, button) {
  await refresh(words);
  if (!problem.hidden) return;
  const target = cards.get(id)?.[button];
  target?.focus();
  if (document.activeElement !== target) status.focus({ preventScroll: true });
}

function search() {
  query = box.value.trim();
  refresh();
}

byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
box.addEventListener("input", () => query && !box.value && search());
problem.querySelector("button").addEventListener("click", () => refresh());
startForgetting(changed);
refresh();
