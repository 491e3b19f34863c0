// One model's download. It is updated in place, so that polling never takes focus from its button.

import { fromTemplate, setText } from "../dom.js";
import { page, t } from "../page.js";

const ACTION_WORDS = { running: "cancel", failed: "retry", cancelled: "download_start", missing: "download_start" };
const megabytes = (bytes) => Math.round(bytes / 1e6).toLocaleString(page.language);

export class DownloadRow {
  #view = fromTemplate("download-template");
  #state = null;
  root = this.#view.root;

  constructor(act) {
    this.#view.action.addEventListener("click", () => act(this.#state === "running" ? "cancel" : "start"));
  }

  draw({ name, state, done, total, repo, files, folder, error }) {
    const view = this.#view;
    const title = t(`download_${name}`);
    const measured = state === "running" && total > 0;
    const amounts = { done: megabytes(done), total: megabytes(total) };
    setText(view.name, title);
    setText(view.state, measured ? t("download_progress", amounts) : t(`download_${state}`));

    view.action.hidden = state === "ready";
    if (state !== "ready") {
      setText(view.action, t(ACTION_WORDS[state]));
      view.action.setAttribute("aria-label", `${view.action.textContent}: ${title}`);
    }

    view.progress.hidden = state !== "running";
    view.progress.setAttribute("aria-label", title);
    if (measured) view.progress.value = done / total;
    else view.progress.removeAttribute("value");

    view.supply.hidden = state === "ready" || state === "running";
    if (state !== this.#state) view.supply.open = state === "failed";
    setText(view.repo, repo);
    setText(view.files, files.join("\n"));
    setText(view.folder, folder);
    setText(view.error, error ?? "");
    this.#state = state;
  }
}
