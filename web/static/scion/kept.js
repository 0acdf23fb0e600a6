// What the play page keeps in the browser. Every page loads this, so that a logout takes the story
// away, and another account's login all the rest.

const PREFIX = "scion/";
const { account } = document.body.dataset;
const keyOf = (name) => `${PREFIX}${account}/${name}`;

// Storage can be forbidden, or full.
function attempt(step) {
  try {
    return step();
  } catch {
    return undefined;
  }
}

export const kept = (name) => attempt(() => JSON.parse(localStorage.getItem(keyOf(name))));
export const keep = (name, value) => attempt(() => localStorage.setItem(keyOf(name), JSON.stringify(value)));

export function onTakenAway(name, listener) {
  addEventListener("storage", ({ key, newValue }) => key === keyOf(name) && !newValue && listener());
}

attempt(() => {
  for (const key of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
    const stays = account ? key.startsWith(keyOf("")) : key.endsWith("/unsent");
    if (!stays) localStorage.removeItem(key);
  }
});
