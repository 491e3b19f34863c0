import { json } from "../api.js";
import { byId } from "../dom.js";
import { follow, showAfterwards, startAfterwards } from "./afterwards.js";
import { accepted, refuse, startAsking } from "./ask.js";
import { showReferral } from "./care.js";
import { startHistory } from "./history.js";
import { drawPlayer, offerPlayer, startPlayer } from "./player.js";
import { Session } from "./session.js";
import { allowSpeech } from "./speech.js";
import { askVoice } from "./voice.js";
import { address, show } from "./words.js";

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function backToForm(error) {
  history.replaceState(null, "", "/meditate");
  show("ask");
  refuse(error);
}

function watch(session) {
  let phase = session.phase;
  follow(session);
  session.addEventListener("change", () => {
    drawPlayer(session);
    const from = session.state?.came_from;
    for (const link of document.querySelectorAll("[data-origin], [data-back]")) {
      link.href = from ? `/#${from}` : document.querySelector("[data-back]").href;
    }
    if (phase === session.phase) return;
    phase = session.phase;
    if (phase === "ended") showAfterwards();
    if (phase === "referred") showReferral(session.state);
    if (phase === "gone") backToForm(session.error);
  });
  return session;
}

// So that the voice is fetched and loaded by the time it is wanted.
function prepareVoice(session) {
  const { language, voice } = session.state;
  if (voice && voice.state !== "failed") askVoice("POST", language).then(() => session.refresh());
}

async function begin(wish, choices, voice) {
  const session = watch(Object.assign(new Session(newId()), choices));
  allowSpeech();
  session.play(0, voice);
  show("player", byId("toggle"));
  try {
    session.take(await json("POST", "/api/v1/meditations", { id: session.id, ...wish }));
  } catch (error) {
    session.error = error;
    return session.finish("gone");
  }
  accepted();
  history.replaceState(null, "", `/meditate?id=${session.id}`);
  prepareVoice(session);
}

async function open(id) {
  const session = watch(new Session(id));
  try {
    const state = await json("GET", address(encodeURIComponent(id)));
    offerPlayer(session);
    show("player");
    session.take(state);
  } catch (error) {
    return backToForm(error.code === "bad_request" ? { code: "not_found" } : error);
  }
  prepareVoice(session);
}

startAsking(begin);
startPlayer();
startAfterwards();
startHistory();
const id = new URLSearchParams(location.search).get("id");
if (id) open(id);
else show("ask");
