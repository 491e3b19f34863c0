// Which engine is replying, in plain words, kept fresh while anything is in motion.

import { json } from "../api.js";
import { byId, setText, slots } from "../dom.js";
import { explain, page, sentences, t } from "../page.js";
import { DownloadRow } from "./download.js";

const POLL_MS = 1000;
const RETRY_MS = 10_000;
const IN_MOTION = ["downloading", "starting", "checking"];

const panel = slots(byId("engine"));
const rows = new Map();
let timer;
let latest = 0;

function summary(status) {
  const engine = t(`engine_${status.engine}`);
  const running = status.downloads.find(({ state }) => state === "running");
  if (running) {
    const percent = running.total ? Math.floor((100 * running.done) / running.total) : 0;
    return t("engine_downloading", { engine, percent });
  }
  const failed = status.downloads.some(({ state }) => state === "failed");
  return failed || (status.reason && status.reason !== "off") ? t("engine_attention", { engine }) : engine;
}

function reason(status) {
  if (status.engine === "model") return t(`engine_${status.source}`);
  return page.t[`reason_${status.reason}`] ?? t("reason_off");
}

function drawButtons(text, state) {
  for (const button of document.querySelectorAll("[data-engine]")) {
    setText(slots(button).summary, text);
    button.dataset.state = state;
    button.hidden = false;
  }
}

function drawDownloads(downloads) {
  for (const download of downloads) {
    if (!rows.has(download.name)) {
      const row = new DownloadRow((action) => ask("POST", `/api/v1/downloads/${download.name}/${action}`));
      rows.set(download.name, row);
      panel.downloads.append(row.root);
    }
    rows.get(download.name).draw(download);
  }
  for (const [name, row] of rows) row.root.hidden = !downloads.some((download) => download.name === name);
}

function draw(status) {
  const model = status.engine === "model" && status.model;
  panel.root.dataset.state = status.engine;
  setText(panel.name, [t(`engine_${status.engine}`), model].filter(Boolean).join(" · "));
  const fallback = status.fallback ? [t("engine_fallback", { host: status.fallback })] : [];
  setText(panel.reason, sentences(reason(status), ...fallback));
  setText(panel.detail, status.detail);
  setText(panel.problem, "");
  panel.details.hidden = !status.detail || !["unfit", "crashed", "unreachable"].includes(status.reason);
  drawDownloads(status.downloads);
  drawButtons(summary(status), status.engine);
}

async function ask(method, path) {
  clearTimeout(timer);
  const mine = ++latest;
  try {
    const status = await json(method, path);
    if (mine !== latest) return;
    draw(status);
    const moving = IN_MOTION.includes(status.reason) || status.downloads.some(({ state }) => state === "running");
    if (moving) timer = setTimeout(refreshEngine, POLL_MS);
  } catch (error) {
    if (mine !== latest) return;
    if (!panel.name.textContent) setText(panel.name, t("engine_unknown"));
    setText(panel.problem, explain(error));
    drawButtons(t("engine_unknown"), "unknown");
    timer = setTimeout(refreshEngine, RETRY_MS);
  }
}

export function refreshEngine() {
  return ask("GET", "/api/v1/engine");
}
