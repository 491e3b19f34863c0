// Has the service worker keep this person's crisis lines. Browsers allow one only on HTTPS or localhost.

import { page } from "../page.js";

export async function keepForOffline() {
  try {
    if (!(await navigator.serviceWorker.register("/service-worker.js"))) return;
    (await navigator.serviceWorker.ready).active.postMessage({ language: page.language });
  } catch {
    // Everything else works without it, and /install says that the lines are not kept.
  }
}
