import { ask, call } from "./api.js";
import { Canvas } from "./canvas.js";
import { $ } from "./dom.js";
import { inspect } from "./inspector.js";
import { light, showView } from "./panes.js";

const POLL_MS = 400;
const STATUS_MS = 2500;

const options = $("#options");
const input = $("#input");
const canvas = new Canvas($("#canvas"), rememberSoon);
const settings = await ask("settings");

let record = 1;
let selection = "";
let view = null;
/** The graph before the rules last changed, while its differences are marked. */
let before = null;
let rulesVersion = settings.version;
/** The sentence that was offered. It follows the language until the user changes it. */
let example = "";
let drawing = false;
let outdated = false;
let statusTimer, linkTimer;

function request() {
  const { lang, format, uw, layout } = Object.fromEntries(new FormData(options));
  return { text: input.value, lang, format: format || null, uw, record, before, sideways: layout === "sideways" };
}

/** Fetch and show the view. Calls that come meanwhile are served by one more fetch. */
async function redraw() {
  outdated = true;
  if (drawing) return;
  drawing = true;
  while (outdated) {
    outdated = false;
    try {
      const asked = request();
      view = { ...(await ask("view", asked)), request: asked };
      if (!outdated) record = view.record;
      showView(view, canvas);
      select(selection);
      showProblem(view.problem);
      input.classList.toggle("notation", view.is_notation);
    } catch (error) {
      showProblem(error.message, true);
    }
  }
  drawing = false;
  rememberSoon();
}

function startOver(newRecord) {
  [record, selection, before] = [newRecord, "", null];
  canvas.fit();
  redraw();
}

function showProblem(message, stale = false) {
  $("#problem").textContent = message;
  $("#problem").hidden = !message;
  $("main").classList.toggle("stale", stale);
}

function say(message) {
  $("#status").value = message;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => ($("#status").value = ""), STATUS_MS);
}

function select(chosen) {
  selection = chosen;
  for (const part of document.querySelectorAll("[data-select]")) {
    part.classList.toggle("selected", part.dataset.select === selection);
  }
  if (view && !outdated) inspect(view, selection);
  rememberSoon();
}

function link() {
  const fields = { ...Object.fromEntries(new FormData(options)), record, select: selection, text: input.value };
  const camera = canvas.camera?.map((number) => number.toFixed(3)).join(" ");
  const query = new URLSearchParams(Object.entries({ camera, ...fields }).filter(([name, value]) => value || name === "text"));
  return new URL(`#${query}`, location).href;
}

function rememberSoon() {
  clearTimeout(linkTimer);
  linkTimer = setTimeout(() => history.replaceState(null, "", link()), 200);
}

async function offerExample() {
  const offered = await ask(`example?lang=${options.lang.value}`).catch(() => "");
  if (input.value === example) input.value = example = offered;
}

async function restore() {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const menu of options.elements) {
    const offered = [...menu.options].some((option) => option.value === saved.get(menu.name));
    menu.value = offered ? saved.get(menu.name) : (settings.defaults[menu.name] ?? menu.options[0].value);
  }
  input.value = saved.get("text") ?? example;
  if (!saved.has("text")) await offerExample();
  const camera = saved.get("camera")?.split(" ").map(Number);
  canvas.camera = camera?.length === 3 && camera.every(Number.isFinite) && camera[2] > 0 ? camera : null;
  [record, selection, before] = [Math.max(parseInt(saved.get("record")) || 1, 1), saved.get("select") ?? "", null];
  redraw();
}

async function watchRules() {
  const version = await ask("version").catch(() => null);
  if (version !== rulesVersion) {
    // After a faulty save the view is still the last good one, so the marks cover both saves.
    if (version && rulesVersion) before = view?.request.text === input.value ? view.graph : null;
    rulesVersion = version;
    redraw();
  }
  setTimeout(watchRules, POLL_MS);
}

async function copy(text, what) {
  await navigator.clipboard.writeText(text);
  say(`${what} copied`);
}

async function download(format) {
  const file = await (await call(`download/${format}`, request())).blob();
  const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `graph.${format}` });
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

function onClick(selector, action) {
  $(selector).addEventListener("click", async (event) => {
    try {
      await action(event.target);
    } catch (error) {
      showProblem(error.message);
    }
  });
}

onClick("#copy-link", () => copy(link(), "Link"));
onClick("#copy-case", async () => copy(await (await call("case", request())).text(), "Case"));
onClick("#downloads", (button) => button.value && download(button.value));
onClick("#previous", () => startOver(record - 1));
onClick("#next", () => startOver(record + 1));
onClick("#zoom-in", () => canvas.zoom(1));
onClick("#zoom-out", () => canvas.zoom(-1));
onClick("#zoom-fit", () => canvas.fit());
onClick("#changes button", () => {
  before = null;
  redraw();
});
onClick("main", (target) => {
  const chosen = target.closest("[data-select]");
  if (chosen) select(chosen.dataset.select);
});
addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") select("");
  if (key === "Enter" && target.dataset.select) select(target.dataset.select);
});
for (const type of ["pointerover", "focusin"]) {
  addEventListener(type, (event) => light(event.target.closest("[data-words]")));
}
input.addEventListener("input", () => startOver(record));
options.addEventListener("change", async ({ target }) => {
  if (target === options.lang) await offerExample();
  startOver(record);
});
addEventListener("hashchange", restore);

for (const name of settings.languages) options.lang.add(new Option(name));
for (const name of settings.formats) options.format.add(new Option(name));
await restore();
watchRules();
