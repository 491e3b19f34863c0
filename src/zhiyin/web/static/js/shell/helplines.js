// Help now. It draws on data already in the page, so it works when the server does not.

import { json } from "../api.js";
import { byId, element } from "../dom.js";
import { page, t } from "../page.js";
import { setCookie } from "../storage.js";
import { keepForOffline } from "./offline.js";

const NEW_TAB = { target: "_blank", rel: "noreferrer" };
let help = page.help;

export function link(how, where) {
  if (how === "web") return { href: where, ...NEW_TAB };
  if (how === "email") return { href: `mailto:${where}` };
  const digits = where.replace(/[^+*#\d]/g, "").replace("#", "%23");
  if (how === "whatsapp") return { href: `https://wa.me/${digits.replace("+", "")}`, ...NEW_TAB };
  return { href: `${how === "text" ? "sms" : "tel"}:${digits}` };
}

function lineItem({ name, number, address, hours, how }) {
  const parts = Object.entries({ name, ...(number ? { number } : { address }), hours, how: t(`help_${how}`) });
  const spans = parts.map(([part, text]) => element("span", { className: `line-${part}` }, text));
  const [tag, target] = how === "walk_in" ? ["div", {}] : ["a", link(how, number ?? address)];
  return element("li", {}, element(tag, { className: "line", ...target }, ...spans));
}

const list = (lines) => element("ul", { className: "lines" }, ...lines.map(lineItem));

function local() {
  const added = [...help.lines.filter((line) => line.local), ...help.services];
  const title = element("p", { className: "local-title" }, t("help_local"));
  return added.length ? [element("div", { className: "local" }, title, list(added))] : [];
}

function emergency(numbers) {
  const calls = numbers.map((number) =>
    element("a", { className: "button", ...link("call", number) }, `${t("help_call")} ${number}`),
  );
  const when = t(numbers.length ? "help_emergency" : "help_emergency_unknown");
  return element("div", { className: "emergency" }, element("p", {}, when), ...calls);
}

function whose() {
  if (!help.region) return t("help_region_unknown");
  return t(help.inferred ? "help_region_guessed" : "help_region", { region: help.region_name });
}

// The same markup as templates/parts/helplines.html. The emergency number stays on a phone's first screen.
export function drawHelplines(container) {
  const regional = help.lines.filter((line) => !line.local);
  container.replaceChildren(
    list(regional.slice(0, 2)),
    emergency(help.emergency_numbers),
    ...container.querySelectorAll(".open-plan"),
    list(regional.slice(2)),
    ...local(),
    element("p", { className: help.region ? "fine region" : "fine region unknown" }, whose()),
    element("a", { className: "directory", href: help.directory, ...NEW_TAB }, t("help_directory")),
  );
}

export async function refreshHelp() {
  const fresh = await json("GET", "/api/v1/help").catch(() => help);
  keepForOffline();
  // Redrawing the same lines could take a link from under a finger.
  if (fresh.region === help.region && fresh.inferred === help.inferred) return;
  help = fresh;
  document.querySelectorAll("[data-helplines]").forEach(drawHelplines);
}

export function startHelp() {
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-help]")) return;
    event.preventDefault();
    byId("help-dialog").showModal();
  });
  setCookie("zhiyin_timezone", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "");
  refreshHelp();
}
