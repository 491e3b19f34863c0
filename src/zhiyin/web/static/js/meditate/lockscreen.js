// The phone's lock screen and media keys. Anyone nearby can read them, so they say nothing personal.

import { t } from "../page.js";
import { w } from "./words.js";

const media = navigator.mediaSession;

export function showOnLockScreen(session) {
  if (!media) return;
  const shown = session.active && !document.documentElement.hasAttribute("data-hidden");
  if (!shown) media.metadata = null;
  else media.metadata ??= new MediaMetadata({ title: w("lock_title"), artist: `${t("name")} · ${w("ai_voice")}` });
  media.playbackState = shown ? session.phase : "none";
  const actions = { play: () => session.resume(), pause: () => session.pause(), stop: () => session.stop() };
  for (const [name, act] of Object.entries(actions)) {
    try {
      media.setActionHandler(name, session.active ? act : null);
    } catch {
      // A browser that lacks the action says so by throwing.
    }
  }
  if (shown && session.state) {
    const duration = session.state.minutes * 60;
    media.setPositionState?.({ duration, position: Math.min(session.performer.position, duration) });
  }
}
