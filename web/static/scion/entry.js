// The input: history, and poses of several lines.

const form = document.getElementById("entry");
export const input = document.getElementById("line");

const history = [];
let place = 0;
let unsent = "";

// `type` sends one command, and says whether it could.
export function onEntry(type) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    if (text && commandsIn(text).every(type)) {
      remember(text);
      input.value = "";
    }
  });
}

// What was being written can be had back with the up arrow.
export function draft(text) {
  remember(input.value.trim());
  input.value = text;
  input.focus();
}

// Several lines are one pose or one pasted sheet, unless each is a command.
function commandsIn(text) {
  const lines = text.split("\n");
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  if (filled.every((line) => /^\+[a-z]/i.test(line))) return filled;
  return [lines.join(text.startsWith("+") ? "%r" : "\n")];
}

function remember(text) {
  if (text && text !== history.at(-1)) history.push(text);
  place = history.length;
}

function recall(step) {
  if (place === history.length) unsent = input.value;
  place = Math.max(0, Math.min(history.length, place + step));
  input.value = history[place] ?? unsent;
}

input.addEventListener("keydown", (event) => {
  const { value, selectionStart, selectionEnd } = input;
  if (event.shiftKey || event.isComposing) return;
  // The arrows still move about in a long pose, until they reach its ends.
  const short = value.length < 60 && !value.includes("\n");
  const untouched = short || value === history[place];
  if (event.key === "Enter") form.requestSubmit();
  else if (event.key === "ArrowUp" && (untouched || selectionStart === 0)) recall(-1);
  else if (event.key === "ArrowDown" && (untouched || selectionEnd === value.length)) recall(1);
  else return;
  event.preventDefault();
});

document.getElementById("break").addEventListener("click", () => {
  input.setRangeText("\n", input.selectionStart, input.selectionEnd, "end");
  input.focus();
});
