// Follows the newest words, unless the person has scrolled away to read something else.

import { byId } from "../dom.js";

const SLACK_PX = 48;
const scroller = byId("scroller");
let anchor = null;
let following = true;
let placedAt = 0;

// A long reply, or one with a help card, is read from its start and not from its end.
function target() {
  const end = scroller.scrollHeight - scroller.clientHeight;
  return anchor ? Math.min(end, anchor.offsetTop - SLACK_PX) : 0;
}

export function keepUp() {
  if (!following) return;
  scroller.scrollTop = target();
  placedAt = scroller.scrollTop;
}

export function follow(answer) {
  anchor = answer;
  following = true;
  keepUp();
}

scroller.addEventListener("scroll", () => {
  if (scroller.scrollTop !== placedAt) following = Math.abs(scroller.scrollTop - target()) < SLACK_PX;
});
new ResizeObserver(keepUp).observe(scroller);
addEventListener("uncovered", keepUp);
