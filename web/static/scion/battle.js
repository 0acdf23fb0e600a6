// Keeps the battle page in step with the game.

const PAUSE = 700;
const PATIENCE = 5000;

const live = document.getElementById("live");
const connection = document.getElementById("connection");
const announcer = document.getElementById("announcer");
let { version } = document.getElementById("board").dataset;

function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const board = fresh.content.getElementById("board");
  const old = document.getElementById("board");
  version = board.dataset.version;
  if (board.innerHTML === old.innerHTML) return; // The news was not for this viewer.
  const focused = document.activeElement.id;
  old.replaceWith(board);
  document.getElementById(focused)?.focus({ preventScroll: true });
  say(announcer, document.getElementById("up-now").textContent);
}

// A screen reader would repeat a live region that is rewritten with the same words.
function say(region, words) {
  if (region.textContent !== words) region.textContent = words;
}

function report(state) {
  say(connection, state);
  connection.classList.toggle("lost", state !== "Live");
}

async function follow() {
  if (document.hidden) return setTimeout(follow, PAUSE);
  try {
    const response = await fetch(`${live.dataset.url}?version=${version}`, {
      signal: AbortSignal.timeout(PATIENCE),
    });
    // Logged out, or no longer in the room: the page itself says which.
    if (response.redirected || response.status === 404) return location.reload();
    if (response.status === 200) show(await response.text());
    if (response.status === 204) version = response.headers.get("Scion-Version");
    report(response.ok ? "Live" : "Reconnecting");
  } catch {
    report("Reconnecting");
  }
  setTimeout(follow, PAUSE);
}

follow();
