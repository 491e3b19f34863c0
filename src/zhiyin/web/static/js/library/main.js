// The Library page: a search, the books that were added, and the shipped cards.

import { json } from "../api.js";
import { byId } from "../dom.js";
import { t } from "../page.js";
import { startBooks } from "./books.js";
import { card, loadWhenOpened } from "./cards.js";
import { startUploads } from "./upload.js";
import { why } from "./words.js";

const box = byId("query");
let latest = 0;

async function search() {
  const mine = ++latest;
  const text = box.value.trim();
  const found = text ? await json("POST", "/api/v1/library/search", { text }).catch((error) => error) : {};
  if (mine !== latest) return;
  const cards = found.cards ?? [];
  byId("hits").replaceChildren(...cards.map(card));
  byId("urgent").hidden = !found.urgent;
  const outcome = !text || found.urgent ? "" : t(cards.length ? "search_found" : "search_nothing", { count: cards.length });
  byId("status").textContent = found instanceof Error ? why(found) : outcome;
}

byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
box.addEventListener("input", () => box.value || search());
for (const topic of document.querySelectorAll("[data-approach]")) {
  loadWhenOpened(topic, () => `/api/v1/library/shipped/${topic.dataset.approach}`);
}
startBooks(search);
startUploads();
