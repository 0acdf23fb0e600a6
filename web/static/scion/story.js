// The story: what the game sends as text, and what was typed.

const MOST_KEPT = 1000;
const RESULT = /^\[#(\d+)\]$/;

const story = document.getElementById("story");
const { why } = document.getElementById("play").dataset;
let following = true;
let latest;

story.addEventListener("scroll", () => {
  if (story.clientHeight) following = story.scrollHeight - story.scrollTop - story.clientHeight < 40;
});
new ResizeObserver(follow).observe(story);

export function addFromGame(html, { type }) {
  const sent = document.createElement("template");
  sent.innerHTML = html;
  add(type === "scion" ? "laid-out" : "prose", ...copies(sent.content));
}

export function addTyped(line) {
  following = true;
  add("typed", line);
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
  if (story.childElementCount > MOST_KEPT) story.firstElementChild.remove();
  follow();
}

function follow() {
  if (following) story.scrollTop = story.scrollHeight;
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
