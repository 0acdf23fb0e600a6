// A page's link to the game, over Evennia's websocket. It mends itself, and puts in place the
// parts of the page that the game sends.

const HEARTBEAT = 15000;
const DOUBT = 1500;
const BRIEF_PATIENCE = 4000;
// Longer than a forecast, which holds back the answer.
const PATIENCE = 12000;
const LONGEST_PAUSE = 5000;
const SENT_AWAY = 1000;

const badge = document.getElementById("connection");
let settings = badge.dataset;
let title = document.title;
let unread = 0;

// page.hello(login) subscribes, and the game answers it. A page with beforeLogin() enters the game.
export function connect(page) {
  let socket, admitted, greeted, asked, deadline, watch, retry;
  let pause = 0;

  function send(name, args = [], details = {}) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify([name, args, details]));
    return true;
  }

  function open() {
    const logIn = () => {
      page.beforeLogin?.();
      if (page.beforeLogin) send("scion_login", [settings.login]);
    };
    admitted = !page.beforeLogin;
    greeted = false;
    deadline = Date.now() + PATIENCE;
    watch = setInterval(check, DOUBT / 3);
    socket = new WebSocket(settings.url || `ws://${location.hostname}:${settings.port}`);
    socket.onopen = logIn;
    socket.onclose = (event) => drop(page.beforeLogin && event.code === SENT_AWAY);
    socket.onmessage = (event) => {
      const [name, args, details] = JSON.parse(event.data);
      if (name === "scion_login" && details.refused) return drop(true);
      admitted ||= name === "scion_login";
      // Until a host game has spoken, it may not know of the session.
      if (!admitted) return logIn();
      deadline = Infinity;
      if (!greeted) ask();
      greeted = true;
      if (name === "scion_parts" || badge.textContent === "Waiting") report("Live");
      if (name === "scion_parts") {
        pause = 0;
        Object.entries(details).forEach(([id, html]) => show(id, html));
      }
      page.onMessage?.(name, args, details);
    };
  }

  // A dead link looks like a quiet one, until the game is asked something.
  function ask(isUrgent = false) {
    asked = Date.now();
    deadline = Math.min(deadline, asked + (isUrgent ? BRIEF_PATIENCE : PATIENCE));
    page.hello(settings.login);
  }

  // It goes by the clock, since timers stand still while the device sleeps.
  function check() {
    const waited = Date.now() - asked;
    if (Date.now() > deadline) drop();
    else if (deadline < Infinity) waited > DOUBT && badge.textContent === "Live" && report("Waiting");
    else if (waited > HEARTBEAT) ask(waited > 2 * HEARTBEAT);
  }

  function drop(sentAway = false) {
    [watch, retry].forEach(clearTimeout);
    admitted = greeted = false;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close(1000);
    report("Reconnecting");
    pause = sentAway ? 2000 : Math.min(2 * pause + 250, LONGEST_PAUSE);
    retry = setTimeout(reopen, pause, sentAway);
  }

  // Asking for the page again shows whether its login still holds.
  async function reopen(sentAway = false) {
    try {
      const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE) });
      if (response.redirected) return location.reload();
      if (response.status >= 500) return drop();
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
      if (fresh.body.dataset.account !== document.body.dataset.account) return location.reload();
      settings = fresh.getElementById("connection")?.dataset ?? settings;
      fresh.querySelectorAll("[data-part]").forEach((part) => show(part.id, part.innerHTML));
    } catch {
      return drop();
    }
    // The game is up, so they quit or logged in elsewhere. Going back in would put that client out.
    sentAway ? report("Disconnected") : open();
  }

  function show(id, html) {
    const part = document.getElementById(id);
    if (!part) return;
    const focused = part.contains(document.activeElement) && document.activeElement;
    const wasOpen = part.querySelector("details[open]");
    part.innerHTML = html;
    if (wasOpen) part.querySelector("details")?.setAttribute("open", "");
    if (focused) {
      const same = [...part.querySelectorAll(focused.tagName)].find(
        (one) => one.textContent === focused.textContent,
      );
      (same ?? page.home?.())?.focus({ preventScroll: true });
    }
    page.onPart?.(id);
    retitle();
  }

  function report(state) {
    say(badge, state);
    badge.classList.toggle("lost", state !== "Live");
    page.onState?.(state);
  }

  addEventListener("offline", () => greeted && drop());
  retitle();
  open();
  return { send, ask, reopen, show, isIn: () => admitted };
}

export function retitle(plain = title, count = unread) {
  [title, unread] = [plain, count];
  const turn = document.querySelector(".yours") ? "Your turn! " : "";
  document.title = `${unread ? `(${unread}) ` : ""}${turn}${title}`;
}

// A screen reader would repeat a live region that is rewritten with the same words.
export function say(region, words) {
  if (region.textContent !== words) region.textContent = words;
}
