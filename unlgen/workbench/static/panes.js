import { $, element, selectable, setAttributes } from "./dom.js";
import { parseDiagram } from "./parse.js";

/** Fill every pane but the inspector. */
export function showView(view, canvas) {
  showSentence(view);
  showEnglish(view);
  showGraph(view, canvas);
  showChanges(view.changes);
  $("#legend").innerHTML = view.legend;
  $("#confidence").textContent = confidence(view.graph);
  $("#pager").hidden = view.count < 2;
  $("#position").textContent = `${view.record} of ${view.count}`;
  $("#previous").disabled = view.record <= 1;
  $("#next").disabled = view.record >= view.count;

  const none = () => element("p", { class: "quiet" }, view.graph.nodes.length ? "The input is a graph already." : "");
  const parsed = view.tokens.length > 0;
  $("#parse").replaceChildren(parsed ? parseDiagram(view.tokens, view.dependencies, view.right_to_left) : none());
  $("#entries").replaceChildren(parsed ? element("div", {}, view.entries.map(entryRow)) : none());
  $("#srs").replaceChildren(
    ...view.srs.map(({ text, words }) => element("div", { "data-words": words.join(" ") }, isolated(text))),
  );
  $("#unl").replaceChildren(
    ...view.unl.map((line, index) => {
      const arc = view.arcs[index];
      return element("div", arc ? selectable(arc.select, arc.words) : {}, shaded(line));
    }),
  );
}

/** Return the confidence of a graph or an arc in words, if a model gave one. */
export const confidence = (part) => (part.confidence == null ? "" : `Confidence ${Math.round(100 * part.confidence)}%`);

/** Keep the members of a sequence in order, even if their script runs from right to left. */
function isolated(sequence) {
  return sequence.split(/([{}]|, )/).map((piece, index) => (index % 2 ? piece : element("bdi", {}, piece)));
}

/** Play down restrictions and attributes, and let a line break before them. */
export function shaded(line) {
  const pieces = line.split(/(\(\w+[<>][^()]*\)|\.@[\w-]+)/);
  return pieces.map((piece, index) => (index % 2 ? element("small", {}, element("wbr"), piece) : piece));
}

function showSentence({ graph, tokens, right_to_left }) {
  $("#sentence").dir = right_to_left ? "rtl" : "ltr";
  // Spans count code points, and JavaScript's strings do not.
  const characters = [...graph.text];
  const pieces = [];
  let shown = 0;
  tokens.forEach(({ span }, index) => {
    if (!span || span[0] < shown) return;
    const word = element("span", selectable(`word ${index + 1}`, [index + 1]), characters.slice(...span).join(""));
    pieces.push(characters.slice(shown, span[0]).join(""), word);
    shown = span[1];
  });
  $("#sentence").replaceChildren(...pieces, characters.slice(shown).join(""));
}

function showEnglish({ english: { text, problem } }) {
  $("#english").textContent = problem || text;
  $("#english").classList.toggle("faulty", !!problem);
}

function showGraph({ svg, members, arcs }, canvas) {
  canvas.show(svg);
  for (const part of canvas.frame.querySelectorAll("g[data-key]")) {
    const { key } = part.dataset;
    const known = (part.matches(".edge") ? arcs : members)[key];
    if (known) setAttributes(part, { ...selectable(known.select, known.words), "aria-label": known.text });
  }
}

function showChanges(changes) {
  $("#changes").hidden = changes === null;
  const lines = changes?.length ? changes : ["This graph is the same."];
  $("#changes ul").replaceChildren(...lines.map((line) => element("li", {}, line)));
}

function entryRow({ position, lemma, pos, functions, features }) {
  return element(
    "div",
    selectable(`word ${position}`, [position]),
    element("strong", {}, lemma),
    element("span", { class: "quiet" }, pos),
    element("span", {}, functions),
    element("div", { class: "features" }, features.map((feature) => element("span", {}, feature))),
  );
}

/** Light the words of the thing pointed at, and the nodes that stand for them. */
export function light(pointed) {
  const wordsOf = (part) => part?.dataset.words.split(" ").filter(Boolean) ?? [];
  const words = new Set(wordsOf(pointed));
  for (const part of document.querySelectorAll("[data-words]")) {
    const twin = pointed?.dataset.select && part.dataset.select === pointed.dataset.select;
    const isWord = part.matches('[data-select^="word"], g.node');
    part.classList.toggle("lit", part === pointed || twin || (isWord && wordsOf(part).some((word) => words.has(word))));
  }
  for (const pane of document.querySelectorAll(".body")) {
    if (!pane.contains(pointed)) reveal(pane.querySelector(".lit"), pane);
  }
}

/** Scroll a pane, and never the page, to a part that is out of sight. */
function reveal(part, pane) {
  if (!part) return;
  const [inner, outer] = [part.getBoundingClientRect(), pane.getBoundingClientRect()];
  const shift = (low, high) =>
    inner[low] < outer[low] || inner[high] > outer[high] ? (inner[low] + inner[high] - outer[low] - outer[high]) / 2 : 0;
  pane.scrollBy(part.matches("g") ? shift("left", "right") : 0, shift("top", "bottom"));
}
