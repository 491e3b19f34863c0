// What the server put in the page: its language, wording and helplines.

export const page = JSON.parse(document.getElementById("page-data").textContent);

export function t(key, values = {}) {
  return page.t[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function sentences(...parts) {
  return parts.join(page.language === "zh" ? "" : " ");
}

export const languageTag = (language) => (language === "zh" ? "zh-Hans" : "en");
export const languageOf = (text) => languageTag(/\p{Script=Han}/u.test(text) ? "zh" : "en");

export function day(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(page.language, { year, month: "short", day: "numeric" });
}

export function explain(error) {
  return page.t[`error_${error.code}`] ?? page.t.error_unknown;
}
