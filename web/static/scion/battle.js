// Keeps the battle page in step with the game.

const PAUSE = 700;
const PATIENCE = 5000;

const live = document.getElementById("live");
const connection = document.getElementById("connection");
const announcer = document.getElementById("announcer");

function show(html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const board = fresh.content.getElementById("board");
  const old = document.getElementById("board");
  if (board.innerHTML === old.innerHTML) {
    // Play elsewhere: leave the reader's selection and place alone.
    old.dataset.version = board.dataset.version;
    return;
  }
  const focused = document.activeElement.id;
  old.replaceWith(board);
  document.getElementById(focused)?.focus({ preventScroll: true });
  announcer.textContent = document.getElementById("up-now").textContent;
}

function report(state) {
  if (connection.textContent !== state) connection.textContent = state;
  connection.classList.toggle("lost", state !== "Live");
}

async function follow() {
  try {
    const { version } = document.getElementById("board").dataset;
    const response = await fetch(`${live.dataset.url}?version=${version}`, {
      signal: AbortSignal.timeout(PATIENCE),
    });
    // Logged out, or no longer in the room: the page itself says which.
    if (response.redirected || response.status === 404) return location.reload();
    if (response.status === 200) show(await response.text());
    report(response.ok ? "Live" : "Reconnecting");
  } catch {
    report("Reconnecting");
  }
  setTimeout(follow, PAUSE);
}

follow();
