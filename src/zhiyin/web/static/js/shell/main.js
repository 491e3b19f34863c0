import { startCover } from "./cover.js";
import { startDialogs } from "./dialogs.js";
import { startHelp } from "./helplines.js";
import { startPreferences } from "./preferences.js";
import { tab } from "../storage.js";

startHelp();
startCover();
startDialogs();
startPreferences();

document.getElementById("open-menu")?.addEventListener("click", () => document.getElementById("menu").showModal());

const open = tab.get("open");
if (open) document.querySelector("[data-back]")?.setAttribute("href", `/#${open}`);
