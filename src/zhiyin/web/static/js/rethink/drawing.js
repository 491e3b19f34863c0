// Drawing an exercise: its stage, what it needs, and the record so far.

import { byId, element, setText, slots } from "../dom.js";
import { languageOf, page, t } from "../page.js";

const STAGES = ["identify", "examine", "reframe", "done"];
const URGENT = ["high", "imminent"];
const view = slots(byId("record"));
const bar = slots(byId("stage-bar"));
const drawn = new WeakMap();

const ours = (wording) => wording[page.language];
const words = (tag, text) => element(tag, { lang: languageOf(text) }, text);

function tagItem({ name, definition, standing }) {
  return element(
    "li",
    { className: standing },
    element("b", { className: "tag" }, ours(name)),
    element("span", { className: "fine" }, ` ${t(`tag_${standing}`)}`),
    element("p", { className: "fine" }, ours(definition)),
  );
}

function content(part, value) {
  if (part === "distortions") return value.length ? element("ul", { className: "tags" }, ...value.map(tagItem)) : null;
  if (typeof value === "number") {
    const gauge = element("span", { className: "gauge" });
    gauge.style.setProperty("--value", `${value}%`);
    return element("p", { className: "rated" }, t("out_of", { value }), gauge);
  }
  if (value === true) return element("p", {}, t("affirmed"));
  if (!value?.length) return null;
  return Array.isArray(value)
    ? element("ul", { className: "items" }, ...value.map((item) => words("li", item)))
    : words("p", value);
}

function drawField(field, state, editable) {
  const { part } = field.dataset;
  const value = part === "distortions" ? state.tags : state.record[part];
  const skipped = state.record.skipped.includes(part);
  const shown = field.querySelector(".value");
  field.querySelector("button").hidden = !editable;
  const signature = JSON.stringify([value, skipped]);
  if (drawn.get(field) === signature) return;
  drawn.set(field, signature);
  const filled = content(part, value);
  field.classList.toggle("blank", !filled);
  shown.replaceChildren(filled ?? element("p", { className: "fine" }, t(skipped ? "skipped" : "not_yet")));
}

function drawStages(root, reached) {
  for (const step of root.querySelectorAll("[data-stage]")) {
    const rank = STAGES.indexOf(step.dataset.stage);
    step.classList.toggle("passed", rank < reached);
    if (rank === reached) step.setAttribute("aria-current", "step");
    else step.removeAttribute("aria-current");
  }
}

function remark(state, isPrivate) {
  if (state.not_disputed) return t(`undisputed_${state.not_disputed}`);
  if (state.stage !== "done") return "";
  return t(isPrivate ? "record_not_kept" : "record_kept");
}

/** `inCrisis` is true while the crisis protocol has the last word, which the state learns a turn later. */
export function draw(state, { risk, inCrisis, editable, isPrivate }) {
  const reached = STAGES.indexOf(state.stage);
  const working = state.status === "working" && !inCrisis;
  const status = t(`status_${inCrisis ? "interrupted" : working && state.stage === "done" ? "done" : state.status}`);
  const [next, ...later] = working ? state.needs : [];

  for (const { root } of [view, bar]) drawStages(root, reached);
  setText(bar.stage, t(`stage_${state.stage}`));
  setText(bar.detail, next ? t("needs_named", { name: ours(next.name) }) : status);
  setText(view.status, status);
  setText(view.risk, t(`risk_${risk ?? "unknown"}`));
  view.help.hidden = !URGENT.includes(risk);
  setText(view.remark, inCrisis ? "" : remark(state, isPrivate));
  view.remark.hidden = !view.remark.textContent;

  view.needed.hidden = !next;
  setText(view.next, next ? ours(next.name) : "");
  setText(view.why, next ? ours(next.why) : "");
  setText(view.then, t("needed_then", { names: later.map((need) => ours(need.name)).join(t("comma")) }));
  view.then.hidden = later.length === 0;

  // What is not to be disputed is not laid out as a form waiting for evidence.
  const open = state.not_disputed ? -1 : reached;
  for (const section of view.root.querySelectorAll("[data-parts]")) {
    const fields = [...section.querySelectorAll(".field")];
    for (const field of fields) {
      drawField(field, state, editable);
      const wanted = STAGES.indexOf(section.dataset.parts) <= open || field.matches(":not(.blank), .editing");
      field.hidden = !wanted || (Boolean(state.not_disputed) && field.dataset.part === "distortions");
    }
    section.hidden = fields.every((field) => field.hidden);
  }
  view.problems.replaceChildren(...state.parked.map((problem) => words("li", problem)));
  view.parked.hidden = state.parked.length === 0;
  view.journal.hidden = isPrivate;
}

/** Keeps the part being asked for in view, unless the person is busy in the record. */
export function revealOpenPart({ asked, stage }) {
  if (view.parts.matches(":hover, :focus-within") || view.parts.querySelector(".editing")) return;
  const field = view.parts.querySelector(`[data-part="${stage === "done" ? "experiment" : asked}"]`);
  if (field) view.parts.scrollTop = field.offsetTop + field.offsetHeight - view.parts.clientHeight;
}

export function saySaved(saved) {
  view.saved.textContent = saved ? t("saved") : "";
}
