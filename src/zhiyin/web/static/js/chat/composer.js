// The message box. It is never locked, and what is in it outlives a reload.

import { byId } from "../dom.js";
import { page, t } from "../page.js";
import { drafts } from "./unsent.js";

const COUNT_FROM = 0.9;
const form = byId("composer");
const box = byId("message");
const counter = byId("counter");
const limit = Number(form.dataset.limit);
const touch = matchMedia("(pointer: coarse)");
let draftId = null;

// Code points, as the server counts them.
const length = () => [...box.value.trim()].length;

function resize() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
}

function update() {
  const count = length();
  const over = count > limit;
  const numbers = { count: count.toLocaleString(page.language), limit: limit.toLocaleString(page.language) };
  counter.hidden = count < limit * COUNT_FROM;
  counter.textContent = counter.hidden ? "" : t(over ? "counter_over" : "counter", numbers);
  counter.classList.toggle("over", over);
  drafts.set(draftId, box.value);
  resize();
}

export function showDraft(id) {
  draftId = id;
  box.value = drafts.get(id);
  update();
}

export function moveDraft(id) {
  drafts.set(draftId, "");
  draftId = id;
  update();
}

export function putBack(text) {
  box.value = [text, box.value].filter(Boolean).join("\n\n");
  update();
  box.focus();
}

// On a phone, focusing the box would raise the keyboard over what the person is about to read.
export function offerFocus() {
  (touch.matches ? byId("scroller") : box).focus({ preventScroll: true });
}

export function startComposer(send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = box.value.trim();
    if (!text) return box.focus();
    // Length is for the server to refuse: it answers a long message that is a crisis.
    send(text);
    box.value = "";
    update();
  });
  box.addEventListener("keydown", (event) => {
    // Safari ends composition before the keydown that confirmed it, and marks that key 229.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || composing) return;
    if (touch.matches && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    form.requestSubmit();
  });
  box.addEventListener("input", update);
  // Keeps focus, and with it the keyboard, in the box.
  byId("send").addEventListener("mousedown", (event) => event.preventDefault());
  byId("skip").addEventListener("click", (event) => {
    event.preventDefault();
    box.focus();
  });
  for (const change of ["resize", "uncovered"]) addEventListener(change, resize);
}
