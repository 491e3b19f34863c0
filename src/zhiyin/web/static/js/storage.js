// Browser storage can be full or forbidden. Values then last until the page is left.

function area(name) {
  const unsaved = new Map();
  return {
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key);
      try {
        return JSON.parse(window[name].getItem(`zhiyin.${key}`));
      } catch {
        return null;
      }
    },
    clear() {
      unsaved.clear();
      try {
        window[name].clear();
      } catch {
        // Storage is forbidden, so it holds nothing.
      }
    },
    set(key, value) {
      try {
        if (value) window[name].setItem(`zhiyin.${key}`, JSON.stringify(value));
        else window[name].removeItem(`zhiyin.${key}`);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value || null);
      }
    },
  };
}

// A person's words may go in `tab`, which ends with the tab, and never in `device`.
export const tab = area("sessionStorage");
export const device = area("localStorage");

export function setCookie(name, value) {
  const year = 365 * 24 * 60 * 60;
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${year}; samesite=lax`;
}
