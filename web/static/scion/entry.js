// The input: its history, and the writing that is set aside when something else takes its place.

import { keep, kept } from "./kept.js";
import { commandsIn, isSecret } from "./lines.js";

const MOST_REMEMBERED = 50;
const DOUBLE_ENTER = 600;

const form = document.getElementById("entry");
const shelf = document.getElementById("aside");
const earlier = document.getElementById("earlier");
export const input = document.getElementById("line");

const history = kept("history") ?? [];
let place = history.length;
const aside = kept("unsent") ?? [];
// What the page last put in the input, which is not worth keeping until it is edited.
let offered = "";
let sending = [];
let saved = [...aside];
let lastEnter = -Infinity;

// `type` sends one command, and says whether it could.
export function onEntry(type) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (!text || !commandsIn(text).every((line) => type(line, true))) return;
    if (text !== history.at(-1)) history.push(text);
    place = history.length;
    keep("history", history.filter((one) => !isSecret(one)).slice(-MOST_REMEMBERED));
    fill(aside.pop());
  });
}

export function draft(text) {
  offer(text);
  input.focus();
}

// Lines that are on their way are kept too, in case the page is closed before they arrive.
export function noteSending(lines) {
  sending = lines;
  save();
}

// What was set aside last comes back first.
export function putBack(lines) {
  aside.push(...[...lines].reverse());
  input.value.trim() ? changed() : fill(aside.pop());
}

function offer(text) {
  setAside();
  fill(text, text);
}

function setAside() {
  if (input.value.trim() && input.value !== offered) aside.push(input.value);
}

export function fill(text = "", asOffered = "") {
  offered = asOffered;
  input.value = text;
  changed();
}

function changed() {
  const buttons = aside.map((text) => Object.assign(document.createElement("button"), { type: "button", textContent: text }));
  shelf.replaceChildren(...buttons);
  shelf.hidden = !aside.length;
  earlier.hidden = !place || (input.value !== "" && input.value !== history[place]);
  input.dispatchEvent(new Event("change"));
  save();
}

function save() {
  const ofOtherTabs = (kept("unsent") ?? []).filter((one) => !saved.includes(one));
  const own = input.value === offered ? [] : [input.value];
  saved = [...[...sending].reverse(), ...aside, ...own].filter((one) => one.trim() && !isSecret(one));
  keep("unsent", [...new Set([...ofOtherTabs, ...saved])]);
}

function recall(step) {
  const next = Math.max(0, Math.min(history.length, place + step));
  if (next === place) return;
  place = next;
  if (place < history.length) return offer(history[place]);
  takeBack(-1);
}

function takeBack(index) {
  const [text] = aside.splice(index, 1);
  setAside();
  fill(text);
}

// Safari ends a composition before the Enter that confirms it, which only its keyCode gives away.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

input.addEventListener("input", () => {
  lastEnter = -Infinity;
  changed();
});

input.addEventListener("keydown", (event) => {
  const { value, selectionStart, selectionEnd } = input;
  if (event.shiftKey || isComposing(event)) return;
  // The arrows still move about in a long pose, until they reach its ends.
  const short = value.length < 60 && !value.includes("\n");
  const untouched = short || value === history[place];
  if (event.key === "Enter") form.requestSubmit();
  else if (event.key === "ArrowUp" && (untouched || selectionStart === 0)) recall(-1);
  else if (event.key === "ArrowDown" && (untouched || selectionEnd === value.length)) recall(1);
  else return;
  event.preventDefault();
});

// A second Enter would send whatever the first one had brought into the input.
addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter" && !event.shiftKey && !isComposing(event);
  if (isEnter && (event.repeat || event.timeStamp - lastEnter < DOUBLE_ENTER)) {
    event.preventDefault();
    event.stopPropagation();
  }
  lastEnter = isEnter ? event.timeStamp : -Infinity;
}, { capture: true });
addEventListener("pointerdown", () => (lastEnter = -Infinity));

// Typing or pasting anywhere on the page goes to the input. Space still presses a button.
addEventListener("keydown", (event) => {
  const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if ((shortcut ? /^v$/i : /^(\S|Backspace|Dead|Process)$/u).test(event.key)) input.focus();
});

shelf.addEventListener("click", ({ target }) => {
  if (target === shelf) return;
  takeBack([...shelf.children].indexOf(target));
  input.focus();
});

earlier.addEventListener("click", () => recall(-1));

document.getElementById("break").addEventListener("click", () => {
  input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
  changed();
  input.focus();
});

// Typing may have begun before this script had loaded.
fill(input.value || aside.pop());
