const form = document.querySelector("form");
const records = new Map(
  Array.from(document.querySelectorAll("article"), (card) => [
    card,
    { card, text: card.querySelector("h2").textContent, ...JSON.parse(card.dataset.terms) },
  ]),
);
const pictured = new Set();
let wanted;

function offer(field) {
  const counts = new Map();
  for (const record of records.values()) record[field].forEach((name) => counts.set(name, (counts.get(name) ?? 0) + 1));
  for (const name of [...counts.keys()].sort()) form[field].add(new Option(`${name} (${counts.get(name)})`, name));
  form[field].parentNode.hidden = !counts.size;
}

function search() {
  const { word, relation, rule, kind } = (wanted = Object.fromEntries(new FormData(form)));
  const find = word.trim() && wordFinder(word.trim());
  let count = 0;
  for (const record of records.values()) {
    record.found = find ? findWords(record, find) : { nodes: [], stretches: [] };
    const matches =
      (!find || record.found.nodes.length || record.found.stretches.length) &&
      (!relation || record.relation.includes(relation)) &&
      (!rule || record.rule.includes(rule)) &&
      (!kind || record[kind]);
    record.card.toggleAttribute("hidden", !matches);
    if (matches) count++;
  }
  pictured.forEach(light);
  form.querySelector("output").value = `${count.toLocaleString()} of ${records.size.toLocaleString()}`;
  document.querySelector("#nothing").hidden = count > 0;
}

function light(card) {
  const { text, found } = records.get(card);
  card.querySelector("h2").replaceChildren(...marked(text, found.stretches));
  const nodes = [...card.querySelectorAll("g.node")];
  const lit = new Set(found.nodes.map((number) => nodes[number]));
  for (const part of card.querySelectorAll("g[data-key]")) {
    const { relation, was, rules } = part.dataset;
    const isWanted = [relation, was].includes(wanted.relation) || rules?.split(" ").includes(wanted.rule);
    part.classList.toggle("lit", lit.has(part) || !!isWanted);
  }
}

/** A picture waits as the unparsed text of a noscript element until it comes near the window. */
function unfold(card) {
  if (pictured.has(card)) return;
  const figure = card.querySelector("figure");
  if (figure) {
    figure.innerHTML = figure.firstChild.textContent;
    figure.style.setProperty("--letters", records.get(card).text.length);
    Object.assign(figure, { tabIndex: 0, role: "button", ariaLabel: "Enlarge the picture, or fit it" });
  }
  pictured.add(card);
  nearby.unobserve(card);
  light(card);
}

/** Switch between fitted and full size, and keep the spot that was pressed in view. */
function enlarge(figure, x = 0) {
  const share = (x - figure.getBoundingClientRect().left) / figure.clientWidth;
  figure.classList.toggle("enlarged");
  figure.scrollLeft = share * figure.scrollWidth - figure.clientWidth / 2;
}

/** The address holds the search, so Back and a copied link bring it back. The browser's own memory is off. */
function restore() {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const field of form.querySelectorAll("[name]")) {
    field.value = saved.get(field.name) ?? "";
    if (field.selectedIndex < 0) field.value = "";
  }
  search();
}

const nearby = new IntersectionObserver(
  (sightings) => sightings.filter((each) => each.isIntersecting).forEach((each) => unfold(each.target)),
  { rootMargin: "800px" },
);

offer("relation");
offer("rule");
for (const option of [...form.kind.options].slice(1)) {
  if (![...records.values()].some((record) => record[option.value])) option.disabled = true;
}
document.querySelector(".doubt").hidden = form.querySelector("[value=doubtful]").disabled;
restore();
records.forEach(({ card }) => nearby.observe(card));
form.addEventListener("input", () => {
  search();
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(wanted).filter(([, value]) => value))}`);
  scrollTo(0, 0);
});
form.addEventListener("submit", (event) => event.preventDefault());
for (const type of ["hashchange", "pageshow"]) addEventListener(type, restore);
addEventListener("click", ({ target, clientX }) => target.closest("figure") && enlarge(target.closest("figure"), clientX));
addEventListener("keydown", (event) => {
  if (!event.target.matches("figure") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  enlarge(event.target);
});
addEventListener("beforeprint", () => document.querySelectorAll("article:not([hidden])").forEach(unfold));
