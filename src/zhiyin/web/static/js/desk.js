// The desk's forms, and keeping its queue current.

import { json, request } from "./api.js";
import { byId, element } from "./dom.js";
import { explain, page } from "./page.js";
import { announce } from "./shell/announcer.js";

const REFRESH_MS = 15_000;
const PHONE = /(\+?\d[\d ()-]{4,}\d)/;
const words = JSON.parse(byId("desk-words").textContent);

function fields(form) {
  const given = [...new FormData(form)];
  const isNumber = (name) => form.elements[name].dataset?.number !== undefined;
  return Object.fromEntries(given.map(([name, value]) => [name, isNumber(name) ? Number(value) : value]));
}

async function send(form, method) {
  const problem = form.querySelector(".problem");
  problem.textContent = "";
  try {
    await request(method, form.dataset.address, method === "DELETE" ? undefined : fields(form));
  } catch (error) {
    const incomplete = error.code === "bad_request" && form.elements.reach;
    problem.textContent = incomplete ? words.incomplete : (words[error.code] ?? explain(error));
    return;
  }
  const next = new URL(form.dataset.next || location.href, location.href);
  if (next.pathname === location.pathname) location.reload();
  else location.assign(next);
}

for (const form of document.querySelectorAll("form[data-address]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(form, form.dataset.method);
  });
  form.querySelector("button[data-method]")?.addEventListener("click", () => send(form, "DELETE"));
}

for (const detail of document.querySelectorAll("[data-dial]")) {
  const link = (number) => element("a", { href: `tel:${number.replace(/[^\d+]/g, "")}` }, number);
  const parts = detail.textContent.split(PHONE);
  if (!detail.textContent.includes("@")) detail.replaceChildren(...parts.map((part, at) => (at % 2 ? link(part) : part)));
}

byId("webhook-test")?.addEventListener("click", async () => {
  const result = byId("webhook-result");
  result.textContent = words.testing;
  try {
    const { faults } = await json("POST", "/api/v1/desk/webhook-test");
    const line = ([target, fault]) => `${words[target]}${fault ? words.refused + fault : words.taken}`;
    result.textContent = Object.entries(faults).map(line).join(" · ");
  } catch (error) {
    result.textContent = explain(error);
  }
});

function showWaiting() {
  const waiting = Number(byId("live").dataset.waiting);
  if (document.documentElement.dataset.hidden === undefined) document.title = (waiting ? `(${waiting}) ` : "") + page.t.name;
  return waiting;
}

// An empty queue that has stopped updating must not pass for a quiet night.
async function refresh() {
  const answer = await request("GET", location.href, undefined, { signal: AbortSignal.timeout(REFRESH_MS) }).catch(() => null);
  const html = await answer?.text().catch(() => null);
  const fresh = new DOMParser().parseFromString(html ?? "", "text/html").getElementById("live");
  byId("stale").hidden = Boolean(fresh);
  if (!fresh || fresh.isEqualNode(byId("live"))) return;
  const [before, focused] = [showWaiting(), document.activeElement?.id];
  byId("live").replaceWith(fresh);
  if (focused) byId(focused)?.focus({ preventScroll: true });
  if (showWaiting() > before) announce(words.new_alert);
}

if (byId("live")) {
  showWaiting();
  setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
