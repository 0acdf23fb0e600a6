// The names that are offered while a power is in the input. Each adds or removes itself.

import { fill, input } from "./entry.js";

const targets = document.getElementById("targets");
const start = `${document.getElementById("play").dataset.power} `;

function read() {
  const [power, names = ""] = input.value.split("=");
  return [power.trimEnd(), names.split(",").map((one) => one.trim()).filter(Boolean)];
}

export function showTargets() {
  targets.hidden = !input.value.startsWith(start) || !targets.childElementCount;
  const [, names] = read();
  for (const one of targets.querySelectorAll("button")) one.ariaPressed = names.includes(one.dataset.target);
}

targets.addEventListener("click", ({ target }) => {
  const name = target.dataset.target;
  if (!name) return;
  const [power, names] = read();
  const chosen = names.includes(name) ? names.filter((one) => one !== name) : [...names, name];
  fill(`${power}=${chosen.join(", ")}`);
  if (!matchMedia("(pointer: coarse)").matches) input.focus();
});
input.addEventListener("change", showTargets);
