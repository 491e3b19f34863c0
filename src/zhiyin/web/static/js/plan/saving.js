// Saves shortly after each change, one request at a time, and never gives up.

import { ApiError, json, request } from "../api.js";
import { byId, setText } from "../dom.js";
import { explain, sentences, t } from "../page.js";
import { announce } from "../shell/announcer.js";
import { anyPending, anyProblem, facts, keep, outgoing } from "./entries.js";

const PATH = "/api/v1/safety-plan";
const PAUSE_MS = 600;
const RETRY_MS = [1000, 3000, 10_000];
const SAVED_SHOWN_MS = 3000;
const PATIENCE_MS = 15_000;
const bar = byId("saving");
const retry = bar.querySelector("button");
let redraw;
let timer;
let fading;
let busy = false;
let failure = null;
let failures = 0;

function status() {
  if (!anyPending()) return t(anyProblem() ? "plan_partly_saved" : "saved");
  if (!failure) return t("saving");
  return failure.code === "network" ? t("plan_unsaved") : sentences(t("plan_unsaved"), explain(failure));
}

function report() {
  const stuck = failure !== null && anyPending();
  const wasStuck = !retry.hidden;
  if (stuck !== wasStuck) announce(status());
  const saved = !anyPending() && !anyProblem();
  clearTimeout(fading);
  if (saved) fading = setTimeout(() => (bar.hidden = true), SAVED_SHOWN_MS);
  else bar.hidden = false;
  bar.dataset.state = stuck ? "stuck" : saved ? "saved" : "pending";
  retry.hidden = !stuck;
  setText(bar.querySelector("p"), status());
  // The warning takes up room, and may have pushed the line being typed off the screen.
  if (stuck && !wasStuck) document.querySelector("textarea:focus")?.scrollIntoView({ block: "nearest" });
}

function later(delay) {
  clearTimeout(timer);
  timer = setTimeout(sync, delay);
}

async function send(method, body, signal) {
  const response = await request(method, PATH, body, { signal });
  const danger = byId("danger");
  if (response.headers.has("Zhiyin-Danger") && danger.hidden) {
    danger.dataset.state = "stuck";
    danger.hidden = false;
    announce(danger.querySelector("p").textContent);
  }
  return response.json().catch(() => {
    throw new ApiError("network");
  });
}

async function sync() {
  if (busy) return;
  busy = true;
  clearTimeout(timer);
  const { edits, arrived } = outgoing();
  const [method, body] = edits.length ? ["PATCH", { edits }] : ["GET"];
  const connection = new AbortController();
  const watchdog = setTimeout(() => connection.abort(), PATIENCE_MS);
  const plan = await send(method, body, connection.signal).catch((error) => {
    failure = error;
  });
  clearTimeout(watchdog);
  busy = false;
  if (plan) {
    [failure, failures] = [null, 0];
    arrived(plan);
    byId("unread")?.remove();
    redraw();
    if (anyPending()) later(PAUSE_MS);
  } else if (anyPending() || byId("unread")) {
    later(RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  } else {
    failure = null;
  }
  report();
}

// A phone may never wake this page again, so the last words go in a request that outlives it.
function leave() {
  if (!anyPending()) return;
  json("PATCH", PATH, { edits: outgoing({ everything: true }).edits }, { keepalive: true }).catch(() => null);
}

export function save() {
  keep();
  report();
  later(PAUSE_MS);
}

export function startSaving(draw) {
  redraw = draw;
  retry.addEventListener("click", sync);
  for (const moment of ["focus", "online", "uncovered"]) addEventListener(moment, sync);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : sync()));
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", (event) => {
    if (!retry.hidden) event.preventDefault();
  });
  if (anyPending() || !facts.plan) sync();
  report();
}
