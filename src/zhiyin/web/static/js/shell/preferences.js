// Language and theme.

import { page } from "../page.js";
import { device, setCookie } from "../storage.js";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

export function tintBrowser() {
  const paper = getComputedStyle(root).getPropertyValue("--paper").trim();
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.content = paper;
}

function applyTheme() {
  const chosen = device.get("theme") ?? "system";
  const system = systemDark.matches ? "dark" : "light";
  root.dataset.theme = chosen === "system" ? system : chosen;
  for (const button of document.querySelectorAll("[data-set-theme]")) {
    button.setAttribute("aria-pressed", button.dataset.setTheme === chosen);
  }
  tintBrowser();
}

export function startPreferences() {
  applyTheme();
  systemDark.addEventListener("change", applyTheme);
  for (const button of document.querySelectorAll("[data-set-theme]")) {
    button.addEventListener("click", () => {
      device.set("theme", button.dataset.setTheme);
      applyTheme();
    });
  }
  for (const button of document.querySelectorAll("[data-language]")) {
    button.addEventListener("click", () => {
      if (button.dataset.language === page.language) return;
      setCookie("zhiyin_language", button.dataset.language);
      location.reload();
    });
  }
}
