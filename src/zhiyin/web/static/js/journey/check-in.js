// A PHQ-9 or GAD-7 form. Thoughts of death or self-harm are answered whatever else is blank.

import { json } from "../api.js";
import { byId } from "../dom.js";
import { explain } from "../page.js";
import { w } from "./words.js";

const form = byId("check-in");
const items = [...form.querySelectorAll("fieldset")];
const disclosed = byId("disclosed");
const problem = byId("problem");
let sending = false;

function answer(item) {
  const chosen = item.querySelector(":checked");
  return chosen ? Number(chosen.value) : null;
}

function mind() {
  if (disclosed) disclosed.hidden = !answer(items.at(-1));
  problem.textContent = "";
}

form.addEventListener("change", ({ target }) => {
  mind();
  if (items.at(-1).contains(target)) disclosed?.querySelector("button").scrollIntoView({ block: "center" });
});
addEventListener("pageshow", () => {
  sending = false;
  mind();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const answers = items.map(answer);
  const blank = answers.indexOf(null);
  if (blank >= 0 && (disclosed?.hidden ?? true)) {
    problem.textContent = w("item_blank", { number: blank + 1 });
    form.classList.add("tried");
    return items[blank].querySelector("input").focus();
  }
  if (sending) return;
  sending = true;
  try {
    const { instrument } = form.dataset;
    const { conversation_id: asked } = await json("POST", `/api/v1/journey/check-ins/${instrument}`, { answers });
    location.replace(asked ? `/#${asked}` : `/journey?checked=${instrument}#result`);
  } catch (error) {
    sending = false;
    problem.textContent = explain(error);
  }
});
