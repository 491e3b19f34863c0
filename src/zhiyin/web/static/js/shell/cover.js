// Quick hide: the page becomes a plain calendar until the person comes back.

import { byId, element } from "../dom.js";
import { page, t } from "../page.js";
import { tab } from "../storage.js";
import { tintBrowser } from "./preferences.js";

const DOUBLE_PRESS_MS = 800;
const root = document.documentElement;
let focusedBefore = null;

function drawMonth() {
  const today = new Date();
  const day = (number) => new Date(today.getFullYear(), today.getMonth(), number);
  const lastDay = new Date(today.getFullYear(), today.getMonth() + 1, 0).getDate();
  const monday = 1 - ((day(1).getDay() + 6) % 7);
  const cells = [];
  for (let number = monday; number < monday + 7; number++) {
    const name = day(number).toLocaleDateString(page.language, { weekday: "narrow" });
    cells.push(element("span", { className: "weekday" }, name));
  }
  for (let number = monday; number <= lastDay; number++) {
    const className = number === today.getDate() ? "today" : "";
    cells.push(element("span", { className }, number > 0 ? number : ""));
  }
  byId("cover-month").textContent = today.toLocaleDateString(page.language, { year: "numeric", month: "long" });
  byId("cover-days").replaceChildren(...cells);
}

function cover(hidden) {
  root.toggleAttribute("data-hidden", hidden);
  document.title = t(hidden ? "cover_title" : "name");
  document.querySelector("link[rel=icon]").href = hidden ? "/static/calendar.svg" : "/static/mark.svg";
  tab.set("hidden", hidden);
  tintBrowser();
  if (hidden) drawMonth();
}

function hide() {
  if (root.hasAttribute("data-hidden")) return;
  // An open modal would leave the way back inert.
  for (const dialog of [...document.querySelectorAll("dialog[open]")].reverse()) dialog.close();
  focusedBefore = document.activeElement;
  cover(true);
  byId("cover").focus();
}

export function startCover() {
  if (root.hasAttribute("data-hidden")) cover(true);
  // The Back button can restore a page frozen before the screen was hidden.
  addEventListener("pageshow", (event) => event.persisted && cover(Boolean(tab.get("hidden"))));

  for (const button of document.querySelectorAll("[data-hide]")) button.addEventListener("click", hide);
  byId("cover-back").addEventListener("click", () => {
    cover(false);
    (focusedBefore ?? document.querySelector("[data-hide]")).focus();
    dispatchEvent(new Event("uncovered"));
  });

  let lastEscape = -Infinity;
  addEventListener("keydown", (event) => {
    // In an input method, Escape only dismisses the candidates.
    if (event.key !== "Escape" || event.isComposing || event.keyCode === 229) return;
    if (event.timeStamp - lastEscape < DOUBLE_PRESS_MS) hide();
    lastEscape = event.timeStamp;
  });
}
