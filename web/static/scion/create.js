// Sends the sheet's forms without leaving the page, and keeps what is typed and not yet saved.
// The page works without this. It knows no rule: the game answers each click with the whole page.

import { forget, keep, kept } from "./kept.js";

const NOT_SENT = "The game could not be reached, so that was not saved. Try it again.";
const PATIENCE = 20000;

const builder = document.getElementById("builder");
const byId = (id) => document.getElementById(id);
const draftKey = (field) => `sheet/${builder.dataset.who}/${field.id}/unsent`;
const draftOf = (field) => kept(draftKey(field)) ?? null;
const fieldsOf = (part) => part.querySelectorAll("input[id], select[id], textarea[id]");
const valueOf = (field) => (field.type === "checkbox" ? field.checked : field.value);

// One request at a time, so that quick clicks on a slow link are saved in their order.
let queue = Promise.resolve();
let waiting = 0;

function enqueue(request) {
  builder.ariaBusy = ++waiting > 0;
  queue = queue
    .then(request)
    .catch(() => complain(NOT_SENT))
    .finally(() => (builder.ariaBusy = --waiting > 0));
}

function send(form, button, onlySummary = false) {
  const address = button?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = new FormData(form, button);
  const sent = [...fieldsOf(form)].map((field) => [field, valueOf(field)]);
  enqueue(async () => {
    const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
    // What is saved is answered with a redirect, and what is refused with the page itself.
    const page = await pageOf(response);
    for (const [field, value] of response.redirected && page ? sent : []) {
      if (draftOf(field) === value) forget(draftKey(field));
      form.elements[`was-${field.name}`]?.setAttribute("value", value);
    }
    const movedOn = response.redirected && !new URL(response.url).searchParams.has("stage");
    if (!page || movedOn) location.assign(response.url);
    else show(page, onlySummary);
  });
}

// No sheet comes back if they have been logged out.
async function pageOf(response) {
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return page.getElementById("builder");
}

function show(page, onlySummary = false) {
  const focused = document.activeElement;
  const near = focused.closest("details")?.id;
  const opened = [...builder.querySelectorAll("details[open]")].map((one) => one.id);
  if (onlySummary) {
    for (const id of ["summary", "tabs"]) byId(id).innerHTML = page.querySelector(`#${id}`).innerHTML;
  } else {
    builder.replaceChildren(...page.children);
    for (const details of opened.map(byId)) if (details) details.open = true;
    prepare();
    const next = byId("buy") ?? byId(focused.id) ?? byId(near)?.querySelector("summary");
    (next ?? byId("main")).focus({ preventScroll: true });
  }
  byId("spoken").textContent = byId("problem").textContent || byId("summary").innerText;
}

function complain(words) {
  byId("problem").hidden = false;
  byId("problem").textContent = byId("spoken").textContent = words;
}

// Puts back what was typed, and makes each row of dots one stop for the Tab key.
function prepare() {
  for (const field of fieldsOf(builder)) {
    const draft = draftOf(field);
    if (draft === null) continue;
    if (field.type === "checkbox") field.checked = draft;
    else field.value = draft;
    if (field.type !== "checkbox" && draft) field.closest("details")?.setAttribute("open", "");
  }
  for (const row of builder.querySelectorAll(".pips:has(button)")) {
    const stop = row.querySelector("[aria-pressed=true]") ?? row.firstElementChild;
    for (const pip of row.children) pip.tabIndex = pip === stop ? 0 : -1;
  }
}

builder.addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  event.preventDefault();
  send(event.target, event.submitter);
});

builder.addEventListener("input", ({ target }) => keep(draftKey(target), valueOf(target)));

builder.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-autosave]")) send(target.form, null, true);
});

builder.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  // The second half of a double click would empty the dot again, or take the next power.
  if (event.detail > 1 && event.target.closest("button")) return event.preventDefault();
  if (!link || !(waiting || link.matches("[data-in-place]"))) return;
  event.preventDefault();
  enqueue(async () => {
    const page = link.matches("[data-in-place]") && (await pageOf(await fetch(link.href)));
    page ? show(page) : location.assign(link.href);
  });
});

builder.addEventListener("keydown", (event) => {
  const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (side && event.target.matches(".pip")) event.target[side]?.focus();
});

prepare();
// What was typed just before a reload has not been saved yet.
for (const form of builder.querySelectorAll("[data-autosave]")) {
  if ([...fieldsOf(form)].some((field) => draftOf(field) !== null)) send(form, null, true);
}
