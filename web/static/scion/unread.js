// Tells of what comes while the story is out of sight: in the title, and by a notification.

import { retitle } from "./live.js";

const LONGEST_NOTE = 200;

const ask = document.getElementById("notify");
const onTab = document.getElementById("unseen");
const title = document.title;
let unread = 0;
let note;

const isAway = () => document.hidden || !document.hasFocus();
// On a narrow screen the battle or the sheet may lie over the story.
const isCovered = () => onTab.parentElement.offsetParent && onTab.parentElement.ariaPressed !== "true";

export function noteUnread(words) {
  if (isCovered()) onTab.textContent = Number(onTab.textContent) + 1;
  if (!isAway()) return;
  retitle(title, ++unread);
  if (window.Notification?.permission !== "granted" || !canNotify) return;
  // With one tag, each takes the place of the last, and only the first makes a sound.
  note = new Notification(title, { body: words.slice(0, LONGEST_NOTE), tag: "scion" });
  note.onclick = () => focus();
}

export function noteSeen() {
  if (!isCovered()) onTab.textContent = "";
  if (document.hidden) return;
  retitle(title, (unread = 0));
  note?.close();
}

// A phone's browser refuses to make one from a page.
const canNotify = !matchMedia("(pointer: coarse)").matches;
ask.hidden = !canNotify || window.Notification?.permission !== "default";
ask.addEventListener("click", async () => (ask.hidden = (await Notification.requestPermission()) !== "default"));
addEventListener("focus", noteSeen);
document.addEventListener("visibilitychange", noteSeen);
