// Sessions on the conversation page: the way in, the strip with the agenda, and the closing rating.

import { json } from "../api.js";
import { byId, element, setText, slots } from "../dom.js";
import { mannerSaved, saveManner } from "../journey/manner.js";
import { facts, w } from "../journey/words.js";
import { explain, languageOf, page } from "../page.js";
import { announce } from "../shell/announcer.js";
import { offerFocus } from "./composer.js";

const RATINGS = "12345";
const bar = slots(byId("session-bar"));
const aside = slots(byId("session-aside"));
const welcome = slots(byId("session-welcome"));
let conversation = null;
// The session that this conversation holds, or that this exercise is part of.
let state = null;
let language = page.language;
let superseded = false;

const current = () => state?.agenda?.find((item) => item.status === "current");

function agendaItem({ title, status }) {
  const told = element("span", { className: "unseen" }, ` (${w(`item_${status}`)})`);
  const item = element("li", { className: status }, element("span", { lang: languageOf(title) }, title), told);
  if (status === "current") item.setAttribute("aria-current", "step");
  return item;
}

function dot({ status }) {
  return element("i", { className: { done: "passed", current: "here" }[status] ?? "" });
}

function draw() {
  const inExercise = conversation.mode === "reframe" && state !== null;
  aside.root.hidden = !(inExercise || superseded);
  aside.back.hidden = !inExercise;
  aside.onward.hidden = !superseded;
  setText(aside.words, inExercise ? w("within_session", { number: state.session }) : w("earlier_session"));
  bar.root.hidden = !(conversation.mode === "counsel" && state?.agenda?.length);
  if (bar.root.hidden) return;
  setText(bar.number, w("session_number", { number: state.session }));
  setText(bar.phase, w(`phase_${state.phase}`));
  setText(bar.now, current()?.title ?? w("session_over"));
  bar.now.lang = languageOf(bar.now.textContent);
  bar.dots.replaceChildren(...state.agenda.map(dot));
  bar.agenda.replaceChildren(...state.agenda.map(agendaItem));
}

/** `stored` is the session as the server has it, and `replies` are the conversation's so far. */
export function showSession(shown, stored = null, replies = []) {
  conversation = shown;
  const within = shown.mode === "reframe" && replies.find((reply) => reply.state.session);
  state = stored ?? (within ? within.state : null);
  language = replies.at(-1)?.language ?? page.language;
  superseded = shown.mode === "counsel" && !stored && replies.some((reply) => !reply.move.startsWith("safety."));
  bar.root.open = false;
  draw();
}

export function sessionReplied(reply) {
  language = reply.language;
  // The crisis protocol moves no session, and its reply may carry that of another conversation.
  if (!reply.state?.session || reply.move.startsWith("safety.")) return;
  const before = current()?.title;
  [state, superseded] = [reply.state, false];
  draw();
  if (before && current() && current().title !== before) announce(w("now_on", current()));
}

/** The numbers of a closing rating are shown as a scale, with its ends named. */
export function dressRating(choices, offered) {
  const closing = conversation.mode === "counsel" && (state?.closed || state?.action?.ask === "rating");
  const rating = Boolean(closing) && offered.join("") === RATINGS;
  choices.classList.toggle("scale", rating);
  if (!rating) return;
  const [low, high] = [choices.firstElementChild, choices.lastElementChild];
  for (const [chip, key] of [[low, "rating_low"], [high, "rating_high"]]) {
    chip.setAttribute("aria-label", `${chip.textContent}: ${w(key)}`);
    choices.append(element("span", { ariaHidden: "true" }, w(key)));
  }
}

export async function welcomeToSession(starting, resume) {
  welcome.root.classList.add("loading");
  const standing = await json("GET", "/api/v1/journey/standing").catch(() => null);
  welcome.root.classList.remove("loading");
  if (!standing || starting !== conversation || starting.id !== null) return;
  if (standing.conversation_id) return resume(standing.conversation_id);
  setText(welcome.title, standing.begun ? w("session_number", { number: standing.session }) : w("greeting"));
  setText(welcome.about, w(standing.begun ? "about_next" : "about"));
  welcome.manner.hidden = standing.begun;
  welcome.journey.hidden = !standing.begun;
  for (const radio of welcome.manner.querySelectorAll("input")) radio.checked = radio.value === String(standing[radio.name]);
}

export function startSessions(say) {
  welcome.manner.addEventListener("change", ({ target }) => {
    welcome.problem.textContent = "";
    saveManner(target).catch((error) => (welcome.problem.textContent = explain(error)));
  });
  welcome.begin.addEventListener("click", async () => {
    const starting = conversation;
    await mannerSaved();
    if (starting !== conversation || starting.id !== null) return;
    say(w("begin_words"));
    offerFocus();
  });
  aside.back.addEventListener("click", () => {
    say(facts.waysBack[language]);
    offerFocus();
  });
}
