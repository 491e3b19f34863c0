// On a narrow screen the sidebar's navigation is lent to a modal drawer.

import { byId } from "../dom.js";

const drawer = byId("drawer");

export function closeDrawer() {
  drawer.close();
}

export function startDrawer() {
  byId("open-drawer").addEventListener("click", () => {
    drawer.append(byId("navigation"));
    drawer.showModal();
  });
  drawer.addEventListener("close", () => {
    if (!drawer.open) byId("sidebar").append(byId("navigation"));
  });
  matchMedia("(min-width: 56em)").addEventListener("change", closeDrawer);
}
