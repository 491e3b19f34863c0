// The plan as this page has it, and how that differs from what the server has.

import { byId } from "../dom.js";
import { tab } from "../storage.js";

export const facts = JSON.parse(byId("plan-data").textContent);
const KEPT_AS = `plan.${facts.person}`;

// The same as the server's one_line, so that a saved entry is recognised when it comes back.
const oneLine = (text) => text.split(/[\p{Cc}\p{Cs}\p{Z}]+/u).filter(Boolean).join(" ");

// An entry is { step, text, trail }. Its trail starts with the text that the server is known to hold
// ("" for none), and goes on with each text sent since and not yet confirmed.
let entries = [];

export const entriesOf = (step) => entries.filter((entry) => entry.step === step);

export function add(step, text, place = Infinity) {
  const entry = { step, text, trail: [""] };
  const next = entriesOf(step)[place];
  entries.splice(next ? entries.indexOf(next) : entries.length, 0, entry);
  return entry;
}

// It stays, unseen, until the server has let go of it too.
export function remove(entry) {
  Object.assign(entry, { text: "", removed: true });
}

const fitted = (entry) => oneLine([...oneLine(entry.text)].slice(0, facts.characters).join(""));

/** Why the entry cannot be saved as it stands, if it cannot. */
export function problem(entry) {
  const text = fitted(entry);
  if (!text) return null;
  const others = entriesOf(entry.step).filter((other) => other !== entry);
  // On the way to "Mum's sister", "Mum" must not be taken for the entry that is already there.
  const repeats = (other) => !other.removed && other.trail.includes(text);
  if (!entry.trail.includes(text) && others.some(repeats)) return "repeated";
  const staying = others.filter((other) => !other.removed && other.trail[0]);
  if (!entry.trail.some(Boolean) && staying.length >= facts.entries) return "no_room";
  return text === oneLine(entry.text) ? null : "long";
}

const waiting = (entry) => ["repeated", "no_room"].includes(problem(entry));
const changed = (entry) => !waiting(entry) && fitted(entry) !== entry.trail.at(-1);
const pending = (entry) => entry.trail.length > 1 || changed(entry);
const unsaved = (entry) => pending(entry) || problem(entry) !== null;

export const anyPending = () => entries.some(pending);
export const anyProblem = () => entries.some((entry) => ["no_room", "long"].includes(problem(entry)));

function editsOf(entry) {
  const { step, trail } = entry;
  const place = entriesOf(step).filter((other) => other === entry || other.trail.at(-1)).indexOf(entry);
  return trail.slice(1).map((text, at) => ({ step, place, old: trail[at], new: text }));
}

/** The edits to send, and what to call once they have arrived. Unconfirmed edits are sent again as they were. */
export function outgoing({ everything = false } = {}) {
  for (const entry of entries) {
    if (changed(entry) && (everything || entry.trail.length === 1)) entry.trail.push(fitted(entry));
  }
  keep();
  const sent = entries.map((entry) => [entry, entry.trail.length - 1]);
  const arrived = (plan) => {
    for (const [entry, count] of sent) {
      entry.trail.splice(0, count);
      if (count && !plan[entry.step].includes(entry.trail[0])) entry.trail[0] = "";
    }
    merge(plan);
  };
  return { edits: entries.flatMap(editsOf), arrived };
}

// Takes in what was added or removed elsewhere. Words that are not saved yet always stay.
function merge(plan) {
  entries = entries.filter((entry) => {
    const [saved] = entry.trail;
    if (unsaved(entry)) return true;
    return saved ? plan[entry.step].includes(saved) : !entry.removed;
  });
  for (const [step, texts] of Object.entries(plan)) {
    let place = 0;
    for (const text of texts) {
      const found = entriesOf(step).findIndex((entry) => entry.trail.includes(text));
      if (found < 0) add(step, text, place).trail = [text];
      place = Math.max(place, found < 0 ? place + 1 : found + 1);
    }
  }
  keep();
}

export function keep() {
  const kept = entries.filter(unsaved);
  tab.set(KEPT_AS, kept.length ? kept : null);
}

entries = tab.get(KEPT_AS) ?? [];
if (facts.plan) merge(facts.plan);
