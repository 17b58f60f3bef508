import { ask, call } from "./api.js";
import { $, element } from "./dom.js";
import { shaded } from "./panes.js";

const UW_LANGUAGE = "en";
const HELP = "Click an arc to see its rule and the rules that nearly matched, or a word to see its lexicon entry.";

/** Describe a selection: "arc 2", "word 5", "member :01" or "structure". */
export function inspect(view, selection) {
  const [, kind, key] = selection.match(/^(\w+) ?(.*)$/s) ?? [];
  const describe = { arc: arcDetails, member: memberDetails, word: wordDetails, structure: structureDetails }[kind];
  $("#inspector").replaceChildren(element("div", {}, describe?.(view, key) ?? overview(view)));
}

function overview({ tokens }) {
  const button = element("button", { "data-select": "structure" }, "Show the structure rules that fired");
  return [quiet(HELP), tokens.length && button];
}

function structureDetails(view) {
  return [explained(view, ({ structure }) => titled("Structure rules", structure.map((rule) => ruleCard(view, rule))))];
}

function arcDetails(view, index) {
  if (!view.arcs[index]) return undefined;
  const { text, doc } = view.arcs[index];
  const rules = explained(view, ({ arcs: { [index]: { rule, near } } }) => [
    ...titled("Rule", [ruleCard(view, rule, "chosen")]),
    ...titled("Nearly matched", near.map((miss) => ruleCard(view, miss))),
  ]);
  return [element("h3", {}, text), quiet(doc), rules];
}

function memberDetails(view, id) {
  if (!view.members[id]) return undefined;
  const node = view.graph.nodes.find((each) => each.id === id);
  const attributeCard = ([name, rule]) => ruleCard(view, rule, "chosen", `@${name} ← `);
  const rules = explained(view, ({ attributes }) => {
    const own = Object.entries(attributes[id] ?? {});
    return own.length ? titled("Attributes", own.map(attributeCard)) : [];
  });
  const heading = element("h3", {}, shaded(view.members[id].text));
  return [heading, node && nodeEntry(view, node), rules];
}

function wordDetails(view, position) {
  const node = view.graph.nodes.find(({ id }) => view.members[id].words.includes(position));
  if (node) return memberDetails(view, node.id);
  const word = view.tokens[position - 1] ?? view.entries.find((entry) => `${entry.position}` === position);
  if (!word) return undefined;
  const heading = element("h3", {}, word.form ?? word.lemma);
  return [heading, quiet("This word has no node of its own."), lexiconEntry(word.lemma || word.form, view.request.lang)];
}

/** Tracing every rule takes longer than converting, so it waits until something is selected. */
function explained(view, show) {
  if (!view.tokens.length) return null;
  view.why ??= ask("explain", view.request);
  return later(view.why.then(show));
}

/** A node's headword is a translation, unless the sentence is in the language of UWs. */
function nodeEntry({ entries, request: { lang } }, { id, headword, sense }) {
  const source = lang !== UW_LANGUAGE && entries.find(({ position }) => `${position}` === id);
  return source ? lexiconEntry(source.lemma, lang, sense) : lexiconEntry(headword, UW_LANGUAGE, sense);
}

/** The sense in use comes first, and the rest of the entry unfolds. */
function lexiconEntry(word, lang, sense) {
  const whole = lookUp(word, lang);
  const folded = () => element("details", {}, element("summary", {}, `Every sense of ${word}`), whole);
  return element("div", {}, titled("Lexicon", sense ? [lookUp(sense, UW_LANGUAGE), folded()] : [whole]));
}

function lookUp(word, lang) {
  const line = (text) => {
    if (/^\S|^ *\d+\. /.test(text)) return element("div", { class: "heading" }, text);
    const [label, ...rest] = text.trim().split(/ {2,}/);
    return element("div", {}, rest.length ? [element("i", {}, label), ` ${rest.join(" ")}`] : label);
  };
  // Undo the terminal's line breaks, as the pane makes its own.
  const lines = (entry) => entry.replace(/\n {15,}/g, " ").split("\n").filter(Boolean).map(line);
  const entry = call(`lookup?${new URLSearchParams({ word, lang })}`).then((response) => response.text());
  return later(entry.then(lines), { class: "entry" });
}

/** Return an element that fills when its content arrives. */
function later(content, attributes = {}) {
  const place = element("div", attributes);
  content.then(
    (parts) => place.append(...parts),
    (error) => place.append(quiet(error.message)),
  );
  return place;
}

function ruleCard({ request: { lang } }, { id, doc, place, held, failed }, kind = "", prefix = "") {
  const source = element("details", {}, element("summary", { class: "place" }, place));
  const text = () => ask(`rule?${new URLSearchParams({ id, lang })}`).then((yaml) => [element("pre", {}, yaml)]);
  source.addEventListener("toggle", () => source.append(later(text())), { once: true });
  return element(
    "div",
    { class: `card ${kind}` },
    element("code", {}, prefix + id),
    element("p", {}, doc),
    held && element("p", { class: "held" }, held),
    failed && element("p", { class: "failed" }, failed),
    source,
  );
}

const quiet = (text) => element("p", { class: "quiet" }, text);
const titled = (title, parts) => [element("h4", {}, title), ...(parts.length ? parts : [quiet("None.")])];
