// The play page. Its buttons only type commands: the game decides what they do.

import { draft, input, noteSending, onEntry, putBack } from "./entry.js";
import { connect } from "./live.js";
import { addFromGame, addNotice, addTyped, columns, follow, heard, noteHeard } from "./story.js";
import { showTargets } from "./targets.js";
import { noteSeen, noteUnread } from "./unread.js";

const CUT_OFF = "The game cannot be reached.";
const UNANSWERED = "The game did not answer your last line, which may have been lost.";
const PUT_BACK = "What you wrote is below, to send again if it does not show here.";
const SENT_AWAY = 'You have quit, or are playing in another tab or client. "Connect again" plays here.';

const play = document.getElementById("play");
const reconnect = document.getElementById("reconnect");
const [hint, alone] = document.getElementById("pool").children;
let width;
let caughtUp = false;
// How many lines have been sent, and those for which the game has not yet given a receipt.
let count = 0;
let sending = [];

const game = connect({
  beforeLogin() {
    width = undefined;
    caughtUp = false;
    tellWidth();
  },
  home,
  hello() {
    tellWidth();
    game.send("scion_play", [heard.at && (Date.now() - heard.at) / 1000, heard.mark, count]);
  },
  onMessage(name, [html], details) {
    if (name === "text") noteUnread(addFromGame(html, details).textContent);
    if (name === "scion_receipt") {
      caughtUp = true;
      settle(details.lines);
    }
    if (caughtUp) noteHeard(details.mark);
  },
  onPart(id) {
    if (id === "pad") unpick();
    showTargets();
    follow();
  },
  onState(state) {
    reconnect.hidden = state !== "Disconnected";
    if (state === "Reconnecting") giveUp();
    if (state === "Disconnected") {
      addNotice(SENT_AWAY);
      game.show("orders", "");
      game.show("board", "");
    }
  },
});

// Where the focus rests. In the input it would raise a phone's keyboard, or let Enter send a draft.
function home() {
  return input.value || matchMedia("(pointer: coarse)").matches ? document.getElementById("story") : input;
}

function tellWidth() {
  if (width !== columns() && game.send("client_options", [], { screenwidth: columns() })) {
    width = columns();
  }
}

function type(line, isWritten = false) {
  if (play.querySelector(".views [value=story]").offsetParent) view("story");
  // The first answer shows at once that the link is alive. The second follows the last line sent.
  if (game.isIn() && !sending.length) game.ask(true);
  if (!(game.isIn() && game.send("text", [line]))) {
    addNotice(`That was not sent. ${reconnect.hidden ? CUT_OFF : SENT_AWAY}`);
    return false;
  }
  const number = ++count;
  sending.push({ number, line, isWritten, echo: addTyped(line) });
  // A line that ends the session gets no receipt.
  settle(/^@?quit\b/i.test(line) ? number : 0);
  queueMicrotask(() => number === count && game.ask());
  return true;
}

// The lines up to this number have arrived.
function settle(number) {
  if (!sending.length) return;
  for (const one of sending) one.echo.classList.toggle("waiting", one.number > number);
  sending = sending.filter((one) => one.number > number);
  noteSending(written());
}

function written() {
  return sending.filter((one) => one.isWritten).map((one) => one.line);
}

// Nothing is sent again unasked, since it may be only the receipt that was lost.
function giveUp() {
  if (!sending.length) return;
  const lines = written();
  sending.forEach((one) => one.echo.classList.add("unsent"));
  settle(count);
  if (lines.length) putBack(lines);
  addNotice(lines.length ? `${UNANSWERED} ${PUT_BACK}` : UNANSWERED);
}

// On a narrow screen, one of the three is shown at a time.
function view(name) {
  play.dataset.view = name;
  for (const tab of play.querySelectorAll(".views button")) tab.ariaPressed = tab.value === name;
  noteSeen();
}

function pick(button) {
  const pressed = button.ariaPressed === "true";
  for (const other of play.querySelectorAll(`[data-pick=${button.dataset.pick}]`)) {
    other.ariaPressed = other === button && !pressed;
  }
  const traits = [...play.querySelectorAll("[data-pick][aria-pressed=true]")].map((one) => one.value);
  const line = `${play.dataset.roll} ${traits.join(" + ")}`;
  if (traits.length > 1) type(line);
  if (traits.length !== 1) return unpick();
  alone.dataset.type = alone.textContent = line;
  [hint.hidden, alone.hidden] = [true, false];
}

function unpick() {
  for (const button of play.querySelectorAll("[data-pick]")) button.ariaPressed = false;
  if (document.activeElement === alone) home().focus();
  [hint.hidden, alone.hidden] = [false, true];
}

function press(button) {
  const line = button.dataset.type;
  if (!sending.some((one) => one.line === line)) type(line);
  // Or the next Enter would press it again.
  home().focus({ preventScroll: true });
}

play.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  // The second half of a double click would pay twice, or send whatever came next.
  if (event.detail > 1 && (button.dataset.type || button.type === "submit")) return event.preventDefault();
  if (button.dataset.type) press(button);
  if (button.dataset.draft) draft(button.dataset.draft);
  if (button.dataset.pick) pick(button);
  if (button.matches(".views *")) view(button.value);
  if (button === alone) unpick();
  if (button === reconnect) {
    reconnect.hidden = true;
    game.reopen();
  }
});

onEntry(type);
addEventListener("resize", tellWidth);
