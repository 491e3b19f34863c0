// Beside a meditation on a thought that they examined in Rethink: what they arrived at there.

import { json } from "../api.js";
import { byId } from "../dom.js";
import { languageOf } from "../page.js";

let shownFor = null;

export async function showBalanced(id) {
  if (!id || id === shownFor) return;
  shownFor = id;
  byId("balanced").hidden = true;
  const { text } = await json("GET", `/api/v1/meditations/${id}/balanced-thought`).catch(() => ({}));
  if (!text || id !== shownFor) return;
  Object.assign(byId("balanced").querySelector("q"), { textContent: text, lang: languageOf(text) });
  byId("balanced").hidden = false;
}
