// Installing: the look on the home screen, the browser's own prompt, and whether the lines are kept.

import { byId } from "./dom.js";
import { device } from "./storage.js";

const discreet = byId("discreet");
let offer = null;

async function showKept() {
  const kept = Boolean(await window.caches?.match("/offline").catch(() => null));
  byId("kept").hidden = !kept;
  byId("not-kept").hidden = kept;
}

discreet.checked = Boolean(device.get("discreet"));
discreet.addEventListener("change", () => {
  device.set("discreet", discreet.checked);
  // A browser reads the manifest once for a page.
  location.reload();
});
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event;
  byId("install").hidden = false;
});
byId("install").addEventListener("click", () => {
  byId("install").hidden = true;
  offer.prompt();
});
navigator.serviceWorker?.addEventListener("message", showKept);
showKept();
