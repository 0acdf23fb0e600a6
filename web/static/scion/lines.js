// Reading what is typed.

// The commands that take a password, also as they are cut short or mistyped.
const TAKES_A_PASSWORD = /^\s*([@&/+]*(user|new)?(p[as]*w|passo)\w*|co(n+(e\w*)?)?|cr[aet]*)[\s=/]/i;
const TAKES_PROSE = /^\s*([:;"']|[@+]?(pose|emote|emit|say|ooc|whisper|p|page|mail|desc|request|scene|as|\w+\/paste)[\s/])/i;

// Several lines are one pose or one pasted sheet, unless each is a command.
export function commandsIn(text) {
  const lines = text.split("\n");
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  if (filled.every((line) => /^\+[a-z]/i.test(line))) return filled;
  return [lines.join(text.startsWith("+") ? "%r" : "\n")];
}

// Prose may begin a line with any word. Anything else may be several commands, pasted.
export function isSecret(text) {
  return !TAKES_PROSE.test(text) && text.split(/\n|%r/).some((line) => TAKES_A_PASSWORD.test(line));
}

export const masked = (line) => (isSecret(line) ? `${line.match(/[^\s=]*/)[0]} ********` : line);
