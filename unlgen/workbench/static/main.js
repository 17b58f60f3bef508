import { ask, call } from "./api.js";
import { Canvas } from "./canvas.js";
import { copy } from "./clipboard.js";
import { showCorrections } from "./correction.js";
import { $ } from "./dom.js";
import { inspect } from "./inspector.js";
import { followLink, link } from "./link.js";
import { showProblem } from "./notices.js";
import { light, showView } from "./panes.js";
import { correct, events, followRules, input, options, redraw, request, select, state } from "./state.js";

const POLL_MS = 400;

const canvas = new Canvas($("#canvas"), rememberSoon);
const settings = await ask("settings");

let rulesVersion = settings.version;
/** The sentence that was offered. It follows the language until the user changes it. */
let example = "";
let linkTimer;

function startOver(record, edits = []) {
  Object.assign(state, { record, selection: "", edits, before: [] });
  canvas.fit();
  redraw();
}

function showSelection() {
  const isOfWord = ({ dataset }) => dataset.words.split(" ").some((word) => `word ${word}` === state.selection);
  for (const part of document.querySelectorAll("[data-select]")) {
    part.classList.toggle("selected", part.dataset.select === state.selection || (part.matches(".node") && isOfWord(part)));
  }
  if (state.view) inspect(state.view, state.selection);
  rememberSoon();
}

function rememberSoon() {
  clearTimeout(linkTimer);
  linkTimer = setTimeout(() => history.replaceState(null, "", link(canvas.camera)), 200);
}

async function offerExample() {
  const offered = await ask(`example?lang=${options.lang.value}`).catch(() => "");
  if (input.value === example) input.value = example = offered;
}

async function restore() {
  const { text, camera } = followLink(settings.defaults);
  [input.value, canvas.camera] = [text ?? example, camera];
  if (text === null) await offerExample();
  redraw();
}

async function watchRules() {
  const version = await ask("version").catch(() => null);
  if (version !== rulesVersion) {
    (version && rulesVersion ? followRules : redraw)();
    rulesVersion = version;
  }
  setTimeout(watchRules, POLL_MS);
}

async function download(format) {
  const file = await (await call(`download/${format}`, request())).blob();
  const anchor = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `graph.${format}` });
  anchor.click();
  URL.revokeObjectURL(anchor.href);
}

const copyAnswer = async (path, what) => copy(await (await call(path, request())).text(), what);

function onClick(selector, action) {
  $(selector).addEventListener("click", async (event) => {
    try {
      await action(event.target);
    } catch (error) {
      showProblem(error.message);
    }
  });
}

onClick("#copy-link", () => copy(link(canvas.camera), "Link"));
onClick("#copy-case", () => copyAnswer("case", "Case"));
onClick("#copy-parse", () => copyAnswer("conllu", "CoNLL-U"));
onClick("#copy-dialog button", () => $("#copy-dialog").close());
onClick("#undo", () => correct(state.edits.slice(0, -1)));
onClick("#downloads", (button) => button.value && download(button.value));
onClick("#previous", () => startOver(Math.max(state.record - 1, 1)));
onClick("#next", () => startOver(state.record + 1));
onClick("#zoom-in", () => canvas.zoom(1));
onClick("#zoom-out", () => canvas.zoom(-1));
onClick("#zoom-fit", () => canvas.fit());
onClick("#changes button", () => {
  state.before = [];
  redraw();
});
onClick("#close-inspector", () => select(""));
onClick("main", (target) => {
  const chosen = target.closest("[data-select]");
  if (chosen) select(chosen.dataset.select);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") select("");
  if (["Enter", " "].includes(event.key) && event.target.dataset.select) {
    event.preventDefault();
    select(event.target.dataset.select);
  }
});
for (const type of ["pointerover", "focusin"]) {
  addEventListener(type, (event) => light(event.target.closest("[data-words]")));
}
input.addEventListener("input", ({ inputType = "", data, isComposing }) => {
  // Typing stays with the record, and a new text starts at its first.
  const isTyped = isComposing || data?.length === 1 || /^(delete|insertLineBreak|history)/.test(inputType);
  startOver(isTyped && inputType !== "insertFromPaste" ? state.record : 1);
});
options.addEventListener("change", async ({ target }) => {
  if (target === options.lang) await offerExample();
  const isSameParse = target === options.uw || target === options.layout;
  startOver(state.record, isSameParse ? state.edits : []);
});
addEventListener("hashchange", restore);
events.addEventListener("select", showSelection);
events.addEventListener("view", () => {
  showView(state.view, canvas);
  showCorrections();
  showSelection();
});

for (const name of settings.languages) options.lang.add(new Option(name));
for (const name of settings.formats) options.format.add(new Option(name));
$("#to-search").hidden = !settings.corpus.length;
await restore();
watchRules();
