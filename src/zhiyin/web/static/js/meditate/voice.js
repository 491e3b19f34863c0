// Says why Zhiyin's own voice is not speaking, what happens instead, and how to get it.

import { json } from "../api.js";
import { byId, setText, slots } from "../dom.js";
import { sentences } from "../page.js";
import { deviceVoice } from "./speech.js";
import { facts, w } from "./words.js";

const PASSING = ["busy", "slow", "broke"];
const megabytes = (bytes) => Math.round(bytes / 1e6);

export async function askVoice(method, language) {
  facts.voices[language] = await json(method, `/api/v1/voices/${language}`).catch(() => facts.voices[language]);
}

export class VoiceNotice {
  #view;
  #language;

  constructor(id, fetching) {
    this.#view = slots(byId(id));
    this.#view.fetch.addEventListener("click", () => askVoice("POST", this.#language).then(fetching));
  }

  draw(language, voice, why) {
    const view = this.#view;
    this.#language = language;
    // A reason that a finished download has overtaken is no longer worth giving.
    const reason = voice?.state === "ready" ? PASSING.find((each) => each === why) : voice?.state;
    view.root.hidden = !why || !reason;
    if (view.root.hidden) return;
    const running = voice.state === "running";
    setText(view.why, sentences(w(`why_${reason}`), w(deviceVoice(language) ? "instead_speech" : "instead_text")));
    view.bar.hidden = !running;
    view.amount.hidden = !running || !megabytes(voice.total);
    if (voice.total) view.bar.value = voice.done / voice.total;
    setText(view.amount, w("voice_progress", { done: megabytes(voice.done), total: megabytes(voice.total) }));
    view.fetch.hidden = voice.state !== "missing" && voice.state !== "failed";
    view.more.hidden = voice.state !== "unusable" && voice.state !== "failed";
    setText(view.detail, voice.detail ?? "");
  }
}
