// Referrals, and the suggestions of help that go beside a meditation.

import { byId, element } from "../dom.js";
import { languageTag, page } from "../page.js";
import { link } from "../shell/helplines.js";
import { showBalanced } from "./balanced.js";
import { show } from "./words.js";

const NUMBER = /(\+?\d[\d -]*\d)/;

// A number in the text can be tapped if it is one of the lines, so that hours and dates cannot.
function paragraph(text) {
  const { lines, emergency_numbers: emergency, ambulance, police } = page.help;
  const known = [...lines, ...[...emergency, ambulance, police].map((number) => ({ number, how: "call" }))];
  const pieces = text.split(NUMBER).map((piece) => {
    const line = piece && known.find(({ number }) => number === piece);
    return line ? element("a", link(line.how, line.number), piece) : piece;
  });
  return element("p", {}, ...pieces);
}

function write(container, paragraphs, language) {
  container.lang = languageTag(language);
  if (container.textContent !== paragraphs.join("")) container.replaceChildren(...paragraphs.map(paragraph));
}

export function drawNotes({ id, notes, language }) {
  showBalanced(id);
  byId("notes").hidden = !notes.length;
  write(byId("note-words"), notes, language);
}

export function showReferral({ referral, language }) {
  const paragraphs = referral.text.split("\n\n");
  // The lines follow the words that speak of them, and come before the grounding.
  const cut = paragraphs.findLastIndex((text) => NUMBER.test(text)) + 1 || paragraphs.length;
  write(byId("support"), paragraphs.slice(0, cut), language);
  write(byId("support-after"), paragraphs.slice(cut), language);
  byId("referral-lines").hidden = byId("referral-talk").hidden = referral.reason === "driving";
  show("referral", byId("referral").querySelector("h2"));
}
