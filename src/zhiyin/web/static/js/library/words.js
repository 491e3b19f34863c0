// The library page's own wording.

import { byId } from "../dom.js";
import { explain } from "../page.js";

export const facts = JSON.parse(byId("library-data").textContent);

export function w(key, values = {}) {
  const singular = values.count === 1 && facts.words[`${key}_one`];
  return (singular || facts.words[key]).replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString());
}

export const why = (error) => facts.words[`error_${error.code}`] ?? explain(error);
