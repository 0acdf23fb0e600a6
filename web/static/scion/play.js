// The play page. Its buttons only type commands: the game decides what they do.

import { draft, input, onEntry } from "./entry.js";
import { connect } from "./live.js";
import { addFromGame, addNotice, addTyped, columns } from "./story.js";

const CUT_OFF = "The game cannot be reached.";
const UNANSWERED = "The game did not answer your last line, which may have been lost.";
const SENT_AWAY = 'You have quit, or are playing in another tab or client. "Connect again" plays here.';

const play = document.getElementById("play");
const reconnect = document.getElementById("reconnect");
const [hint, alone] = document.getElementById("pool").children;
let width;
let unanswered = false;

const game = connect({
  beforeLogin() {
    width = undefined;
    tellWidth();
  },
  // On a phone, focus in the input would bring up the keyboard.
  home: matchMedia("(pointer: coarse)").matches ? document.getElementById("story") : input,
  hello(silence) {
    tellWidth();
    game.send("scion_play", [silence]);
  },
  onText(html, details) {
    unanswered = false;
    addFromGame(html, details);
  },
  onPart: (id) => id === "pad" && unpick(),
  onState(state) {
    reconnect.hidden = state !== "Disconnected";
    if (state !== "Live") width = undefined;
    if (state === "Reconnecting" && unanswered) addNotice(UNANSWERED);
    unanswered = false;
    if (state === "Disconnected") {
      addNotice(SENT_AWAY);
      game.show("orders", "");
      game.show("board", "");
    }
  },
});

function tellWidth() {
  if (width !== columns() && game.send("client_options", [], { screenwidth: columns() })) {
    width = columns();
  }
}

function type(line) {
  const sent = game.isIn() && game.send("text", [line]);
  sent ? addTyped(line) : addNotice(`That was not sent. ${reconnect.hidden ? CUT_OFF : SENT_AWAY}`);
  unanswered ||= sent;
  if (play.querySelector(".views [value=story]").offsetParent) view("story");
  return sent;
}

// On a narrow screen, one of the three is shown at a time.
function view(name) {
  play.dataset.view = name;
  for (const tab of play.querySelectorAll(".views button")) tab.ariaPressed = tab.value === name;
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
  if (document.activeElement === alone) input.focus();
  [hint.hidden, alone.hidden] = [false, true];
}

play.addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("button");
  // The second half of a double click would pay twice, or land on the button that came next.
  if (!button || (clicks > 1 && button.dataset.type)) return;
  if (button.dataset.type) type(button.dataset.type);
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
