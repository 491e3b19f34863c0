// Asking before something is forgotten, since it can't be undone.

import { request } from "../api.js";
import { byId } from "../dom.js";
import { explain, t } from "../page.js";

const dialog = byId("forget-dialog");
const confirm = byId("forget-confirm");
let doomed = null;

/** With no item, everything. */
export function askToForget(item) {
  doomed = item;
  byId("forget-title").textContent = t(item ? "forget_title" : "forget_everything_title");
  byId("forget-body").textContent = t(item ? "forget_body" : "forget_everything_body");
  byId("forget-what").textContent = item?.text ?? "";
  byId("forget-what").hidden = !item;
  byId("forget-problem").textContent = "";
  confirm.textContent = t(item ? "forget" : "forget_everything");
  dialog.showModal();
}

function forget(item) {
  if (!item) return request("POST", "/api/v1/forget-everything");
  return request("DELETE", `/api/v1/${item.kind ? "memories" : "remembered-messages"}/${item.id}`);
}

export function startForgetting(changed) {
  byId("forget-everything").addEventListener("click", () => askToForget(null));
  confirm.addEventListener("click", async () => {
    if (confirm.hasAttribute("aria-disabled")) return;
    const item = doomed;
    confirm.setAttribute("aria-disabled", "true");
    const failure = await forget(item).then(() => null, (error) => error);
    confirm.removeAttribute("aria-disabled");
    if (failure && failure.code !== "not_found") {
      byId("forget-problem").textContent = explain(failure);
      return;
    }
    dialog.close();
    changed(t(item ? "forgotten" : "forgotten_everything"));
  });
}
