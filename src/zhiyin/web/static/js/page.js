// What the server put in the page: its language, wording and helplines.

export const page = JSON.parse(document.getElementById("page-data").textContent);

export function t(key, values = {}) {
  return page.t[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function sentences(...parts) {
  return parts.join(page.language === "zh" ? "" : " ");
}

export function explain(error) {
  return page.t[`error_${error.code}`] ?? page.t.error_unknown;
}
