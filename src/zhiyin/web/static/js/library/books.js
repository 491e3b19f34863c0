// The books that were added, watched while their cards are being made.

import { json, request } from "../api.js";
import { byId, element, fromTemplate, setText } from "../dom.js";
import { languageTag } from "../page.js";
import { announce } from "../shell/announcer.js";
import { loadWhenOpened } from "./cards.js";
import { w, why } from "./words.js";

const BUSY_MS = 1000;
const PAUSED_MS = 10_000;
const dialog = byId("remove-dialog");
const rows = new Map();
let timer;
let latest = 0;
let doomed;

function chapter(book, { title, start, end }) {
  const name = element("span", { lang: languageTag(book.language) }, title || book.title);
  const count = element("span", { className: "fine" }, w("passage_count", { count: end - start }));
  const details = element("details", { className: "chapter" }, element("summary", {}, name, " ", count));
  loadWhenOpened(details, (from = start) => `/api/v1/library/books/${book.id}/cards?start=${from}&end=${end}`);
  return element("li", {}, details);
}

function newRow(book) {
  const row = fromTemplate("book-template");
  Object.assign(row.title, { textContent: book.title, lang: languageTag(book.language) });
  row.remove.setAttribute("aria-label", w("remove_named", book));
  row.remove.addEventListener("click", () => askToRemove(book));
  const fill = () => row.chapters.append(...book.contents.map((each) => chapter(book, each)));
  row.contents.addEventListener("toggle", fill, { once: true });
  byId("books").prepend(row.root);
  return row;
}

function state(book, done) {
  if (!book.unfinished) return book.distilled ? "" : w("undistilled");
  return w(!book.working ? "paused" : book.waiting ? "tagging" : "distilling", { done, total: book.passages });
}

function draw(book) {
  if (!rows.has(book.id)) rows.set(book.id, newRow(book));
  const row = rows.get(book.id);
  const done = book.passages - (book.waiting || book.unfinished);
  const counts = [
    w("chapter_count", { count: book.chapters }),
    w("passage_count", { count: book.passages }),
    w("card_count", { count: book.cards }),
  ];
  setText(row.counts, counts.join(" · "));
  setText(row.state, state(book, done));
  setText(row.withheld, book.withheld ? w("withheld", { count: book.withheld }) : "");
  Object.assign(row.bar, { max: book.passages, value: done, hidden: !book.unfinished });
}

export async function refreshBooks() {
  clearTimeout(timer);
  const mine = ++latest;
  const found = await json("GET", "/api/v1/library/books").catch((error) => error);
  if (mine !== latest) return;
  const { books } = found;
  setText(byId("books-problem"), books ? "" : why(found));
  if (books) {
    books.forEach(draw);
    for (const [id, row] of rows) {
      if (books.some((book) => book.id === id)) continue;
      row.root.remove();
      rows.delete(id);
    }
  }
  if (!books || books.some((book) => book.unfinished)) {
    timer = setTimeout(refreshBooks, books?.some((book) => book.working) ? BUSY_MS : PAUSED_MS);
  }
}

function askToRemove(book) {
  doomed = book;
  byId("remove-what").textContent = book.title;
  byId("remove-problem").textContent = "";
  dialog.showModal();
}

export function startBooks(removed) {
  byId("remove-confirm").addEventListener("click", async () => {
    const failure = await request("DELETE", `/api/v1/library/books/${doomed.id}`).then(() => null, (error) => error);
    if (failure && failure.code !== "not_found") {
      byId("remove-problem").textContent = why(failure);
      return;
    }
    dialog.close();
    await refreshBooks();
    announce(w("removed"));
    byId("books-title").focus();
    removed();
  });
  refreshBooks();
}
