// Speaks to a screen reader without moving focus.

import { byId, element } from "../dom.js";

const KEEP_MS = 30_000;

export function announce(text, lang = document.documentElement.lang) {
  const line = element("p", { lang }, text);
  byId("announcer").append(line);
  setTimeout(() => line.remove(), KEEP_MS);
}

export function clearAnnouncements() {
  byId("announcer").replaceChildren();
}
