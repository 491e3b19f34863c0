// What the server put in the Meditate page, and which of its views is showing.

import { byId } from "../dom.js";
import { explain } from "../page.js";

export const facts = JSON.parse(byId("meditate-data").textContent);

export function w(key, values = {}) {
  return facts.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function problem(error) {
  const key = `error_${error.code}`;
  return key in facts.words ? w(key, { limit: facts.limit.toLocaleString("en") }) : explain(error);
}

export const address = (id, rest = "") => `/api/v1/meditations/${id}${rest}`;

export function show(name, focus) {
  document.body.dataset.showing = name;
  for (const view of document.querySelectorAll("[data-view]")) view.hidden = !view.dataset.view.split(" ").includes(name);
  scrollTo(0, 0);
  focus?.focus({ preventScroll: true });
}

export const chosen = (form, name) => Number(form.elements[name].value) || undefined;
