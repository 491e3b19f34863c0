// A library card that a reply drew on. It is fetched when it is opened.

import { json } from "../api.js";
import { fromTemplate } from "../dom.js";
import { w } from "../journey/words.js";
import { explain, languageOf, languageTag } from "../page.js";

export function source({ id, title }, language) {
  const view = fromTemplate("source-template");
  Object.assign(view.title, { textContent: title, lang: languageOf(title) });
  view.root.addEventListener("toggle", async () => {
    if (!view.root.open || view.text.textContent) return;
    try {
      const card = await json("GET", `/api/v1/sources/${language}/${encodeURIComponent(id)}`);
      Object.assign(view.text, { textContent: card.text, lang: languageTag(card.language) });
      view.origin.textContent = [card.source, card.page && w("page", card), w(`made_${card.made}`)].filter(Boolean).join(" · ");
    } catch (error) {
      view.origin.textContent = error.code === "not_found" ? w("source_gone") : explain(error);
    }
    view.root.scrollIntoView({ block: "nearest" });
  });
  return view.root;
}
