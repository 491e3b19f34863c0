// The conversation on screen: its turns, the replies still coming, and the choices under the last.

import { json, request } from "../api.js";
import { byId, element } from "../dom.js";
import { explain, languageTag, t } from "../page.js";
import { choicesAfterEdit, exerciseReplied, showExercise } from "../rethink/panel.js";
import { announce, clearAnnouncements } from "../shell/announcer.js";
import { Delivery } from "./delivery.js";
import { follow, keepUp } from "./scroll.js";
import { dressRating, sessionReplied, showSession } from "./session.js";
import { waitForSilence } from "./silence.js";
import { Turn } from "./turn.js";
import { newId, outbox } from "./unsent.js";

// An imported conversation can be many thousands of turns long.
const TURNS_AT_ONCE = 200;
const list = byId("turns");
const choices = byId("choices");
const problem = byId("load-problem");

const countText = (messages, text) => messages.filter((message) => message.text === text).length;

export class Conversation {
  #turns = [];
  // Stored messages above those on screen, oldest first.
  #above = [];
  #deliveries = new Map();
  #open = true;
  #hooks;

  /** `id` is null until the first message. The hooks are changed(), missing(), moved() and edit(text). */
  constructor({ id = null, mode = "companion", isPrivate = false }, hooks) {
    this.id = id;
    this.mode = outbox.of(id)[0]?.mode ?? mode;
    this.isPrivate = isPrivate;
    this.#hooks = hooks;
    list.replaceChildren();
    clearAnnouncements();
    problem.hidden = choices.hidden = byId("earlier").hidden = true;
    byId("welcome").hidden = id !== null;
    showExercise(this);
    showSession(this);
    waitForSilence(null);
    follow(null);
  }

  async load() {
    let found = { mode: this.mode, turns: [] };
    let failure = null;
    try {
      found = await json("GET", `/api/v1/conversations/${this.id}`);
    } catch (error) {
      failure = error;
    }
    if (!this.#open) return;
    const stored = found.turns;
    this.mode = found.mode;
    this.#above = stored.slice(0, -TURNS_AT_ONCE);
    showExercise(this, found.exercise, stored.findLast((turn) => turn.reply)?.reply);
    showSession(this, found.session, stored.map((turn) => turn.reply).filter(Boolean));
    // The server files a message under an id of its own, so ours are recognised by their text and
    // by how often that text came before. They are sent again even so: a wrong match loses nothing.
    const ours = [...outbox.of(this.id), ...this.#turns.map((turn) => turn.message)];
    const earlier = stored.slice(this.#above.length).map(({ message_id, text, reply }, place) => {
      const repeats = () => countText(stored.slice(0, this.#above.length + place), text);
      const own = ours.find((message) => message.text === text && message.repeats === repeats());
      if (own) return this.#turnFor(own, null);
      return this.#turnFor({ conversation_id: this.id, message_id, text }, reply);
    });
    const unsent = outbox.of(this.id).map((message) => this.#turnFor(message, null));
    this.#turns = [...new Set([...earlier, ...unsent, ...this.#turns])];
    problem.hidden = true;
    if (failure?.code === "not_found" && this.#turns.length === 0) {
      this.#hooks.missing();
      showProblem(failure);
      return;
    }
    // The server does not know a conversation whose first message is still in the outbox.
    if (failure && failure.code !== "not_found") showProblem(failure);
    this.#draw();
  }

  say(text) {
    if (this.id === null) {
      this.id = newId();
      problem.hidden = true;
    }
    const { id, mode, isPrivate } = this;
    const here = this.#turns.map((turn) => turn.message).filter((message) => message.conversation_id === id);
    const repeats = countText([...this.#above, ...here], text);
    const message = { conversation_id: id, message_id: newId(), text, mode, isPrivate, repeats };
    outbox.add(message);
    waitForSilence(null);
    const turn = this.#turnFor(message, null);
    list.append(turn.root);
    byId("welcome").hidden = choices.hidden = true;
    follow(turn.answer);
  }

  showEarlier() {
    const first = this.#turns[0];
    const earlier = this.#above.splice(-TURNS_AT_ONCE).map(({ message_id, text, reply }) => {
      return this.#turnFor({ conversation_id: first.message.conversation_id, message_id, text }, reply);
    });
    this.#turns = [...new Set([...earlier, ...this.#turns])];
    list.prepend(...earlier.map((turn) => turn.root));
    byId("earlier").hidden = this.#above.length === 0;
    byId("scroller").focus({ preventScroll: true });
    first.root.scrollIntoView({ block: "center" });
  }

  leave() {
    this.#open = false;
    for (const delivery of this.#deliveries.values()) delivery.leave();
    if (!this.isPrivate || !this.id) return;
    // If this doesn't arrive, the server ends it once it has been idle.
    request("DELETE", `/api/v1/conversations/${this.id}`, undefined, { keepalive: true }).catch(() => null);
  }

  #draw() {
    list.replaceChildren(...this.#turns.map((turn) => turn.root));
    byId("earlier").hidden = this.#above.length === 0;
    this.offerChoices();
    follow(this.#turns.at(-1)?.answer ?? null);
  }

  // Finds the turn, or adds it and, if it has no reply yet, sends it.
  #turnFor(message, reply) {
    const known = this.#turns.find((turn) => turn.message.message_id === message.message_id);
    if (known) return known;
    const turn = new Turn(message, {
      changed: keepUp,
      retry: () => {
        byId("scroller").focus({ preventScroll: true });
        this.#deliveries.get(turn).send();
      },
      edit: () => this.#takeBack(turn),
    });
    this.#turns.push(turn);
    if (reply) turn.finish(reply);
    else this.#deliver(turn);
    if (turn.successor) turn.linkToSuccessor();
    return turn;
  }

  #deliver(turn) {
    const delivery = new Delivery(turn.message, {
      waiting: () => turn.wait(),
      accepted: this.#hooks.changed,
      text: (soFar) => turn.write(soFar),
      done: (reply) => this.#finish(turn, reply),
      failed: (error) => {
        turn.fail(error);
        this.#hooks.changed();
      },
    });
    this.#deliveries.set(turn, delivery);
    delivery.send();
  }

  #finish(turn, reply) {
    this.#deliveries.delete(turn);
    turn.finish(reply);
    announce(reply.reply, languageTag(reply.language));
    if (reply.shows_lines) announce(t("help_card_below"));
    if (reply.notice) announce(reply.notice, languageTag(reply.language));
    if (reply.stored === false && !this.isPrivate) announce(t("not_stored"));
    if (turn.successor && turn.successor !== this.id) this.#follow(reply);
    const last = this.#turns.findLast((each) => each.reply && this.#leadsHere(each));
    if (this.#leadsHere(turn)) {
      exerciseReplied(reply, last.reply);
      sessionReplied(reply);
    }
    if (turn === this.#turns.at(-1)) this.offerChoices();
    keepUp();
    this.#hooks.changed();
  }

  #leadsHere(turn) {
    return (turn.successor ?? turn.message.conversation_id) === this.id;
  }

  // A hand-over. What was said stays on screen, and the next message goes to the other conversation.
  #follow({ conversation_id, mode }) {
    this.id = conversation_id;
    this.mode = mode;
    showExercise(this);
    showSession(this);
    announce(t("handed_over", { mode: t(`mode_${mode}`) }));
    this.#hooks.moved();
  }

  #takeBack(turn) {
    this.#hooks.edit(turn.message.text);
    outbox.remove(turn.message.message_id);
    this.#deliveries.delete(turn);
    this.#turns = this.#turns.filter((other) => other !== turn);
    this.#draw();
    this.#hooks.changed();
  }

  offerChoices() {
    const last = this.#turns.at(-1);
    const reply = last?.reply;
    const chip = (text) =>
      element("button", { type: "button", className: "chip", lang: languageTag(reply.language) }, text);
    const offered = reply && this.#leadsHere(last) ? (choicesAfterEdit(reply) ?? reply.choices) : [];
    choices.replaceChildren(...offered.map(chip));
    choices.hidden = choices.childElementCount === 0;
    dressRating(choices, offered);
    last?.offer(choices);
    waitForSilence(this.mode === "counsel" && reply && this.#leadsHere(last) ? last : null);
  }
}

function showProblem(error) {
  problem.querySelector("p").textContent = explain(error);
  problem.querySelector("button").hidden = error.code === "not_found";
  problem.hidden = false;
  announce(explain(error));
}
