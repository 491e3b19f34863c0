// What the server put in the page about Sessions: its wording, and a few facts.

export const facts = JSON.parse(document.getElementById("session-data").textContent);

export function w(key, values = {}) {
  return facts.words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
