// A classic, blocking script: modules run too late to stop a bright flash or a glimpse of a hidden page.
(() => {
  const root = document.documentElement;
  const read = (area, key) => {
    try {
      return JSON.parse(window[area].getItem(key));
    } catch {
      return null;
    }
  };

  const chosen = read("localStorage", "zhiyin.theme");
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = chosen === "light" || chosen === "dark" ? chosen : system;

  // Installed as a calendar, it has a calendar's name and icon, and opens as one.
  const covered = location.search === "?covered";
  if (covered || read("localStorage", "zhiyin.discreet")) {
    document.querySelector("link[rel=manifest]").href += "&look=calendar";
    document.querySelector("link[rel=apple-touch-icon]").href = "/static/icons/calendar-192.png";
  }
  if (covered) history.replaceState(null, "", location.pathname + location.hash);

  if (covered || read("sessionStorage", "zhiyin.hidden")) {
    root.dataset.hidden = "";
    document.title = document.currentScript.dataset.coverTitle;
    document.querySelector("link[rel=icon]").href = "/static/calendar.svg";
  }

  // One person's drafts and unsent messages must not pass to the next who signs in on this tab.
  const { whose } = document.currentScript.dataset;
  const before = read("sessionStorage", "zhiyin.whose");
  if (whose && whose !== before) {
    try {
      for (const key of before ? Object.keys(sessionStorage) : []) {
        if (key !== "zhiyin.hidden") sessionStorage.removeItem(key);
      }
      sessionStorage.setItem("zhiyin.whose", JSON.stringify(whose));
    } catch {
      // Storage is forbidden, so it holds nothing.
    }
  }
})();
