// Ratings, "I feel worse", and downloads. Nothing rated leaves the page without consent.

import { json, request } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { sentences } from "../page.js";
import { address, chosen, problem, show, w } from "./words.js";

const WORSE_BY = 2;
const form = byId("rating");
let session = null;
let consented = false;
let exporting = false;

export function setConsent(given) {
  consented = Boolean(given);
  form.elements.consent.checked = consented;
}

function scores(more) {
  const names = ["after", "relevance", "professionalism"];
  const given = Object.fromEntries(names.map((name) => [name, chosen(form, name)]));
  // After a replay, the tension from before an earlier listening is nothing to compare with.
  return { ...given, before: session.before ?? (given.after && null), ...more };
}

async function keep(rating) {
  if (!consented) await request("PUT", "/api/v1/meditations/consent", { given: true });
  const { kept } = await json("PUT", address(session.id, "/rating"), rating);
  consented = kept;
  return kept;
}

async function avoid() {
  try {
    if (!(await keep(scores({ felt_worse: true })))) return;
    setText(byId("avoided"), w("worse_avoided"));
    if (document.activeElement === byId("avoid")) byId("avoided").focus();
    byId("avoid").hidden = true;
  } catch (error) {
    setText(byId("avoided"), problem(error));
  }
}

// The comfort never waits for the server.
function comfort() {
  setText(byId("avoided"), w("worse_avoid_more"));
  show("comfort", byId("comfort").querySelector("h2"));
  if (form.elements.consent.checked) avoid();
}

async function rate(event) {
  event.preventDefault();
  const rating = scores();
  const change = rating.after - session.before;
  if (change >= WORSE_BY) return comfort();
  try {
    const kept = form.elements.consent.checked && (await keep(rating));
    const noticed = change < 0 ? [w("eased", rating)] : change >= 0 && rating.after > 3 ? [w("same")] : [];
    setText(byId("thanks"), sentences(...noticed, w(kept ? "kept" : "not_kept")));
    form.hidden = true;
    show("afterwards", byId("afterwards").querySelector("h2"));
  } catch (error) {
    setText(byId("rating-problem"), problem(error));
  }
}

async function download(kind) {
  if (exporting) return;
  exporting = true;
  const status = byId("export-status");
  const query = `?sound=${session.sound}`;
  try {
    for (let made = { share: 0 }; !made.done; made = await json("POST", address(session.id, `/export${query}`))) {
      setText(status, w("exporting", { percent: Math.floor(made.share * 10) * 10 }));
    }
    element("a", { href: address(session.id, `/export.${kind}${query}`), download: "" }).click();
    setText(status, w("exported"));
  } catch (error) {
    setText(status, problem(error));
  }
  exporting = false;
}

export function follow(current) {
  session = current;
}

export function showAfterwards() {
  setText(byId("thanks"), w("ended_more"));
  byId("again").href = `/meditate?id=${session.id}`;
  show("afterwards", byId("afterwards").querySelector("h2"));
}

export function startAfterwards() {
  form.addEventListener("submit", rate);
  byId("worse").addEventListener("click", comfort);
  byId("avoid").addEventListener("click", avoid);
  for (const button of document.querySelectorAll("[data-export]")) {
    button.addEventListener("click", () => download(button.dataset.export));
  }
}
