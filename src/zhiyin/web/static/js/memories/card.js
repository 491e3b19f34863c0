// One memory, or one message found by a search, and what can be done with it.

import { json, request } from "../api.js";
import { fromTemplate } from "../dom.js";
import { day, explain, languageOf, page, t } from "../page.js";

let made = 0;

function show(node, text) {
  node.textContent = text;
  node.hidden = !text;
}

function facts({ time, corrected, sensitive, status }) {
  const marks = [corrected && "corrected", sensitive && "sensitive", status !== "current" && status];
  return [day(time), ...marks.filter(Boolean).map((mark) => t(`memory_${mark}`))].join(" · ");
}

/** A message has no `kind`. The hooks are forget(item) and changed(words, id, button). */
export function card(item, { forget, changed }) {
  const view = fromTemplate("memory-template");
  const path = `/api/v1/memories/${item.id}`;
  const quoted = (text) => t("quotation", { text });
  view.text.id = `memory-${++made}`;
  view.text.textContent = item.text;
  view.text.lang = languageOf(item.text);
  view.facts.textContent = item.kind ? facts(item) : day(item.time);
  show(view.evidence, item.evidence && !item.corrected ? t("memory_evidence", { text: quoted(item.evidence) }) : "");
  const replaced = (item.replaced ?? []).map(quoted).join(t("comma"));
  show(view.replaced, replaced && t("memory_replaced", { text: replaced }));
  view.source.href = `/#${item.conversation_id}`;
  view.source.hidden = !item.conversation_id;
  view.pin.setAttribute("aria-pressed", Boolean(item.pinned));
  view.pin.hidden = view.correct.hidden = !item.kind || item.status === "retired";
  for (const tool of [view.source, view.pin, view.correct, view.forget]) tool.setAttribute("aria-describedby", view.text.id);

  async function attempt(button, work) {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    view.problem.textContent = "";
    try {
      await work();
    } catch (error) {
      view.problem.textContent = page.t[`memory_error_${error.code}`] ?? explain(error);
    }
    button.removeAttribute("aria-disabled");
  }

  function edit(open) {
    view.root.classList.toggle("editing", open);
    view.editor.hidden = !open;
    view.box.value = item.text;
    view.problem.textContent = "";
    (open ? view.box : view.correct).focus();
  }

  view.forget.addEventListener("click", () => forget(item));
  view.correct.addEventListener("click", () => edit(true));
  view.cancel.addEventListener("click", () => edit(false));
  view.pin.addEventListener("click", () =>
    attempt(view.pin, async () => {
      await request("PUT", `${path}/pin`, { pinned: !item.pinned });
      await changed(t(item.pinned ? "unpinned" : "pinned"), item.id, "pin");
    }),
  );
  view.editor.addEventListener("submit", (event) => {
    event.preventDefault();
    if (view.box.value.trim() === item.text) return edit(false);
    attempt(view.save, async () => {
      const { id } = await json("PUT", `${path}/text`, { text: view.box.value });
      await changed(t("corrected"), id, "correct");
    });
  });
  return view;
}
