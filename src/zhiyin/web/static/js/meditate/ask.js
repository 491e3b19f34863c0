// The form. The server judges what is in it, since it reads the words for danger before it checks the rest.

import { byId, setText } from "../dom.js";
import { languageOf, page } from "../page.js";
import { device, tab } from "../storage.js";
import { onVoices } from "./speech.js";
import { VoiceNotice, askVoice } from "./voice.js";
import { chosen, facts, problem, w } from "./words.js";

const VOICE_POLL_MS = 1_000;
const NUMBERS = ["minutes", "heart_rate", "hrv"];
const form = byId("ask");
const fields = form.elements;
const notice = new VoiceNotice("ask-voice", watchVoice);
let voiceTimer = null;

function language() {
  const text = fields.text.value;
  return /\p{L}/u.test(text) ? languageOf(text).slice(0, 2) : page.language;
}

function drawVoice() {
  const voice = facts.voices[page.language];
  notice.draw(page.language, voice, voice.state);
}

function watchVoice() {
  drawVoice();
  clearTimeout(voiceTimer);
  if (facts.voices[page.language].state !== "running") return;
  voiceTimer = setTimeout(() => askVoice("GET", page.language).then(watchVoice), VOICE_POLL_MS);
}

function number(name) {
  const { value, validity } = fields[name];
  return validity.badInput ? -1 : value === "" ? null : Number(value);
}

export function refuse(error) {
  const wrong = error.code === "out_of_range" && NUMBERS.map((name) => fields[name]).find((field) => !field.validity.valid);
  const field = wrong || (["empty", "too_long", "invalid_text"].includes(error.code) && fields.text);
  setText(byId("ask-problem"), wrong ? w(`error_${wrong.name}`, { low: wrong.min, high: wrong.max }) : problem(error));
  if (wrong) byId("more").open = true;
  if (field) field.setAttribute("aria-invalid", "true");
  (field || byId("begin")).focus();
  byId("ask-problem").scrollIntoView({ block: "nearest" });
}

function clearProblem() {
  setText(byId("ask-problem"), "");
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
}

export function accepted() {
  tab.set("meditation-draft", null);
}

export function startAsking(begin) {
  fields.text.value = tab.get("meditation-draft") ?? "";
  for (const [name, value] of Object.entries(device.get("meditation-choices") ?? {})) fields[name].value = value;
  form.addEventListener("input", ({ target }) => {
    clearProblem();
    if (target === fields.text) tab.set("meditation-draft", target.value);
    if (target.name === "span") fields.minutes.value = "";
    if (target === fields.minutes) for (const notch of fields.span) notch.checked = notch.value === target.value;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    clearProblem();
    if (!fields.text.value.trim()) return refuse({ code: "empty" });
    const [sound, preference] = [fields.sound.value, fields.preference.value];
    const minutes = number("minutes") ?? (Number(fields.span.value) || undefined);
    device.set("meditation-choices", { sound, preference });
    begin(
      { text: fields.text.value, minutes, preference, heart_rate: number("heart_rate"), hrv: number("hrv") },
      { sound, before: chosen(form, "before"), silent: event.submitter?.id === "begin-silent" },
      facts.voices[language()].state,
    );
  });
  onVoices(drawVoice);
  watchVoice();
}
