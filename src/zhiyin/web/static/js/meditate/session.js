// One meditation being played: its state on the server, and whichever of the stream or the reader has it.

import { json, request } from "../api.js";
import { Reader } from "./reader.js";
import { deviceVoice } from "./speech.js";
import { Stream } from "./stream.js";
import { address } from "./words.js";

const WRITING_POLL_MS = 600;
// Cues are known at least six seconds before they are heard.
const PLAYING_POLL_MS = 2_500;
const PATIENCE_MS = 10_000;

// It sends "change" whenever there is something new to draw.
export class Session extends EventTarget {
  // ready, playing, paused, ended, referred or gone
  phase = "ready";
  // Null until the server has answered.
  state = null;
  error = null;
  performer = null;
  // Why Zhiyin's own voice is not the one speaking.
  why = null;
  sound = "none";
  silent = false;
  before = undefined;
  #timer = null;
  #asked = 0;

  constructor(id) {
    super();
    this.id = id;
  }

  get active() {
    return this.phase === "playing" || this.phase === "paused";
  }

  get speaks() {
    return !this.silent && (this.performer?.kind === "stream" || Boolean(this.state && deviceVoice(this.state.language)));
  }

  play(from, voice) {
    this.phase = "playing";
    this.why = voice === "ready" ? null : voice;
    this.#hand(this.silent || this.why ? Reader : Stream, from);
    if (this.state) this.refresh();
  }

  pause() {
    if (this.phase !== "playing") return;
    this.performer.pause();
    this.#become("paused");
  }

  resume() {
    if (this.phase !== "paused") return;
    this.performer.resume();
    this.#become("playing");
    this.refresh();
  }

  setSilent(silent) {
    this.silent = silent;
    if (this.active) this.performer.silent = silent;
    if (this.active && !silent && this.performer.kind === "reader") this.tryOwnVoice();
    this.#changed();
  }

  tryOwnVoice() {
    const voice = this.state?.voice.state;
    const paused = this.phase === "paused";
    if (voice === "ready") this.play(this.performer.position, voice);
    else this.why = voice;
    if (paused) this.pause();
  }

  fallBack(why, from = this.performer.position) {
    this.why = why;
    this.#hand(Reader, from);
  }

  stop() {
    if (!this.active) return;
    if (!this.state) return this.pause();
    if (!this.state.finished) request("POST", address(this.id, "/stop")).catch(() => {});
    this.finish();
  }

  finish(phase = "ended") {
    this.performer?.stop();
    this.#become(phase);
  }

  async refresh() {
    if (!this.state || this.phase === "referred" || this.phase === "gone") return;
    const asked = ++this.#asked;
    const query = this.performer?.query ?? "";
    try {
      const state = await json("GET", address(this.id, query), undefined, { signal: AbortSignal.timeout?.(PATIENCE_MS) });
      if (asked === this.#asked) this.take(state);
    } catch (error) {
      if (asked !== this.#asked) return;
      this.error = error;
      if (error.code === "not_found") return this.finish("gone");
      this.#changed();
      this.#later();
    }
  }

  take(state) {
    this.state = state;
    this.error = null;
    if (state.referral) return this.finish("referred");
    if (this.active) this.performer.hear(state);
    this.#changed();
    this.#later();
  }

  #later() {
    clearTimeout(this.#timer);
    const waiting = this.phase === "playing" || (this.phase === "ready" && this.state.voice.state === "running");
    const cued = this.performer?.kind !== "stream" || this.phase !== "playing" || this.performer.position > 6;
    if (!this.state.finished || waiting) {
      this.#timer = setTimeout(() => this.refresh(), this.state.finished && cued ? PLAYING_POLL_MS : WRITING_POLL_MS);
    }
  }

  #hand(Performer, from) {
    this.performer?.stop();
    this.performer = new Performer(this);
    this.performer.silent = this.silent;
    this.performer.start(from);
    this.#changed();
  }

  #become(phase) {
    this.phase = phase;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
