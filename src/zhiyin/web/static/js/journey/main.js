// The journey page. A control names its request in data-method and data-path.

import { request } from "../api.js";
import { newId, outbox } from "../chat/unsent.js";
import { byId } from "../dom.js";
import { explain } from "../page.js";
import { announce } from "../shell/announcer.js";
import { saveManner } from "./manner.js";
import { redraw } from "./redraw.js";
import { w } from "./words.js";

const dialog = byId("remove-dialog");
let doomed = null;

function complain(control, error) {
  const own = { bad_request: "refused", edit_crisis: "to_conversation" }[error.code];
  const problem = control.closest("section").querySelector(".problem");
  problem.textContent = own ? w(own) : explain(error);
  problem.scrollIntoView({ block: "nearest" });
}

// Words of danger must be answered, so they go to a conversation and not into the notes.
function takeToConversation(text) {
  const id = newId();
  outbox.add({ conversation_id: id, message_id: newId(), text, mode: "companion", repeats: 0 });
  location.assign(`/#${id}`);
}

function send(control, body) {
  return request(control.dataset.method, `/api/v1/journey/${control.dataset.path}`, body);
}

async function settle(control, saving, refused) {
  try {
    await saving;
  } catch (error) {
    refused?.(error);
    return complain(control, error);
  }
  announce(w("saved"));
  await redraw("course", control.closest("section").querySelector("h2").id).catch((error) => complain(control, error));
}

function setEditing(item, editing) {
  item.classList.toggle("editing", editing);
  const [box, button] = [item.querySelector("textarea"), item.querySelector("[data-edit]")];
  (editing ? box : button).focus();
  if (editing) box.setSelectionRange(box.value.length, box.value.length);
}

async function copy(button) {
  const message = byId("booking");
  try {
    await navigator.clipboard.writeText(message.textContent);
    button.nextElementSibling.textContent = w("copied");
  } catch {
    getSelection().selectAllChildren(message);
    button.nextElementSibling.textContent = w("copy_by_hand");
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#course button");
  if (!button) return;
  if ("edit" in button.dataset) setEditing(button.closest(".editable"), true);
  else if (button.type === "reset") setEditing(button.closest(".editable"), false);
  else if (button.id === "copy") copy(button);
  else if (button.dataset.ask) {
    doomed = button;
    byId("remove-title").textContent = w(`${button.dataset.ask}_title`);
    byId("remove-body").textContent = w(`${button.dataset.ask}_body`);
    byId("remove-confirm").textContent = w(button.dataset.ask);
    byId("remove-name").textContent = button.closest("li").querySelector(".words").textContent;
    dialog.showModal();
  } else if (button.dataset.path) settle(button, send(button));
});

document.addEventListener("change", ({ target }) => {
  const undo = () => target.form.reset();
  if (target.closest(".manner")) settle(target, saveManner(target), undo);
  else if (target.type === "checkbox") settle(target, send(target, { done: target.checked }), undo);
  else if (target.type === "radio") settle(target, send(target, { rating: Number(target.value) }), undo);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  const text = form.elements.text.value.trim();
  const saving = send(form, { text }).then(() => setEditing(form.closest(".editable"), false));
  settle(form, saving, (error) => error.code === "edit_crisis" && takeToConversation(text));
});

byId("remove-confirm").addEventListener("click", () => {
  dialog.close();
  settle(doomed, send(doomed));
});
