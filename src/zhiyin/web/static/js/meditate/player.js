// The player's view of a session.

import { byId, element, setText } from "../dom.js";
import { languageTag, t } from "../page.js";
import { tab } from "../storage.js";
import { drawNotes } from "./care.js";
import { showOnLockScreen } from "./lockscreen.js";
import { allowSpeech } from "./speech.js";
import { VoiceNotice } from "./voice.js";
import { chosen, problem, w } from "./words.js";

const FRAME_MS = 200;
const ready = byId("ready");
let session = null;
const notice = new VoiceNotice("player-voice", () => session.refresh());

// Where they were before the page was reloaded.
function place() {
  const kept = tab.get("meditating");
  return kept?.id === session.id ? kept : { position: 0 };
}

function clock(seconds) {
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function drawLine() {
  const spoken = session.active && session.performer.line;
  const waiting = session.active ? "starting" : place().position ? "carry_on" : "ready";
  const text = spoken || w(waiting);
  const line = byId("line");
  if (line.textContent === text) return;
  line.lang = spoken ? languageTag(session.state.language) : document.documentElement.lang;
  line.replaceChildren(element("span", {}, text));
}

function drawTime() {
  const position = session.active ? session.performer.position : place().position;
  const length = session.state?.minutes * 60;
  const left = length ? w("left", { time: clock(length - position) }) : "";
  setText(byId("left"), session.phase === "paused" ? `${w("paused")} · ${left}` : left);
  byId("arc").setAttribute("stroke-dasharray", `${Math.min(position / length || 0, 1).toFixed(3)} 1`);
  drawLine();
}

function drawRoles(state) {
  const roles = [...byId("roles").children];
  const at = Math.max(roles.findIndex((role) => role.dataset.step === state?.status), 0);
  byId("roles").classList.toggle("over", !state || state.finished);
  roles.forEach((role, index) => {
    role.classList.toggle("done", index < at);
    if (index === at) role.setAttribute("aria-current", "step");
    else role.removeAttribute("aria-current");
  });
}

function drawScript({ lines, language }) {
  const script = byId("script");
  script.lang = languageTag(language);
  if (script.textContent !== lines.join("")) script.replaceChildren(...lines.map((line) => element("p", {}, line)));
}

export function drawPlayer(current) {
  session = current;
  const { state, phase, silent } = session;
  showOnLockScreen(session);
  if (state?.referral) return;
  const voiced = !silent && session.performer?.kind !== "reader";
  byId("player").dataset.state = phase;
  byId("toggle").setAttribute("aria-label", w({ playing: "pause", paused: "resume" }[phase] ?? "play"));
  byId("silent").setAttribute("aria-pressed", silent);
  // A screen reader would talk over a voice, so it is given the lines only in silence.
  byId("line").setAttribute("aria-live", session.active && !session.speaks ? "polite" : "off");
  setText(byId("trouble"), !session.error ? "" : session.error.code === "network" ? w("reconnecting") : problem(session.error));
  setText(byId("label"), [state?.label ?? t("name"), ...(voiced && state?.voice.state === "ready" ? [w("ai_voice")] : [])].join(" · "));
  // While a model is writing, the practice has not been chosen.
  setText(byId("title"), state && (state.finished || state.status === "generating") ? state.title : "");
  drawRoles(state);
  drawTime();
  byId("beside").classList.toggle("unseen", !state);
  if (!state) return notice.draw();
  notice.draw(state.language, state.voice, silent ? null : phase === "ready" ? state.voice.state : session.why);
  byId("own-voice").hidden = silent || voiced || state.voice.state !== "ready";
  byId("keep").hidden = state.voice.state !== "ready";
  drawScript(state);
  drawNotes(state);
  if (session.active) keepPlace();
  else if (phase !== "ready") tab.set("meditating", null);
}

function keepPlace() {
  const { id, sound, before } = session;
  tab.set("meditating", { id, sound, before, position: session.performer.position });
}

export function offerPlayer(current) {
  session = current;
  const { sound = "none", before = "" } = place();
  ready.elements.sound.value = session.sound = sound;
  ready.elements.before.value = before;
}

function toggle() {
  if (session.phase === "playing") return session.pause();
  if (session.phase === "paused") return session.resume();
  allowSpeech();
  session.before = chosen(ready, "before");
  session.play(place().position, session.state.voice.state);
}

export function startPlayer() {
  byId("toggle").addEventListener("click", toggle);
  byId("stop").addEventListener("click", () => session.stop());
  byId("silent").addEventListener("click", () => {
    allowSpeech();
    session.setSilent(!session.silent);
  });
  byId("own-voice").addEventListener("click", () => {
    session.tryOwnVoice();
    byId("toggle").focus();
  });
  ready.addEventListener("change", () => (session.sound = ready.elements.sound.value));
  setInterval(() => session?.phase === "playing" && drawTime(), FRAME_MS);
  document.addEventListener("visibilitychange", () => session?.refresh());
  addEventListener("pagehide", () => session?.pause());

  // Hiding the screen hides the sound too, and nobody should have to phone for help over a voice.
  const hush = new MutationObserver(() => {
    if (document.documentElement.hasAttribute("data-hidden") || byId("help-dialog").open) session?.pause();
    if (session) showOnLockScreen(session);
  });
  hush.observe(document.documentElement, { attributeFilter: ["data-hidden"] });
  hush.observe(byId("help-dialog"), { attributeFilter: ["open"] });
}
