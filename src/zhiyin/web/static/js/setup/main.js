import { json, request } from "../api.js";
import { byId } from "../dom.js";
import { refreshEngine } from "../engine/status.js";
import { explain, sentences, t } from "../page.js";
import { refreshHelp } from "../shell/helplines.js";
import { fillForm, firstRun, form, readChoice } from "./form.js";
import { startTrial } from "./trial.js";

async function load() {
  const problem = byId("load-problem");
  try {
    fillForm(await json("GET", "/api/v1/setup"));
    problem.hidden = true;
  } catch (error) {
    problem.hidden = false;
    problem.querySelector("p").textContent = explain(error);
  }
}

async function justTalk() {
  try {
    await request("POST", "/api/v1/setup/skip");
    location.assign("/");
  } catch (error) {
    byId("skip-problem").textContent = explain(error);
  }
}

async function save(event) {
  event.preventDefault();
  const button = byId("save");
  const result = byId("save-result");
  if (button.getAttribute("aria-disabled") === "true") return;
  button.setAttribute("aria-disabled", true);
  result.className = "";
  result.textContent = t("saving");
  try {
    await request("POST", "/api/v1/setup", readChoice());
    if (firstRun) return location.assign("/");
    await Promise.all([load(), refreshEngine(), refreshHelp()]);
    result.textContent = t("saved");
  } catch (error) {
    result.className = "problem";
    result.textContent = sentences(explain(error), error.message);
  } finally {
    button.removeAttribute("aria-disabled");
  }
}

byId("just-talk")?.addEventListener("click", justTalk);
byId("load-problem").querySelector("button").addEventListener("click", load);
form.addEventListener("submit", save);
form.addEventListener("input", () => byId("save-result").replaceChildren());
startTrial();
load();
refreshEngine();
