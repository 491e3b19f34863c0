import { byId } from "../dom.js";

export const words = JSON.parse(byId("today-words").textContent);

// At noon, so that no time zone moves it to another day.
export const dateOf = (day) => new Date(`${day}T12:00`);
