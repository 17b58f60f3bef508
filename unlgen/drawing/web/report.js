const form = document.querySelector("form");
const fold = (text) => text.normalize("NFKC").toLowerCase();
const records = Array.from(document.querySelectorAll("article"), (card) => {
  const { words, ...terms } = JSON.parse(card.dataset.terms);
  return { card, text: fold([card.firstChild.textContent, ...words].join("\n")), ...terms };
});
const pictured = new Set();
let wanted;

function offer(field) {
  const counts = new Map();
  for (const name of records.flatMap((record) => record[field])) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const name of [...counts.keys()].sort()) form[field].add(new Option(`${name} (${counts.get(name)})`, name));
}

function search() {
  wanted = { ...Object.fromEntries(new FormData(form)), word: fold(form.word.value.trim()) };
  const { word, relation, rule, kind } = wanted;
  const matches = (record) =>
    record.text.includes(word) &&
    (!relation || record.relation.includes(relation)) &&
    (!rule || record.rule.includes(rule)) &&
    (!kind || record[kind]);
  for (const record of records) record.card.toggleAttribute("hidden", !matches(record));
  pictured.forEach(light);
  const found = records.filter(({ card }) => !card.hidden).length;
  form.querySelector("output").value = `${found.toLocaleString()} of ${records.length.toLocaleString()}`;
}

function light(card) {
  for (const part of card.querySelectorAll("g[data-key]")) {
    const { word = "", relation, rules } = part.dataset;
    const isWanted = wanted.word !== "" && fold(word).includes(wanted.word);
    part.classList.toggle("lit", isWanted || relation === wanted.relation || !!rules?.split(" ").includes(wanted.rule));
  }
}

/** A picture waits as the unparsed text of a noscript element until it comes near the window. */
function unfold(card) {
  if (pictured.has(card)) return;
  const figure = card.querySelector("figure");
  figure.innerHTML = figure.firstChild.textContent;
  pictured.add(card);
  nearby.unobserve(card);
  light(card);
}

const nearby = new IntersectionObserver(
  (sightings) => sightings.filter((each) => each.isIntersecting).forEach((each) => unfold(each.target)),
  { rootMargin: "800px" },
);

offer("relation");
offer("rule");
search();
records.forEach(({ card }) => nearby.observe(card));
form.addEventListener("input", () => {
  search();
  scrollTo(0, 0);
});
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeprint", () => document.querySelectorAll("article:not([hidden])").forEach(unfold));
