// The settings form: filling it, keeping its parts in step, and reading the choice back.

import { byId } from "../dom.js";
import { t } from "../page.js";

const FIELDS = ["source", "provider", "url", "model", "key", "region", "mirror"];
const OTHER = "custom";

export const form = byId("setup");
export const firstRun = form.dataset.firstRun === "true";
const fields = form.elements;
let saved;

const preset = () => saved.presets.find(({ id }) => id === fields.provider.value);

function offer(select, options) {
  select.replaceChildren(...options.map(([value, name]) => new Option(name, value)));
}

function keyHint() {
  if (saved.has_key && fields.url.value.trim() === saved.choice.url) return t("key_kept");
  return preset().needs_key ? "" : t("key_optional");
}

function update() {
  const endpoint = fields.source.value === "endpoint";
  // Disabled as well as hidden, or its required fields would block saving.
  byId("endpoint").hidden = byId("endpoint").disabled = !endpoint;
  byId("consent").hidden = !endpoint;
  fields.model.required = !preset().local;
  byId("model-hint").textContent = preset().local ? t("model_optional") : "";
  byId("key-hint").textContent = keyHint();
  byId("save").textContent = t(endpoint ? "agree_and_save" : firstRun ? "save_and_talk" : "save");
  byId("save").setAttribute("aria-describedby", endpoint ? "consent" : "");
}

function applyPreset() {
  // One provider's key must never be sent to another.
  const values = { url: preset().url ?? "", model: preset().model ?? "", key: "" };
  for (const [name, value] of Object.entries(values)) {
    if (!saved.locked.includes(name)) fields[name].value = value;
  }
}

export function fillForm(setup) {
  saved = setup;
  offer(fields.provider, setup.presets.map(({ id, name }) => [id, id === OTHER ? t("provider_other") : name]));
  offer(fields.region, [["", t("region_guess")], ...setup.regions.map(({ code, name }) => [code, name])]);
  for (const name of FIELDS) fields[name].value = setup.choice[name] ?? "";
  if (fields.provider.selectedIndex < 0) fields.provider.value = OTHER;
  for (const control of form.querySelectorAll("[name]")) control.disabled = setup.locked.includes(control.name);
  byId("locked").hidden = setup.locked.length === 0;
  form.hidden = false;
  update();
}

export function readChoice() {
  return Object.fromEntries(FIELDS.map((name) => [name, fields[name].value.trim()]));
}

fields.provider.addEventListener("change", applyPreset);
form.addEventListener("input", update);
form.addEventListener("change", update);
