import { byId } from "../dom.js";
import { startSaving } from "./saving.js";
import { Step } from "./step.js";

const steps = [...document.querySelectorAll(".step")].map((root) => new Step(root));
const draw = () => steps.forEach((step) => step.draw());

draw();
startSaving(draw);
byId("print").addEventListener("click", () => print());
