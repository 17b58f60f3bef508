import { call } from "./api.js";
import { $, element } from "./dom.js";

const HELP = "Click an arc to see its rule and the rules that nearly matched, or a word to see its lexicon entry.";

/** Describe a selection: "arc 2", "word 5" or "member :01". */
export function inspect(view, selection, lang) {
  const [, kind, key] = selection.match(/^(\w+) (.*)$/s) ?? [];
  let content;
  if (kind === "arc" && view.arcs[key]) content = arcDetails(view.arcs[key]);
  if (kind === "member" && view.members[key]) content = memberDetails(view, key, lang);
  if (kind === "word") content = wordDetails(view, key, lang);
  $("#inspector").replaceChildren(...(content ?? overview(view)).flat().filter(Boolean));
}

function overview({ structure }) {
  return [quiet(HELP), titled("Structure rules that fired", structure.map((rule) => ruleCard(rule)))];
}

function arcDetails({ text, doc, rule, near }) {
  return [
    element("h3", {}, text),
    quiet(doc),
    titled("Rule", rule ? [ruleCard(rule, "chosen")] : [quiet("The input does not say.")]),
    near && titled("Nearly matched", near.length ? near.map((miss) => ruleCard(miss)) : [quiet("No other rule came near.")]),
  ];
}

function memberDetails(view, id, lang) {
  const { text, attributes } = view.members[id];
  const node = view.graph.nodes.find((each) => each.id === id);
  return [
    element("h3", {}, text),
    titled("Attributes", Object.entries(attributes).map(([name, rule]) => ruleCard(rule, "chosen", `@${name} ← `))),
    node && titled("Lexicon", [lexiconEntry(node.headword, lang, node.sense)]),
  ];
}

function wordDetails(view, position, lang) {
  const node = view.graph.nodes.find(({ id }) => view.members[id].words.includes(position));
  if (node) return memberDetails(view, node.id, lang);
  const word = view.tokens[position - 1] ?? view.entries.find((entry) => `${entry.position}` === position);
  if (!word) return undefined;
  return [
    element("h3", {}, word.form ?? word.lemma),
    quiet("This word has no node of its own."),
    titled("Lexicon", [lexiconEntry(word.lemma || word.form, lang)]),
  ];
}

/** The sense in use comes first, and the rest of the entry unfolds. */
function lexiconEntry(word, lang, sense) {
  const whole = lookUp(word, lang);
  if (!sense) return whole;
  return element("div", {}, lookUp(sense, lang), element("details", {}, element("summary", {}, "Every sense"), whole));
}

function lookUp(word, lang) {
  const text = element("div", { class: "entry" });
  const line = (content) => element("div", { class: /^\S|^ *\d+\. /.test(content) ? "heading" : "" }, content);
  call(`lookup?${new URLSearchParams({ word, lang })}`)
    .then((response) => response.text(), (error) => error.message)
    .then((entry) => text.append(...unwrapped(entry).map(line)));
  return text;
}

/** Undo the terminal's line breaks, as the pane makes its own. */
const unwrapped = (text) => text.replace(/\n {15,}/g, " ").split("\n").filter(Boolean);

function ruleCard({ id, doc, place, held, failed }, kind = "", prefix = "") {
  return element(
    "div",
    { class: `card ${kind}` },
    element("code", {}, prefix + id),
    element("p", {}, doc),
    held && element("p", { class: "held" }, held),
    failed && element("p", { class: "failed" }, failed),
    element("span", { class: "place" }, place),
  );
}

const quiet = (text) => element("p", { class: "quiet" }, text);
const titled = (title, parts) => (parts.length ? [element("h4", {}, title), ...parts] : []);
