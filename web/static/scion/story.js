// The story: what the game sends as text, and what was typed.

import { keep, kept, onTakenAway } from "./kept.js";
import { masked } from "./lines.js";

const MOST_SHOWN = 1000;
const MOST_CHARACTERS_KEPT = 500000;
const SAVE_AFTER = 1000;
const RESULT = /^\[#(\d+)\]$/;

const story = document.getElementById("story");
const { why } = document.getElementById("play").dataset;
const below = document.getElementById("below");
const earlier = kept("story");
let following = true;
let top, shape, saving;

// How far the story goes: the game's mark on its last message, and when the game was last heard.
export const heard = earlier?.heard ?? {};

if (earlier) story.innerHTML = earlier.html;
story.querySelectorAll(".waiting").forEach((one) => one.classList.replace("waiting", "unsent"));
let latest = story.querySelector("button:not([tabindex])");

// A change of size scrolls the story too. Only a reader moves it up while its size stays the same.
story.addEventListener("scroll", () => {
  if (story.scrollHeight - story.scrollTop - story.clientHeight < 40) following = below.hidden = true;
  else if (story.scrollTop < top && shape === shapeNow()) following = false;
  top = story.scrollTop;
});
new ResizeObserver(follow).observe(story);
below.addEventListener("click", toEnd);
// The login has changed in another tab, so the story must leave this screen too.
onTakenAway("story", () => location.reload());
addEventListener("pagehide", () => saving && save());
document.addEventListener("visibilitychange", () => saving && save());

export function addFromGame(html, { type }) {
  const sent = document.createElement("template");
  sent.innerHTML = html;
  return add(type === "scion" ? "laid-out" : "prose", ...copies(sent.content));
}

export function addTyped(line) {
  toEnd();
  return add("typed waiting", masked(line));
}

export function noteHeard(mark = heard.mark) {
  Object.assign(heard, { mark, at: Date.now() });
  saveSoon();
}

export function addNotice(words) {
  add("lost", words);
}

// How many characters fit in a line.
export function columns() {
  const ruler = document.createElement("canvas").getContext("2d");
  const { fontSize, fontFamily, paddingLeft } = getComputedStyle(story);
  ruler.font = `${fontSize} ${fontFamily}`;
  const room = (story.clientWidth || innerWidth) - 2 * parseFloat(paddingLeft);
  return Math.floor(room / ruler.measureText("0").width);
}

function add(kind, ...content) {
  const entry = element("p", { className: kind }, ...content);
  story.append(entry);
  if (story.childElementCount > MOST_SHOWN) story.firstElementChild.remove();
  below.hidden = following;
  follow();
  saveSoon();
  return entry;
}

export function follow() {
  if (following) story.scrollTop = story.scrollHeight;
  [top, shape] = [story.scrollTop, shapeNow()];
}

function toEnd() {
  following = below.hidden = true;
  follow();
}

function shapeNow() {
  return `${story.clientWidth} by ${story.clientHeight}`;
}

function saveSoon() {
  saving ??= setTimeout(save, SAVE_AFTER);
}

function save() {
  saving = clearTimeout(saving);
  let html = "";
  for (const entry of [...story.querySelectorAll("p:not(.lost)")].reverse()) {
    if (html.length > MOST_CHARACTERS_KEPT) break;
    html = entry.outerHTML + html;
  }
  keep("story", { html, heard });
}

// Only words, line breaks, colours and web links are taken from the game's HTML.
function copies(parent) {
  return [...parent.childNodes].map((node) => {
    if (node.nodeName === "BR") return "\n";
    if (node.nodeName === "A" && /^https?:/.test(node.getAttribute("href"))) {
      return element("a", { href: node.href, target: "_blank", rel: "noreferrer" }, node.textContent);
    }
    if (node.nodeName !== "SPAN") return node.textContent;
    const number = node.textContent.match(RESULT)?.[1];
    if (!number) return coloured(element("span", {}, ...copies(node)), node);
    const button = element("button", { type: "button", title: `${why} ${number}` }, node.textContent);
    button.dataset.type = button.title;
    // Or the Tab key would have a whole evening's results to get through.
    if (latest) latest.tabIndex = -1;
    latest = button;
    return button;
  });
}

function coloured(span, original) {
  for (const [, background, code] of original.className.matchAll(/(bg)?color-(\d+)/g)) {
    span.style[background ? "backgroundColor" : "color"] = xterm(Number(code));
  }
  span.style.color ||= original.style.color;
  return span;
}

// The first sixteen are those of play.css. The rest are lightened, to be read on the dark page.
function xterm(code) {
  if (code < 16) return `var(--ansi-${code})`;
  if (code > 231) return `hsl(0 0% ${(code - 231) * 5}%)`;
  const cube = [36, 6, 1].map((step) => Math.floor((code - 16) / step) % 6);
  return `rgb(${cube.map((level) => (code > 16 ? 75 + 36 * level : 0)).join(" ")})`;
}

function element(tag, properties, ...content) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...content);
  return made;
}
