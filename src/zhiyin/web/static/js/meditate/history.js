// Earlier meditations, the pattern report, and withdrawing consent.

import { json, request } from "../api.js";
import { byId, fromTemplate, setText, slots } from "../dom.js";
import { day, languageOf, t } from "../page.js";
import { setConsent } from "./afterwards.js";
import { address, problem, w } from "./words.js";

const NAMED_CHARACTERS = 40;
const dialog = slots(byId("confirm"));

function confirm(name, what, act, said) {
  setText(dialog.title, w(`${name}_title`));
  setText(dialog.body, w(`${name}_body`));
  setText(dialog.what, what);
  setText(dialog.problem, "");
  dialog.yes.onclick = async () => {
    try {
      await act();
    } catch (error) {
      if (error.code !== "not_found") return setText(dialog.problem, problem(error));
    }
    dialog.root.close();
    await loadHistory();
    setText(byId("history-status"), w(said));
    byId(byId("past").hidden ? "ask-title" : "past-title").focus();
  };
  dialog.root.showModal();
}

function row({ id, text, title, minutes, created_at, rating }) {
  const view = fromTemplate("past-template");
  const outcome = rating?.felt_worse ? w("felt_worse") : rating?.before && rating.after && w("tension", rating);
  view.open.href = `/meditate?id=${id}`;
  view.text.textContent = text;
  view.text.lang = languageOf(text);
  view.facts.textContent = [day(created_at), w("minutes", { minutes }), title, outcome].filter(Boolean).join(" · ");
  view.remove.setAttribute("aria-label", t("delete_named", { title: [...text].slice(0, NAMED_CHARACTERS).join("") }));
  view.remove.addEventListener("click", () => confirm("delete", text, () => request("DELETE", address(id)), "deleted"));
  return view.root;
}

export async function loadHistory() {
  try {
    const { meditations, consent, report } = await json("GET", "/api/v1/meditations");
    setConsent(consent);
    byId("history").replaceChildren(...meditations.map(row));
    byId("past").hidden = !meditations.length;
    byId("patterns").hidden = !consent;
    setText(byId("report"), report ?? w("patterns_later"));
  } catch {
    setText(byId("history-status"), w("history_failed"));
  }
}

export function startHistory() {
  const withdraw = () => request("PUT", "/api/v1/meditations/consent", { given: false });
  byId("withdraw").addEventListener("click", () => confirm("withdraw", "", withdraw, "withdrawn"));
  loadHistory();
}
