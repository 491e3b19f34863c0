// Sends a form as JSON to the route in its data-send, and says what came of it.

import { request } from "../api.js";
import { byId } from "../dom.js";
import { explain } from "../page.js";

export const words = JSON.parse(byId("account-words").textContent);
const FIELD_AT_FAULT = {
  name_taken: "#name",
  bad_name: "#name",
  bad_invitation: "#invitation",
  password_length: "[autocomplete=new-password]",
  password_weak: "[autocomplete=new-password]",
  wrong_password: "[autocomplete=current-password]",
};

function values(form) {
  const body = {};
  for (const field of form.querySelectorAll("[name]:enabled")) {
    const [outer, inner] = field.name.split(".");
    const [into, key] = inner ? [(body[outer] ??= {}), inner] : [body, outer];
    if (field.type === "checkbox" && field.hasAttribute("value")) {
      into[key] = [...(into[key] ?? []), ...(field.checked ? [field.value] : [])];
    } else if (field.type === "checkbox") into[key] = field.checked;
    else if (field.type === "radio" ? field.checked : field.value || field.type !== "select-one") into[key] = field.value;
  }
  return body;
}

/** Resolves to the answer, or to null after showing why there is none. */
export async function send(form) {
  const [method, path] = form.dataset.send.split(" ");
  const [button, problem] = [form.querySelector(".finish button"), form.querySelector(".finish .problem")];
  if (button.hasAttribute("aria-disabled")) return null;
  button.setAttribute("aria-disabled", "true");
  problem.textContent = form.querySelector(".done").textContent = "";
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  try {
    const response = await request(method, `/api/v1${path}`, method === "DELETE" ? undefined : values(form));
    return response.status === 204 ? {} : await response.json();
  } catch (error) {
    problem.textContent = words.errors[error.code] ?? explain(error);
    form.querySelector(FIELD_AT_FAULT[error.code] ?? null)?.setAttribute("aria-invalid", "true");
    return null;
  } finally {
    button.removeAttribute("aria-disabled");
  }
}

// Redraws the parts that the server fills, and leaves whatever is being typed or shown once.
export async function refresh() {
  const html = await request("GET", location.pathname + location.search).then((page) => page.text(), () => "");
  const fresh = new DOMParser().parseFromString(html, "text/html");
  for (const part of document.querySelectorAll("[data-fresh]")) {
    const replacement = fresh.getElementById(part.id);
    if (!replacement) continue;
    const focused = part.contains(document.activeElement);
    part.replaceChildren(...replacement.childNodes);
    if (focused) Object.assign(part.closest("section").querySelector("h2"), { tabIndex: -1 }).focus();
  }
}
