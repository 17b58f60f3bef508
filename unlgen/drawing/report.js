const form = document.querySelector("form");
const fold = (text) => text.normalize("NFKC").toLowerCase();
const rulesOf = (part) => part.dataset.rules?.split(" ") ?? [];

const records = Array.from(document.querySelectorAll("article"), (card) => {
  const parts = [...card.querySelectorAll("g[data-key]")];
  const words = parts.map((part) => part.dataset.word ?? "");
  return {
    card,
    parts,
    text: fold([card.firstChild.textContent, ...words].join("\n")),
    relation: new Set(parts.map((part) => part.dataset.relation).filter(Boolean)),
    rule: new Set(parts.flatMap(rulesOf)),
    failed: "failed" in card.dataset,
    changed: parts.some((part) => part.dataset.change),
  };
});

function offer(field) {
  const counts = new Map();
  for (const record of records) {
    for (const name of record[field]) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  for (const name of [...counts.keys()].sort()) {
    form[field].add(new Option(`${name} (${counts.get(name)})`, name));
  }
}

function search() {
  const { relation, rule, kind } = Object.fromEntries(new FormData(form));
  const word = fold(form.word.value.trim());
  const matches = (part) =>
    part.dataset.relation === relation ||
    rulesOf(part).includes(rule) ||
    (word !== "" && fold(part.dataset.word ?? "").includes(word));

  let found = 0;
  for (const record of records) {
    const shown =
      record.text.includes(word) &&
      (!relation || record.relation.has(relation)) &&
      (!rule || record.rule.has(rule)) &&
      (!kind || record[kind]);
    record.card.hidden = !shown;
    if (!shown) continue;
    found += 1;
    for (const part of record.parts) part.classList.toggle("lit", matches(part));
  }
  form.querySelector("output").value = `${found.toLocaleString()} of ${records.length.toLocaleString()}`;
}

offer("relation");
offer("rule");
search();
form.addEventListener("input", () => {
  search();
  scrollTo(0, 0);
});
form.addEventListener("submit", (event) => event.preventDefault());
