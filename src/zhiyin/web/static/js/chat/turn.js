// One message and its reply, on the page.

import { element, fromTemplate } from "../dom.js";
import { explain, languageOf, languageTag, sentences, t } from "../page.js";
import { announce } from "../shell/announcer.js";
import { drawHelplines } from "../shell/helplines.js";
import { source } from "./sources.js";

const SLOW_MS = 10_000;
// The same words would be refused again, so they are offered back for editing.
const REFUSED = ["empty", "too_long", "invalid_text", "not_found"];
const URGENT = ["high", "imminent"];
const PLAN_MOVE = "safety.plan";
const MEMORY_MOVE = "memory.";
const IMPORTED_MOVE = "imported";
const QUESTIONNAIRE_MOVE = "safety.questionnaire";
// Stands for the person's side of a turn that the assistant opened.
const UNSPOKEN = "…";

// The written lines of a session or a Rethink come from its own notes, whatever recall found.
const drawsOnRecall = ({ engine, mode, move }) => engine !== "guided" || mode === "companion" || move?.startsWith(MEMORY_MOVE);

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
    this.#view.said.lang = languageOf(message.text);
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
    reply.lang = languageOf(text);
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
    const imported = reply.move === IMPORTED_MOVE;
    view.reply.lang = imported ? languageOf(reply.reply) : languageTag(reply.language);
    view.byline.textContent = t(imported ? "by_imported" : `by_${reply.engine}`);
    // The notice itself comes after the crisis lines, which on a phone is out of sight.
    if (reply.alerted) view.byline.append(element("a", { className: "alerted", href: "/alerts" }, t("alerted")));
    view.notice.className = reply.alerted ? "note alert-notice" : "system-line";
    view.byline.hidden = false;
    view.unsaved.hidden = reply.stored !== false || Boolean(reply.private);
    if (imported) this.#showImported(reply);
    if (reply.move === QUESTIONNAIRE_MOVE) view.you.hidden = view.said.hidden = true;
    view.sources.replaceChildren(...(reply.sources ?? []).map((each) => source(each, reply.language)));
    view.meditation.hidden = !reply.meditation;
    if (reply.meditation) view.meditation.href = `/meditate?id=${encodeURIComponent(reply.meditation)}`;
    view.journey.hidden = !(reply.mode === "counsel" && reply.state.closed) || reply.private || reply.risk !== "none";
    if (reply.state?.check_in) this.checkIn(reply.state.check_in);
    const recalled = reply.recalled ?? [];
    view.recollections.replaceChildren(...recalled.map((text) => element("li", { lang: languageOf(text) }, text)));
    view.recalled.hidden = recalled.length === 0 || !drawsOnRecall(reply);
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

  checkIn(text) {
    Object.assign(this.#view.checkIn, { textContent: text, lang: languageOf(text), hidden: false });
    this.#changed();
  }

  // An imported history need not take turns, so either side may be missing.
  #showImported(reply) {
    const view = this.#view;
    view.speaker.textContent = t("imported_said");
    view.you.hidden = view.said.hidden = this.message.text === UNSPOKEN && Boolean(reply.reply);
    view.answer.hidden = !reply.reply;
    this.root.classList.add("imported");
    this.root.classList.toggle("unanswered", !reply.reply);
    if (!reply.reply) this.answer = view.said;
  }

  /** The conversation that this reply handed over to, if it did. */
  get successor() {
    const id = this.reply?.conversation_id;
    return id && id !== this.message.conversation_id ? id : null;
  }

  linkToSuccessor() {
    this.#view.successor.href = `#${this.successor}`;
    this.#view.successor.hidden = false;
  }

  // Above any help card, so that the answers stay next to the question.
  offer(choices) {
    this.#view.successor.after(choices);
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
