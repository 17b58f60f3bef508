import { ask } from "./api.js";
import { Canvas } from "./canvas.js";
import { $, element } from "./dom.js";
import { showProblem } from "./notices.js";

const form = $("#search");
const canvas = new Canvas($("#canvas"), () => {});

/** The request that the list answers. An answer to any other has come too late. */
let current;

function request() {
  const { query, facts, exact, by } = form.elements;
  return { query: query.value, facts: facts.checked, exact: exact.checked, by: by.value };
}

async function search(asked, skip = 0) {
  current = asked;
  $("#summary").textContent = "Searching…";
  $("#more").hidden = true;
  const answer = await ask("search", { ...asked, skip }).catch((error) => error);
  if (asked !== current) return;
  if (!skip) clear();
  if (answer instanceof Error) {
    $("#summary").textContent = "Matches";
    return showProblem(answer.message);
  }
  form.query.value = answer.query;
  form.by.replaceChildren(form.by.options[0], ...answer.variables.map((name) => new Option(name)));
  form.by.value = answer.groups ? asked.by : "";
  current = request();
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(current).filter(([, value]) => value))}`);
  showProblem(answer.failed ? [`Records that failed: ${answer.failed}`, ...answer.failures].join("\n") : "");
  (answer.groups ? showGroups : showHits)(answer);
}

function clear() {
  for (const part of ["#results", "#sentence"]) $(part).replaceChildren();
  $("#reconvert").hidden = true;
  canvas.show("");
}

function showHits({ hits, more }) {
  const items = hits.map(item);
  $("#results").append(...items);
  const count = $("#results").children.length;
  $("#summary").textContent = `${more ? "The first " : ""}${count} sentence${count === 1 ? "" : "s"}`;
  $("#more").hidden = !more;
  if (count === items.length) items[0]?.click();
}

function showGroups({ columns, groups, more }) {
  const row = (tag, cells) => element("tr", {}, cells.map((cell) => element(tag, {}, cell?.toLocaleString("en"))));
  const rows = groups.map((group) => row("td", columns.map((name) => group[name])));
  $("#results").append(element("table", {}, row("th", columns), rows));
  $("#summary").textContent = `${more ? "The largest " : ""}${groups.length} group${groups.length === 1 ? "" : "s"}`;
}

function item(hit) {
  const describe = ({ words, flags }) =>
    element(
      "div",
      { class: "match" },
      Object.entries(words).map(([name, word]) => word && element("span", {}, name && element("small", {}, `${name} `), word)),
      flags.map((flag) => element("span", { class: "flag" }, flag)),
    );
  const made = element(
    "div",
    { class: "hit", tabindex: 0, role: "button" },
    element("small", {}, `${hit.file}:${hit.line}`),
    element("p", { dir: "auto" }, marked(hit)),
    hit.matches.map(describe),
  );
  made.addEventListener("click", () => open(hit, made));
  made.addEventListener("keydown", ({ key }) => key === "Enter" && open(hit, made));
  return made;
}

/** Return the sentence with its matched words marked. Spans count code points. */
function marked({ graph, spans }) {
  const letters = [...graph.text];
  const pieces = [];
  let done = 0;
  for (const [start, end] of spans) {
    if (start < done) continue;
    pieces.push(letters.slice(done, start).join(""), element("mark", {}, letters.slice(start, end).join("")));
    done = end;
  }
  return [...pieces, letters.slice(done).join("")];
}

async function open({ graph }, chosen) {
  $(".hit.selected")?.classList.remove("selected");
  chosen.classList.add("selected");
  $("#sentence").textContent = graph.text;
  const fields = new URLSearchParams({ lang: graph.lang, text: graph.text });
  Object.assign($("#reconvert"), { href: `./#${fields}`, hidden: !graph.text });
  const svg = await ask("search/picture", { ...current, graph }).catch((error) => showProblem(error.message));
  if (!chosen.matches(".selected") || !chosen.isConnected) return;
  canvas.fit();
  canvas.show(svg?.svg ?? "");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  search({ ...request(), like: event.submitter?.value === "like" });
});
form.addEventListener("change", ({ target }) => target !== form.query && form.requestSubmit());
$("#more").addEventListener("click", () => search(current, $("#results").children.length));

const { corpus } = await ask("settings");
$("#files").textContent = corpus.join(", ");
const saved = new URLSearchParams(location.hash.slice(1));
[form.query.value, form.facts.checked, form.exact.checked] = [saved.get("query"), saved.has("facts"), saved.has("exact")];
if (!corpus.length) showProblem("No corpus is open. Start the server with one: unlgen serve graphs.jsonl");
else if (saved.has("query")) search({ ...request(), by: saved.get("by") ?? "" });
