// A card, and a list of them that is fetched when its chapter is opened.

import { json } from "../api.js";
import { element, fromTemplate } from "../dom.js";
import { languageTag, t } from "../page.js";
import { w, why } from "./words.js";

// A card that suits them all names none.
const PHASES = 3;

export function card(item) {
  const made = fromTemplate("card-template");
  const shown = { ...item, passage: item.made === "model" ? item.passage : "" };
  for (const name of ["title", "text", "instruction", "person_says", "reply", "cautions", "passage"]) {
    Object.assign(made[name], { textContent: shown[name], lang: languageTag(item.language) });
    if (!shown[name]) made[name].parentElement.remove();
  }
  made.source.textContent = [item.source, item.page && w("page", item), w(`made_${item.made}`)].filter(Boolean).join(" · ");
  const { approach, problems, phases, intensity } = item.tags;
  const tags = [
    `approach_${approach}`,
    ...problems.map((problem) => `problem_${problem}`),
    `function_${item.tags.function}`,
    ...(phases.length < PHASES ? phases : []).map((phase) => `phase_${phase}`),
    `intensity_${intensity}`,
  ];
  made.tags.append(...tags.filter((key) => !key.endsWith("_general")).map((key) => element("li", {}, w(key))));
  return made.root;
}

/** `address` gives the address of the cards from a position on, or from the first. */
export function loadWhenOpened(details, address) {
  const list = element("ul", {});
  const note = element("p", { className: "fine", role: "status" });
  const more = element("button", { type: "button", className: "button", hidden: true });
  let next;
  let latest = 0;

  async function load() {
    const mine = ++latest;
    const found = await json("GET", address(next)).catch((error) => error);
    if (mine !== latest) return;
    const failed = found instanceof Error;
    if (!failed) {
      if (next === undefined) list.replaceChildren();
      list.append(...found.cards.map(card));
      next = found.next;
    }
    more.hidden = next === null;
    more.textContent = failed ? t("retry") : w("show_more");
    note.textContent = failed ? why(found) : more.hidden && !list.firstChild ? w("no_cards") : "";
  }

  details.append(list, note, more);
  more.addEventListener("click", load);
  details.addEventListener("toggle", () => {
    next = undefined;
    if (details.open) load();
  });
}
