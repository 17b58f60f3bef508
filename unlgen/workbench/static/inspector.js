import { ask, call } from "./api.js";
import { correctionForm } from "./correction.js";
import { $, element } from "./dom.js";
import { confidence, shaded } from "./panes.js";

const UW_LANGUAGE = "en";
const HELP = "Click an arc to see its rule and the rules that nearly matched. Click a word to see its lexicon entry, or to correct its parse.";

/** Describe a selection. On a narrow screen the pane then rises over the page. */
export function inspect(view, selection) {
  const focused = $("#inspector :focus")?.name;
  const details = detailsOf(view, selection);
  $("#inspector-pane").classList.toggle("open", !!details);
  $("#inspector").replaceChildren(element("div", { "data-refocus": focused ?? "" }, details ?? overview(view)));
}

function detailsOf(view, selection) {
  const arc = view.arcs.findIndex(({ select }) => select === selection);
  const member = Object.keys(view.members).find((id) => view.members[id].select === selection);
  if (arc >= 0) return arcDetails(view, arc);
  if (member !== undefined) return memberDetails(view, member, member);
  if (selection.startsWith("word ")) return wordDetails(view, selection.slice("word ".length));
  return selection === "structure" ? structureDetails(view) : undefined;
}

function overview({ is_explicable }) {
  const button = element("button", { "data-select": "structure" }, "Show the structure rules that fired");
  return [quiet(HELP), is_explicable && button];
}

function structureDetails(view) {
  return [explained(view, ({ structure }) => titled("Structure rules", structure.map((rule) => ruleCard(view, rule))))];
}

function arcDetails(view, index) {
  const { text, doc } = view.arcs[index];
  const rules = explained(view, ({ arcs: { [index]: { rule, near } } }) => [
    ...titled("Rule", [ruleCard(view, rule, "chosen")]),
    ...titled("Nearly matched", near.map((miss) => ruleCard(view, miss))),
  ]);
  return [element("h3", {}, text), quiet(doc), quiet(confidence(view.graph.arcs[index])), rules];
}

function memberDetails(view, id, position) {
  const node = view.graph.nodes.find((each) => each.id === id);
  const attributeCard = ([name, rule]) => ruleCard(view, rule, "chosen", `@${name} ← `);
  const rules = explained(view, ({ attributes }) => {
    const own = Object.entries(attributes[id] ?? {});
    return own.length ? titled("Attributes", own.map(attributeCard)) : [];
  });
  const heading = element("h3", {}, shaded(view.members[id].text));
  return [heading, parseOf(view, position), node && nodeEntry(view, node), rules];
}

function wordDetails(view, position) {
  const node = view.graph.nodes.find(({ id }) => view.members[id].words.includes(position));
  if (node) return memberDetails(view, node.id, position);
  const [token, entry] = [view.tokens[position - 1], entryAt(view, position)];
  if (!token && !entry) return undefined;
  return [
    element("h3", {}, token?.form || entry?.lemma),
    quiet(`${entry ? `${entry.functions}. ` : ""}This word has no node of its own.`),
    parseOf(view, position),
    lexiconEntry(entry?.lemma || token.lemma || token.form, view.request.lang, entry?.pos || token?.upos),
  ];
}

const entryAt = (view, position) => view.entries.find((entry) => `${entry.position}` === position);

/** The fields are made anew after each correction, and the one in use keeps the focus. */
function parseOf(view, position) {
  if (!view.tokens[position - 1]) return null;
  const form = correctionForm(view, Number(position));
  const place = later(form.then((fields) => titled(`Parse of “${view.tokens[position - 1].form}”`, [fields])));
  const refocus = () => place.querySelector(`[name="${place.parentNode?.dataset.refocus}"]`)?.focus();
  form.then(() => setTimeout(refocus), () => {});
  return place;
}

/** Tracing every rule takes longer than converting, so it waits until something is selected. */
function explained(view, show) {
  if (!view.is_explicable) return null;
  view.why ??= ask("explain", view.request);
  return later(view.why.then(show));
}

/** A node's headword is a translation, unless the sentence is in the language of UWs. */
function nodeEntry(view, { id, headword, sense }) {
  const [entry, { lang }] = [entryAt(view, id), view.request];
  const isTranslated = entry && lang !== UW_LANGUAGE;
  return lexiconEntry(isTranslated ? entry.lemma : headword, isTranslated ? lang : UW_LANGUAGE, entry?.pos, sense);
}

/** The sense in use, or else the part of speech, comes first. The rest of the entry unfolds. */
function lexiconEntry(word, lang, pos, sense) {
  const whole = lookUp(word, lang);
  const first = sense ? lookUp(sense, UW_LANGUAGE) : pos && lookUp(word, lang, pos);
  const folded = () => element("details", {}, element("summary", {}, `Every sense of ${word}`), whole);
  return element("div", {}, titled("Lexicon", first ? [first, folded()] : [whole]));
}

function lookUp(word, lang, pos = "") {
  const line = (text) => {
    if (/^\S|^ *\d+\. /.test(text)) return element("div", { class: "heading" }, text);
    const [label, ...rest] = text.trim().split(/ {2,}/);
    return element("div", {}, rest.length ? [element("i", {}, label), ` ${rest.join(" ")}`] : label);
  };
  // Undo the terminal's line breaks, as the pane makes its own.
  const lines = (entry) => entry.replace(/\n {15,}/g, " ").split("\n").filter(Boolean).map(line);
  const entry = call(`lookup?${new URLSearchParams({ word, lang, pos })}`).then((response) => response.text());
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
