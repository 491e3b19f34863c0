// Downloading, importing and erasing one's own data.

import { request } from "../api.js";
import { byId, element } from "../dom.js";
import { explain } from "../page.js";

const { words, limit } = JSON.parse(byId("custody-data").textContent);
const why = (error) => words.errors[error.code] ?? explain(error);

async function once(control, work) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  await work();
  control.removeAttribute("aria-disabled");
}

// Fetched first, so that a refusal is not saved as if it were their data.
async function download(link) {
  byId("export-problem").textContent = "";
  try {
    const response = await request("GET", link.href);
    const name = response.headers.get("Content-Disposition").match(/"(.+)"/)[1];
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (error) {
    byId("export-problem").textContent = why(error);
  }
}

async function upload(file) {
  const status = byId("import-status");
  const show = (text, failed, detail = "") => {
    status.textContent = text;
    status.classList.toggle("problem", failed);
    byId("import-detail").textContent = detail;
  };
  if (file.size > limit) return show(words.errors.too_long, true);
  show(words.importing, false);
  try {
    const counts = await (await request("POST", "/api/v1/import", undefined, { body: file })).json();
    const news = counts.messages || counts.memories || counts.meditations || !counts.duplicates;
    const told = [news ? words.imported : words.nothing_new, counts.skipped ? words.skipped : ""].join("");
    show(told.replace(/\{(\w+)\}/g, (_, name) => counts[name]), false);
  } catch (error) {
    show(why(error), true, ["damaged", "bad_request", "too_long"].includes(error.code) ? error.message : "");
  }
}

async function erase(what) {
  try {
    const password = byId("password")?.value ?? "";
    await request("POST", "/api/v1/erase", { confirm: "erase", password, keep_account: what === "data" });
  } catch (error) {
    byId("erase-problem").textContent = why(error);
    return;
  }
  // Drafts and unsent messages wait there.
  try {
    sessionStorage.clear();
  } catch {
    // Where it is forbidden, nothing was put in it.
  }
  if (what === "account") return location.replace("/security?erased=true");
  byId("erase-dialog").close();
  byId("import-status").textContent = "";
  byId("erased").textContent = words.erased;
  byId("erased").focus();
}

for (const link of document.querySelectorAll("[data-export]")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    once(link, () => download(link));
  });
}

byId("choose").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) once(byId("choose"), () => upload(file));
  target.value = "";
});

let doomed = null;
for (const button of document.querySelectorAll("[data-erase]")) {
  button.addEventListener("click", () => {
    doomed = button.dataset.erase;
    byId("erase-title").textContent = words[`${doomed}_title`];
    byId("erase-body").textContent = words[`${doomed}_body`];
    byId("erase-problem").textContent = "";
    byId("erase-dialog").showModal();
  });
}
byId("erase-dialog").addEventListener("close", () => byId("erase-form").reset());
byId("erase-form").addEventListener("submit", (event) => {
  event.preventDefault();
  once(byId("erase-confirm"), () => erase(doomed));
});
