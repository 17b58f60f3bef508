import { ask } from "./api.js";
import { $ } from "./dom.js";
import { showProblem } from "./notices.js";

export const options = $("#options");
export const input = $("#input");

export const state = {
  record: 1,
  /** What the inspector shows, such as "arc 2 6", "word 5" or "structure". */
  selection: "",
  /** The corrections made to this record's parse, in order. */
  edits: [],
  /** The record's graphs under earlier rules, the latest first, while differences are marked. */
  before: [],
  /** The server's last answer, with the `request` that it answers. */
  view: null,
};

/** It sends "view" when a new view has come, and "select" when the selection has changed. */
export const events = new EventTarget();

let drawing = false;
let outdated = false;

export function request() {
  const { lang, format, uw, layout } = Object.fromEntries(new FormData(options));
  const { record, edits, before } = state;
  const page = innerWidth > innerHeight ? "8.5x6.5in" : "6x6.5in";
  return { text: input.value, lang, format: format || null, uw, record, edits, before, page, sideways: layout === "sideways" };
}

/** Fetch and show the view. Calls that come meanwhile are served by one more fetch. */
export async function redraw() {
  outdated = true;
  if (drawing) return;
  drawing = true;
  $("main").ariaBusy = true;
  while (outdated) {
    outdated = false;
    const asked = request();
    const view = await ask("view", asked).catch((error) => showProblem(error.message, true));
    if (view && !outdated) accept(view, asked);
  }
  drawing = false;
  $("main").ariaBusy = false;
}

function accept(view, asked) {
  state.view = { ...view, request: { ...asked, record: view.record } };
  state.record = view.record;
  if (view.baseline !== null) state.before = [asked.before[view.baseline]];
  showProblem([view.rules_fault, view.problem].filter(Boolean).join("\n"), !!view.rules_fault);
  events.dispatchEvent(new Event("view"));
}

/** Mark what the new rules change. A save that changes nothing leaves the marks as they are. */
export function followRules() {
  const subject = ({ text, lang, format, uw, record, edits }) => JSON.stringify([text, lang, format, uw, record, edits]);
  const isCurrent = state.view && subject(state.view.request) === subject(request());
  state.before = isCurrent ? [state.view.graph, ...state.before.slice(-1)] : [];
  redraw();
}

export function select(selection) {
  state.selection = selection;
  events.dispatchEvent(new Event("select"));
}

export function correct(edits) {
  Object.assign(state, { edits, before: [] });
  redraw();
}
