// Zhiyin's own voice: one audio element on one continuous stream. Once begun it needs no script to go on,
// so it plays with the phone locked. All that is done here is to mend it when it breaks.

import { byId } from "../dom.js";
import { address } from "./words.js";

// After this long, a browser may have let the connection go, and Safari would start again from the top.
const LONG_PAUSE_MS = 30_000;
const STUCK_MS = 12_000;
const RETRY_MS = 2_000;
const MOST_TRIES = 3;
const END_SLACK_S = 2;
// A server this far behind its own voice would leave them alone in a silence that nobody planned.
const TOO_LATE_S = 20;
const audio = byId("audio");

export class Stream {
  kind = "stream";
  #session;
  #from = 0;
  #reached = 0;
  #recording = null;
  #movedAt = 0;
  #openedAt = 0;
  #pausedAt = null;
  #tries = 0;
  #listening = new AbortController();

  constructor(session) {
    this.#session = session;
    const on = (name, act) => audio.addEventListener(name, act, { signal: this.#listening.signal });
    // Headphones, a call or the lock screen may do these too.
    on("pause", () => audio.paused && !audio.ended && !audio.error && session.pause());
    on("play", () => !audio.paused && this.#pausedAt !== null && session.resume());
    on("timeupdate", () => this.#moved());
    on("ended", () => (this.#atEnd ? session.finish() : session.refresh()));
    on("error", () => session.refresh());
  }

  get position() {
    return this.#reached;
  }

  get line() {
    return this.#recording?.cues.findLast((cue) => cue.start <= this.#reached + 0.15)?.text;
  }

  get #atEnd() {
    return this.#reached >= (this.#recording?.end ?? this.#session.state?.minutes * 60) - END_SLACK_S;
  }

  get query() {
    return `?sound=${this.#session.sound}&from=${this.#from.toFixed(2)}`;
  }

  // Call it inside the tap: a phone allows sound to begin nowhere else.
  start(from) {
    this.#from = this.#reached = from;
    this.#openedAt = performance.now();
    audio.src = address(this.#session.id, `/audio${this.query}${this.#session.state ? "" : "&new=1"}`);
    this.#play();
  }

  pause() {
    this.#pausedAt = Date.now();
    audio.pause();
    this.#moved();
  }

  resume() {
    if (audio.error || Date.now() - this.#pausedAt > LONG_PAUSE_MS) this.start(this.#reached);
    else this.#play();
  }

  set silent(silent) {
    audio.muted = silent;
  }

  stop() {
    this.#listening.abort();
    audio.pause();
    audio.removeAttribute("src");
    audio.load();
  }

  // Each time the server has answered.
  hear(state) {
    this.#recording = state.recording ?? this.#recording;
    // A locked phone may have played on without telling the page.
    this.#moved();
    const now = performance.now();
    const broken = audio.ended || audio.error || now - this.#movedAt > STUCK_MS;
    if (this.#pausedAt !== null) return;
    // With the screen off, a late voice is still better than words that nobody sees.
    if (state.recording?.late > TOO_LATE_S && !document.hidden) {
      return this.#session.fallBack("slow", Math.max(this.#reached - state.recording.late, 0));
    }
    if (!broken) return;
    if (this.#atEnd) this.#session.finish();
    else if (audio.error && state.voice.state !== "ready") this.#session.fallBack(state.voice.state);
    else if (audio.error && state.busy) this.#session.fallBack("busy");
    else if (state.recording?.failed || this.#tries >= MOST_TRIES) this.#session.fallBack("broke");
    else if (now - this.#openedAt > RETRY_MS) {
      this.#tries++;
      this.start(this.#reached);
    }
  }

  #play() {
    this.#pausedAt = null;
    this.#movedAt = performance.now();
    audio.play().catch((error) => error.name === "NotAllowedError" && this.#session.pause());
  }

  #moved() {
    const position = this.#from + audio.currentTime;
    if (position <= this.#reached) return;
    this.#reached = position;
    this.#movedAt = performance.now();
    if (audio.currentTime > END_SLACK_S) this.#tries = 0;
  }
}
