const IN_A_WORD = /[\p{L}\p{M}\p{N}]/u;

/**
 * Return a function that finds a word or phrase in a text, in any letter case, as `[start, end]` pairs.
 * It matches whole words, and `*` stands for any letters. `edges` are further places where a word may start
 * or end, such as between a Korean noun and its particle.
 */
function wordFinder(query) {
  const spell = (form) =>
    query
      .normalize(form)
      .replace(/[\\^$.+?()[\]{}|/]/g, "\\$&")
      .replace(/\*+/g, `${IN_A_WORD.source}*`)
      .replace(/['’]/g, "['’]")
      .replace(/\s+/g, "\\s+");
  const pattern = new RegExp(`${spell("NFC")}|${spell("NFD")}`, "giu");
  return (text, edges = []) => {
    if (text.search(pattern) < 0) return [];
    const isEdge = (at) => edges.includes(at) || !(IN_A_WORD.test(text[at - 1] ?? "") && IN_A_WORD.test(text[at] ?? ""));
    const found = Array.from(text.matchAll(pattern), ({ index, 0: match }) => [index, index + match.length]);
    return found.filter(([start, end]) => start < end && isEdge(start) && isEdge(end));
  };
}

/** Return the numbers of the record's nodes that a search finds, and the stretches of its sentence. */
function findWords({ text, words }, find) {
  // Spans count code points, and JavaScript's strings do not.
  const offset = /[^\0-\uffff]/u.test(text) ? (at) => [...text].slice(0, at).join("").length : (at) => at;
  const spans = words.map(([, ...span]) => span.map(offset));
  const stretches = find(text, spans.flat());
  const overlaps = ([start, end]) => stretches.some(([from, to]) => from < end && start < to);
  const nodes = [...words.keys()].filter((node) => overlaps(spans[node]) || find(words[node][0]).length);
  const inflected = nodes.map((node) => spans[node]).filter((span) => span.length && !overlaps(span));
  return { nodes, stretches: [...stretches, ...inflected].sort(([a], [b]) => a - b) };
}

/** Return a text in pieces, with some stretches of it marked. */
function marked(text, stretches) {
  const pieces = [];
  let shown = 0;
  for (const [start, end] of stretches) {
    if (start < shown) continue;
    const mark = Object.assign(document.createElement("mark"), { textContent: text.slice(start, end) });
    pieces.push(text.slice(shown, start), mark);
    shown = end;
  }
  return [...pieces, text.slice(shown)];
}
