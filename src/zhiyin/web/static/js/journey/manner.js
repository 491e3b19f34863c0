// The choice of persona and length, on the journey page and before a first session.

import { request } from "../api.js";

let saving = Promise.resolve();

/** One at a time, so that the last choice is the one that stays. */
export function saveManner({ name, value }) {
  const chosen = { [name]: name === "length" ? Number(value) : value };
  saving = mannerSaved().then(() => request("PATCH", "/api/v1/journey/preferences", chosen));
  return saving;
}

export const mannerSaved = () => saving.catch(() => null);
