// The paced read-along, spoken by the device's own voice if it has one and sound is wanted.

import { json } from "../api.js";
import { Saying, deviceVoice } from "./speech.js";
import { address } from "./words.js";

const TICK_MS = 200;
// A page that was frozen for longer has not been read meanwhile.
const LONGEST_TICK_S = 2;
// The next stretch is asked for this late, so that the model has had as long as possible.
const ASK_AHEAD_S = 1;
const RETRY_MS = 2_000;
const LEAST_PAUSE_S = 1;
// A device's voice that never reports its end is waited for no longer than this, over the line's own time.
const OVERRUN_S = 15;

export class Reader {
  kind = "reader";
  query = "";
  position = 0;
  #session;
  #lines = [];
  #scriptEnd = 0;
  #stretch = 0;
  #asking = false;
  #whole = false;
  #current = null;
  #saying = null;
  #spokeUntil = -Infinity;
  #giveUpAt = 0;
  #silent = false;
  #timer = null;
  #awake = null;

  constructor(session) {
    this.#session = session;
  }

  get line() {
    return this.#current?.text;
  }

  start(from) {
    this.position = from;
    this.resume();
  }

  pause() {
    clearInterval(this.#timer);
    this.#awake?.then((lock) => lock?.release());
    // A line that was cut off is said again.
    if (this.#saying?.done === false) {
      this.position = this.#current.start;
      this.#spokeUntil = -Infinity;
      this.#lines.unshift(this.#current);
    }
    this.#saying?.cancel();
  }

  resume() {
    let last = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#tick(Math.min((now - last) / 1000, LONGEST_TICK_S));
      last = now;
    }, TICK_MS);
    this.#awake = navigator.wakeLock?.request("screen").catch(() => null);
  }

  set silent(silent) {
    this.#silent = silent;
    if (silent) this.#saying?.cancel();
  }

  stop() {
    this.#saying?.cancel();
    this.pause();
  }

  hear() {}

  #tick(seconds) {
    if (!this.#session.state) return;
    if (this.position + ASK_AHEAD_S >= this.#scriptEnd) this.#ask();
    if (this.#whole || this.position < this.#scriptEnd) this.position += seconds;
    if (this.#saying?.done === false) {
      this.#spokeUntil = this.position;
      if (this.position > this.#giveUpAt) this.#saying.cancel();
    } else if (this.position >= this.#spokeUntil + LEAST_PAUSE_S) {
      if (this.#lines[0]?.start <= this.position) this.#advance();
      else if (this.#whole && this.position >= this.#scriptEnd) this.#session.finish();
    }
  }

  #advance() {
    this.#current = this.#lines.shift();
    this.#giveUpAt = this.position + this.#current.speech + OVERRUN_S;
    const voice = !this.#silent && deviceVoice(this.#session.state.language);
    this.#saying = voice ? new Saying(this.#current.text, voice) : null;
  }

  async #ask() {
    if (this.#asking || this.#whole) return;
    this.#asking = true;
    try {
      const { lines } = await json("POST", address(this.#session.id, `/stretches/${this.#stretch}`));
      this.#stretch++;
      this.#whole = !lines.length;
      const first = !this.#current;
      for (const { text, speech, pause } of lines) {
        const start = this.#scriptEnd;
        this.#scriptEnd += speech + pause;
        if (!first || this.#scriptEnd > this.position) this.#lines.push({ text, start, speech });
      }
      if (first && this.#lines.length) this.position = this.#lines[0].start;
      this.#asking = false;
    } catch {
      this.#session.refresh();
      setTimeout(() => (this.#asking = false), RETRY_MS);
    }
  }
}
