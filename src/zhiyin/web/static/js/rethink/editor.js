// Changing one part of the thought record, in place. Only one part is open at a time.

import { fromTemplate } from "../dom.js";
import { explain, t } from "../page.js";

const RATINGS = ["intensity", "belief", "belief_after", "intensity_after"];
let close = null;

const ticked = (root) => [...root.querySelectorAll(":checked")];

// What is not a whole number goes as typed, and the server says what a rating is.
function rating(text) {
  const plain = text.normalize("NFKC").trim().replace(/\s*[%分]$/, "");
  return /^\d{1,3}$/.test(plain) ? Number(plain) : plain || null;
}

/** Fills the control that suits the part, and returns it with its hint and a way to read it. */
function prepare(view, part, value) {
  if (RATINGS.includes(part)) {
    view.rating.value = value ?? "";
    return [view.rating, t("hint_rating"), () => rating(view.rating.value)];
  }
  if (part === "accepted") {
    view.accepted.control.checked = value;
    return [view.accepted, "", () => view.accepted.control.checked];
  }
  if (part === "distortions") {
    for (const box of view.distortions.elements) box.checked = value.includes(box.value);
    return [view.distortions, "", () => ticked(view.distortions).map((box) => box.value)];
  }
  if (Array.isArray(value)) {
    view.text.value = value.map((item) => item.replace(/\s+/g, " ")).join("\n");
    return [view.text, t("hint_lines"), () => view.text.value.split("\n").filter((line) => line.trim())];
  }
  view.text.value = value;
  return [view.text, "", () => view.text.value.trim() || null];
}

export function closeEditor() {
  close?.();
}

/** `current()` gives the part's value, and `save(value, was)` stores a new one or throws. */
export function openEditor(field, current, save) {
  closeEditor();
  const view = fromTemplate("editor-template");
  const opener = field.querySelector("button");
  let was = current();
  const [control, hint, read] = prepare(view, field.dataset.part, was);
  for (const other of [view.text, view.rating, view.accepted, view.distortions]) if (other !== control) other.remove();
  if (control !== view.accepted) control.setAttribute("aria-labelledby", `name-${field.dataset.part}`);
  control.setAttribute("aria-describedby", view.hint.id);
  view.hint.textContent = hint || field.dataset.why;

  const closeThis = () => {
    const focused = view.root.contains(document.activeElement);
    view.root.remove();
    field.classList.remove("editing", "stale");
    if (focused) opener.focus();
    close = null;
  };
  close = closeThis;
  view.cancel.addEventListener("click", closeThis);
  view.root.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (view.save.ariaDisabled === "true") return;
    view.save.setAttribute("aria-disabled", "true");
    view.problem.textContent = "";
    try {
      await save(read(), was);
      if (close === closeThis) closeThis();
    } catch (error) {
      if (error.code === "edit_stale") {
        was = current();
        field.classList.add("stale");
      }
      view.problem.textContent = error.code.startsWith("edit_") ? error.message : explain(error);
      view.save.removeAttribute("aria-disabled");
    }
  });
  field.classList.add("editing");
  field.append(view.root);
  (control.querySelector("input") ?? control).focus();
  if (control !== view.distortions) view.root.scrollIntoView({ block: "nearest" });
}
