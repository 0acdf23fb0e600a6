// What the pages keep in the browser. Every page loads this, so that a logout takes away all but
// unsent writing, and another account's login that too.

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
export const forget = (name) => attempt(() => localStorage.removeItem(keyOf(name)));

export function onTakenAway(name, listener) {
  addEventListener("storage", ({ key, newValue }) => key === keyOf(name) && !newValue && listener());
}

attempt(() => {
  for (const key of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
    const stays = account ? key.startsWith(keyOf("")) : key.endsWith("/unsent");
    if (!stays) localStorage.removeItem(key);
  }
});
