// One step on the page: its entries, its ideas, and taking back a removal.

import { fromTemplate, setText, slots } from "../dom.js";
import { t } from "../page.js";
import { announce } from "../shell/announcer.js";
import { link } from "../shell/helplines.js";
import { add, entriesOf, facts, problem, remove } from "./entries.js";
import { save } from "./saving.js";

const CONTACTS = ["people", "professionals"];
// Seven digits or more, so that a time or a house number is not offered as a call.
const PHONE = /\+?\d(?:[ ()-]{0,2}\d){6,}/;

export class Step {
  #name;
  #view;
  #rows = new Map();
  #removed = null;

  constructor(root) {
    const view = (this.#view = slots(root));
    this.#name = root.id;
    view.list.replaceChildren();
    view.tools.hidden = false;
    view.add.addEventListener("click", () => this.#write());
    view.undo.addEventListener("click", () => this.#undo());
    view.ideas.addEventListener("click", (event) => this.#take(event.target.closest(".chip")));
  }

  get #entries() {
    return entriesOf(this.#name).filter((entry) => !entry.removed);
  }

  get #blank() {
    return this.#entries.find((entry) => !entry.text.trim());
  }

  get #full() {
    return !this.#blank && this.#entries.length >= facts.entries;
  }

  // Rows are reused and never moved, so that a save cannot disturb the caret or an input method.
  draw() {
    const view = this.#view;
    if (this.#entries.length === 0) {
      add(this.#name, "");
      view.root.classList.add("open");
    }
    const entries = this.#entries;
    for (const [entry, row] of this.#rows) {
      if (entries.includes(entry)) continue;
      row.root.remove();
      this.#rows.delete(entry);
    }
    entries.forEach((entry, place) => this.#drawRow(this.#rows.get(entry) ?? this.#newRow(entry, place), entry, place));
    view.add.hidden = view.ideas.hidden = this.#full;
    view.full.hidden = !this.#full;
    for (const chip of view.ideas.children) {
      chip.setAttribute("aria-disabled", entries.some((entry) => entry.text === chip.textContent));
    }
  }

  #newRow(entry, place) {
    const row = fromTemplate("entry-template");
    const { box } = row;
    box.value = entry.text;
    box.placeholder = t(CONTACTS.includes(this.#name) ? "plan_placeholder_contact" : "plan_placeholder");
    box.setAttribute("aria-describedby", `${this.#name}-prompt`);
    box.addEventListener("input", () => {
      entry.text = box.value;
      this.#changed();
    });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      this.#write();
    });
    row.remove.addEventListener("click", () => this.#remove(entry));
    this.#rows.set(entry, row);
    this.#view.list.insertBefore(row.root, this.#view.list.children[place] ?? null);
    return row;
  }

  #drawRow(row, entry, place) {
    const number = entry.text.normalize("NFKC").match(PHONE)?.[0];
    const trouble = problem(entry);
    setText(row.copy, entry.text);
    setText(row.problem, trouble ? t(`plan_${trouble}`, facts) : "");
    row.root.classList.toggle("blank", !entry.text.trim());
    row.box.setAttribute("aria-label", t("plan_entry", { step: this.#view.title.textContent, number: place + 1 }));
    row.remove.setAttribute("aria-label", t("plan_remove", entry));
    row.remove.hidden = !entry.text.trim();
    row.call.hidden = !number;
    if (!number) return;
    row.call.href = link("call", number).href;
    row.call.setAttribute("aria-label", t("plan_call", { number }));
  }

  #changed() {
    this.draw();
    save();
  }

  #write() {
    if (this.#full) return announce(this.#view.full.textContent);
    const entry = this.#blank ?? add(this.#name, "");
    this.#view.root.classList.add("open");
    this.draw();
    this.#rows.get(entry).box.focus();
  }

  // Focus stays out of the box: on a phone the keyboard would cover the other ideas.
  #put(text, place) {
    const blank = this.#blank;
    if (blank) remove(blank);
    add(this.#name, text, place);
    this.#changed();
    announce(t("plan_added", { text }));
  }

  #take(chip) {
    if (chip?.getAttribute("aria-disabled") === "false") this.#put(chip.textContent);
  }

  #remove(entry) {
    const view = this.#view;
    this.#removed = { text: entry.text, place: this.#entries.indexOf(entry) };
    view.what.textContent = t("plan_removed", entry);
    view.removed.hidden = false;
    remove(entry);
    this.#changed();
    view.undo.focus();
    announce(view.what.textContent);
  }

  #undo() {
    this.#view.removed.hidden = true;
    this.#put(this.#removed.text, this.#removed.place);
    this.#view.root.focus({ preventScroll: true });
  }
}
