// Check-ins as dots along a line. A day without one is left blank, and is no failure.

import { page } from "../page.js";
import { dateOf, words } from "./words.js";

const DAY_MS = 86_400_000;
const [WIDTH, MARGIN] = [320, 20];

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function drawTrend(container, moods, today, { days, rise }) {
  const ago = (day) => Math.round((dateOf(today) - dateOf(day)) / DAY_MS);
  const x = (back) => WIDTH - MARGIN - (back * (WIDTH - 2 * MARGIN)) / (days - 1);
  const y = (level) => 8 + (5 - level) * rise;
  const name = (date, form) => date.toLocaleDateString(page.language, form);
  const shown = moods.filter(({ day }) => ago(day) >= 0 && ago(day) < days);
  const points = shown.map(({ day, level }) => [x(ago(day)), y(level)]);
  const form = days > 7 ? { month: "short", day: "numeric" } : { weekday: "narrow" };
  const labels = [...Array(days).keys()]
    .filter((back) => days <= 7 || back % 7 === 0)
    .map((back) => shape("text", { x: x(back), y: y(1) + 22 }, name(new Date(dateOf(today) - back * DAY_MS), form)));
  const told = shown.map(({ day, level }) => `${name(dateOf(day), { month: "long", day: "numeric" })} ${words.levels[level - 1]}`);
  container.hidden = shown.length < 2;
  container.replaceChildren(
    shape(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${y(1) + 28}`, role: "img", "aria-label": `${words.trend} ${told.join("; ")}` },
      shape("path", { class: "middle", d: `M${MARGIN} ${y(3)}H${WIDTH - MARGIN}` }),
      shape("polyline", { points: points.join(" ") }),
      ...points.map(([cx, cy]) => shape("circle", { cx, cy, r: days > 7 ? 3 : 4 })),
      ...labels,
    ),
  );
}
