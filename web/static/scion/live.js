// A page's link to the game, over Evennia's websocket. It mends itself, and puts in place the
// parts of the page that the game sends.

const HEARTBEAT = 15000;
const PATIENCE = 10000;
const LONGEST_PAUSE = 5000;
const SENT_AWAY = 1000;

const badge = document.getElementById("connection");
let settings = badge.dataset;
let title = document.title;

// page.hello(secondsOfSilence) subscribes. A page with beforeLogin() enters the game.
export function connect(page) {
  let socket, admitted, heard, heartbeat, deadline, retry;
  let pause = 0;

  function send(name, args = [], details = {}) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify([name, args, details]));
    return true;
  }

  function open() {
    const address = settings.url || `ws://${location.hostname}:${settings.port}`;
    const silentSince = heard;
    const hello = () => {
      page.hello(silentSince && (Date.now() - silentSince) / 1000, settings.login);
      expectAnswer();
    };
    const logIn = () => {
      page.beforeLogin?.();
      if (page.beforeLogin) send("scion_login", [settings.login]);
    };
    admitted = !page.beforeLogin;
    socket = new WebSocket(address);
    expectAnswer();
    socket.onopen = logIn;
    socket.onclose = (event) => drop(page.beforeLogin && event.code === SENT_AWAY);
    socket.onmessage = (event) => {
      const [name, args, details] = JSON.parse(event.data);
      if (name === "scion_login" && details.refused) return drop(true);
      admitted ||= name === "scion_login";
      // Until a host game has spoken, it may not know of the session.
      if (!admitted) return logIn();
      heard = Date.now();
      clearTimeout(deadline);
      if (!heartbeat) {
        heartbeat = setInterval(hello, HEARTBEAT);
        hello();
      }
      if (name === "text") page.onText?.(args[0], details);
      if (name === "scion_parts") {
        pause = 0;
        report("Live");
        Object.entries(details).forEach(([id, html]) => show(id, html));
      }
    };
  }

  function expectAnswer() {
    clearTimeout(deadline);
    deadline = setTimeout(drop, PATIENCE);
  }

  function drop(sentAway = false) {
    [heartbeat, deadline, retry].forEach(clearTimeout);
    heartbeat = undefined;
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
    part.innerHTML = html;
    if (focused) {
      const same = [...part.querySelectorAll(focused.tagName)].find(
        (one) => one.textContent === focused.textContent,
      );
      (same ?? page.home)?.focus({ preventScroll: true });
    }
    page.onPart?.(id);
    retitle();
  }

  function report(state) {
    say(badge, state);
    badge.classList.toggle("lost", state !== "Live");
    page.onState?.(state);
  }

  addEventListener("offline", () => heartbeat && drop());
  retitle();
  open();
  return { send, reopen, show, isIn: () => admitted };
}

export function retitle(plain = title) {
  title = plain;
  document.title = document.querySelector(".yours") ? `Your turn! ${title}` : title;
}

// A screen reader would repeat a live region that is rewritten with the same words.
export function say(region, words) {
  if (region.textContent !== words) region.textContent = words;
}
