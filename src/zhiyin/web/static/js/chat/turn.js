// One message and its reply, on the page.

import { element, fromTemplate } from "../dom.js";
import { explain, sentences, t } from "../page.js";
import { announce } from "../shell/announcer.js";
import { drawHelplines } from "../shell/helplines.js";

const SLOW_MS = 10_000;
// The same words would be refused again, so they are offered back for editing.
const REFUSED = ["empty", "too_long", "invalid_text", "not_found"];
const URGENT = ["high", "imminent"];
const PLAN_MOVE = "safety.plan";

export const languageTag = (language) => (language === "zh" ? "zh-Hans" : "en");
const guessLanguage = (text) => (/\p{Script=Han}/u.test(text) ? "zh" : "en");

export class Turn {
  #view = fromTemplate("turn-template");
  #slowTimer;
  #changed;
  root = this.#view.root;
  answer = this.#view.answer;
  reply = null;

  constructor(message, { changed, retry, edit }) {
    this.message = message;
    this.#changed = changed;
    this.#view.said.textContent = message.text;
    this.#view.said.lang = languageTag(guessLanguage(message.text));
    this.#view.retry.addEventListener("click", retry);
    this.#view.edit.addEventListener("click", edit);
  }

  #setWaiting(waiting) {
    const view = this.#view;
    clearTimeout(this.#slowTimer);
    view.waiting.hidden = !waiting;
    view.slow.hidden = view.failure.hidden = true;
    if (waiting) this.#slowTimer = setTimeout(() => this.#saySlow(), SLOW_MS);
  }

  #saySlow() {
    if (!this.root.isConnected) return;
    this.#view.slow.hidden = false;
    announce(t("slow"));
    this.#changed();
  }

  // A replay starts from the beginning, and what has been read is not taken away meanwhile.
  #extend(text) {
    const { reply } = this.#view;
    const shown = reply.textContent;
    if (shown.startsWith(text)) return;
    if (text.startsWith(shown)) reply.append(element("span", {}, text.slice(shown.length)));
    else reply.textContent = text;
    reply.lang = languageTag(guessLanguage(text));
  }

  wait() {
    this.root.classList.add("pending");
    this.#setWaiting(true);
    this.#changed();
  }

  write(soFar) {
    this.#extend(soFar);
    this.wait();
  }

  finish(reply) {
    const view = this.#view;
    this.reply = reply;
    this.#setWaiting(false);
    this.root.classList.remove("pending");
    if (view.reply.textContent !== reply.reply) view.reply.textContent = reply.reply;
    view.reply.lang = languageTag(reply.language);
    view.byline.textContent = t(`by_${reply.engine}`);
    view.byline.hidden = false;
    view.unsaved.hidden = reply.stored !== false;
    if (reply.shows_lines) {
      const card = fromTemplate("help-card-template").root;
      drawHelplines(card.querySelector("[data-helplines]"));
      view.plan.before(card);
    }
    view.plan.hidden = !(reply.shows_lines || URGENT.includes(reply.risk) || reply.move === PLAN_MOVE);
    view.notice.textContent = reply.notice ?? "";
    view.notice.lang = languageTag(reply.language);
    view.notice.hidden = !reply.notice;
  }

  // Above any help card, so that the answers stay next to the question.
  offer(choices) {
    this.#view.unsaved.after(choices);
  }

  fail(error) {
    const view = this.#view;
    const words = sentences(explain(error), t("kept"));
    if (!view.failure.hidden && view.cause.textContent === words) return;
    this.#setWaiting(false);
    view.cause.textContent = words;
    view.retry.hidden = REFUSED.includes(error.code);
    view.edit.hidden = !view.retry.hidden;
    view.failure.hidden = false;
    announce(words);
    this.#changed();
  }
}
