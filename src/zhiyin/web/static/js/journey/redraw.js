// The server draws these pages. After a change they are fetched again, keeping what is open and focused.

import { ApiError, request } from "../api.js";
import { byId } from "../dom.js";

let latest = 0;

/** `fallback` is the id of what takes the focus if the control that had it is gone. */
export async function redraw(id, fallback) {
  const mine = ++latest;
  const html = await (await request("GET", location.href)).text();
  if (mine !== latest) return;
  const [old, fresh] = [byId(id), new DOMParser().parseFromString(html, "text/html").getElementById(id)];
  if (!fresh) throw new ApiError("network");
  const focused = old.contains(document.activeElement) ? document.activeElement.id : null;
  const opened = [...old.querySelectorAll("details[open]")].map((details) => details.id);
  const editing = [...old.querySelectorAll(".editing")];
  old.replaceWith(fresh);
  for (const each of opened) byId(each)?.setAttribute("open", "");
  // Words half written in one place outlive a change made in another.
  for (const item of editing) byId(item.id)?.replaceWith(item);
  if (focused !== null) (byId(focused) ?? byId(fallback))?.focus({ preventScroll: true });
}
