// Tells the server of a long silence in a session. The server says whether a check-in is due.

import { json } from "../api.js";
import { byId } from "../dom.js";
import { facts } from "../journey/words.js";
import { languageOf } from "../page.js";
import { announce } from "../shell/announcer.js";

const box = byId("message");
let waiting = null;
let timer;

function restart() {
  clearTimeout(timer);
  const watching = !document.hidden && !document.documentElement.hasAttribute("data-hidden");
  if (waiting && watching && !box.value.trim()) timer = setTimeout(report, facts.silenceSeconds * 1000);
}

async function report() {
  const turn = waiting;
  if (document.documentElement.hasAttribute("data-hidden")) return;
  const path = `/api/v1/conversations/${turn.reply.conversation_id}/silence`;
  const text = (await json("POST", path).catch(() => null))?.check_in;
  if (!text || turn !== waiting) return;
  turn.checkIn(text);
  announce(text, languageOf(text));
}

/** `turn` is the one whose reply is waiting for an answer, or null. */
export function waitForSilence(turn) {
  waiting = turn;
  restart();
}

box.addEventListener("input", restart);
document.addEventListener("visibilitychange", restart);
addEventListener("uncovered", restart);
