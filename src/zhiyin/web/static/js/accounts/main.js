// The pages for signing in, joining, one's account and managing people.

import { byId } from "../dom.js";
import { announce } from "../shell/announcer.js";
import { tab } from "../storage.js";
import { refresh, send, words } from "./forms.js";

const AFTERWARDS = {
  reload: () => location.reload(),
  enter: () => location.replace("/"),
  account: () => location.replace("/account"),
  person: (_, { id }) => location.assign(`/desk/people?person=${id}`),
  leave() {
    tab.clear();
    location.replace("/signin");
  },
  saved(form) {
    tab.set("saved", form.closest("section").id);
    location.reload();
  },
  async refresh(form) {
    await refresh();
    if (form.isConnected) form.querySelector(".done").textContent = words.saved;
    else announce(words.saved);
  },
  secret(form, { token, link }) {
    form.reset();
    const secret = form.querySelector(".secret");
    secret.hidden = false;
    Object.assign(secret.querySelector("code"), { textContent: token ?? link }).focus();
    refresh();
  },
};

document.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const answer = await send(form);
  if (answer) AFTERWARDS[form.dataset.then](form, answer);
});

for (const button of document.querySelectorAll("[data-reveal]")) {
  button.addEventListener("click", () => {
    const field = byId(button.dataset.reveal);
    field.type = field.type === "password" ? "text" : "password";
    button.setAttribute("aria-pressed", field.type === "text");
  });
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", async () => {
    const code = button.previousElementSibling;
    getSelection().selectAllChildren(code);
    // Without https there is no clipboard, and the selection is theirs to copy.
    await navigator.clipboard?.writeText(code.textContent).then(() => announce(words.copied), () => {});
  });
}

function fitToAge() {
  const age = document.querySelector("[name=age]:checked")?.value ?? "unknown";
  for (const part of document.querySelectorAll("[data-for-ages]")) {
    part.hidden = part.disabled = !part.dataset.forAges.split(" ").includes(age);
  }
}
byId("register")?.addEventListener("change", fitToAge);
fitToAge();

// A code comes after the #, so that it reaches no server's log.
function takeCode() {
  const field = byId("invitation") ?? byId("code");
  if (field && location.hash) field.value = location.hash.slice(1);
}
addEventListener("hashchange", takeCode);
takeCode();

const saved = byId(tab.get("saved"));
tab.set("saved", null);
if (saved) {
  saved.querySelector("details")?.setAttribute("open", "");
  const done = saved.querySelector(".done");
  Object.assign(done, { textContent: words.saved, tabIndex: -1 }).focus();
}
