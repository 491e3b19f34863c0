// Words the server may not have: drafts, and messages whose reply has not finished.
// Those of a private conversation are never kept.

import { tab } from "../storage.js";

const all = () => tab.get("outbox") ?? [];
const keep = (messages) => tab.set("outbox", messages.length ? messages : null);

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const outbox = {
  all,
  of: (id) => all().filter((message) => message.conversation_id === id),
  add: (message) => message.isPrivate || keep([...all(), message]),
  remove: (id) => keep(all().filter((message) => message.message_id !== id)),
};

export const PRIVATE = Symbol("private");

// The draft of a conversation that has not begun is filed under null.
export const drafts = {
  get: (id) => (id === PRIVATE ? "" : (tab.get(`draft.${id ?? "new"}`) ?? "")),
  set: (id, text) => id === PRIVATE || tab.set(`draft.${id ?? "new"}`, text),
};

export function forgetUnsent(id) {
  keep(all().filter((message) => message.conversation_id !== id));
  drafts.set(id, "");
}
