// Trying an endpoint before trusting it with anything personal.

import { json } from "../api.js";
import { byId, element } from "../dom.js";
import { explain, sentences, t } from "../page.js";
import { form, readChoice } from "./form.js";

const button = byId("test");
const result = byId("test-result");
let running = null;

const detail = (text) => (text ? [element("p", { className: "fine", lang: "en" }, text)] : []);

function checkItem(check) {
  const verdict = check.passed
    ? element("span", { className: "passed" }, t("check_passed"))
    : element("span", { className: "problem" }, t("check_failed"));
  const name = element("span", {}, t(`check_${check.name}`));
  return element("li", {}, name, verdict, ...detail(check.passed ? "" : check.detail));
}

function report({ passed, error, tokens_per_s: speed, checks }) {
  const words = [t(passed ? "test_passed" : "test_failed")];
  if (speed) words.push(t("test_speed", { speed: Math.max(1, Math.round(speed)) }));
  return [element("p", {}, sentences(...words)), ...detail(error), element("ul", {}, ...checks.map(checkItem))];
}

function settle(...nodes) {
  running = null;
  button.removeAttribute("aria-disabled");
  result.replaceChildren(...nodes);
}

async function test() {
  if (running || !form.reportValidity()) return;
  button.setAttribute("aria-disabled", true);
  result.replaceChildren(t("test_running"));
  const mine = json("POST", "/api/v1/setup/test", readChoice()).then(report, (error) => [
    element("p", {}, explain(error)),
    ...detail(error.message),
  ]);
  running = mine;
  const nodes = await mine;
  if (running === mine) settle(...nodes);
}

export function startTrial() {
  button.addEventListener("click", test);
  // A result holds only for the values that were tested.
  byId("endpoint").addEventListener("input", () => settle());
}
