// Gets one message to the server and its reply back. Resending is safe and replays the reply,
// so every kind of interruption is mended the same way.

import { ApiError, request } from "../api.js";
import { readEvents } from "./events.js";
import { outbox } from "./unsent.js";

const RETRY_MS = [500, 2000, 5000, 10_000, 20_000];
const SILENCE_MS = 45_000;
// A browser opens six connections to a host. Replies still on their way must never use them all:
// the next message may be a crisis.
const MAX_STREAMS = 3;

const streaming = new Set();
const parked = new Set();
const interrupted = new Set();

export class Delivery {
  #message;
  #listener;
  #connection = null;
  #accepted = false;
  #wanted = true;
  #failures = 0;
  #timer;

  /** The listener has waiting(), accepted(), text(soFar), done(reply) and failed(error). */
  constructor({ conversation_id, message_id, text, mode, isPrivate }, listener) {
    this.#message = { conversation_id, message_id, text, mode, private: isPrivate };
    this.#listener = listener;
  }

  send() {
    this.#failures = 0;
    this.#listener.waiting();
    this.#connect();
  }

  /** Stops listening, once the server has the message. It finishes the reply by itself. */
  leave() {
    this.#wanted = false;
    if (this.#accepted || !this.#connection) this.cancel();
  }

  cancel() {
    this.#disconnect();
    Delivery.#resumeParked();
  }

  #disconnect() {
    clearTimeout(this.#timer);
    this.#connection?.abort();
    this.#connection = null;
    for (const group of [streaming, parked, interrupted]) group.delete(this);
  }

  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  async #connect() {
    this.#disconnect();
    const connection = (this.#connection = new AbortController());
    this.#accepted = false;
    streaming.add(this);
    Delivery.#makeRoom();
    let reply;
    try {
      reply = await this.#read(connection);
    } catch (error) {
      if (this.#connection === connection) this.#fail(error instanceof ApiError ? error : new ApiError("network"));
      return;
    }
    this.cancel();
    if (!reply) return;
    outbox.remove(this.#message.message_id);
    this.#listener.done(reply);
  }

  async #read(connection) {
    const watch = () => this.#after(SILENCE_MS, () => connection.abort());
    watch();
    const response = await request("POST", "/api/v1/messages", this.#message, { signal: connection.signal });
    this.#accepted = true;
    this.#listener.accepted();
    if (!this.#wanted) return null;
    Delivery.#makeRoom();
    let soFar = "";
    for await (const { name, data } of readEvents(response)) {
      watch();
      if (name === "text") this.#listener.text((soFar += data.text));
      if (name === "done") return data;
      if (name === "error") throw new ApiError(data.code, data.message);
    }
    throw new ApiError("network");
  }

  #fail(error) {
    this.cancel();
    if (!this.#wanted) return;
    if (error.code === "network") {
      interrupted.add(this);
      const delay = RETRY_MS[this.#failures++];
      if (delay) this.#after(delay, () => this.#connect());
      // A single blip is not worth worrying anyone with.
      if (this.#failures === 1) return;
    }
    this.#listener.failed(error);
  }

  static #makeRoom() {
    for (const oldest of [...streaming].slice(0, -MAX_STREAMS)) {
      if (!oldest.#accepted) continue;
      oldest.#disconnect();
      parked.add(oldest);
    }
  }

  static #resumeParked() {
    const [next] = parked;
    if (next && streaming.size < MAX_STREAMS) next.#connect();
  }

  static resumeInterrupted() {
    for (const delivery of [...interrupted]) delivery.#connect();
  }
}
