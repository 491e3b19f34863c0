// Choosing the summary's parts. The choice is in the address, so a reload keeps it.

import { byId } from "../dom.js";
import { explain } from "../page.js";
import { redraw } from "./redraw.js";

const form = byId("parts");

form?.addEventListener("change", () => {
  history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
  byId("problem").textContent = "";
  redraw("sheet").catch((error) => (byId("problem").textContent = explain(error)));
});
byId("print")?.addEventListener("click", () => print());
