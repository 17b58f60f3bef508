"""Draw a whole treebank, and time the report and the workbench in Chromium.

    python -m benchmarks.drawing en_ewt-ud-test.conllu

It needs the test extra, and chromium on PATH.
"""

import json
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median, quantiles
from urllib.request import Request, urlopen

from playwright.sync_api import sync_playwright

from benchmarks.common import command_line
from benchmarks.timing import UNLGEN
from unlgen import Converter, drawing, dumps
from unlgen.workbench.schema import ViewRequest
from unlgen.workbench.view import View

CLIENTS = 20
SENTENCES = 40

WATCH_TASKS = """
window.longest = 0;
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) longest = Math.max(longest, task.duration);
}).observe({ type: "longtask", buffered: true });
"""
# Type into a field, and wait for the frame that shows the text.
TIME_TYPING = """async ([field, text, shown]) => {
  const start = performance.now();
  const input = Object.assign(document.querySelector(field), { value: text });
  input.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (shown && document.querySelector(shown).textContent !== text);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""
FIND_FAULTS = """() => {
  const apart = (a, b) =>
    a.x + a.width <= b.x + 1 || b.x + b.width <= a.x + 1 ||
    a.y + a.height <= b.y + 1 || b.y + b.height <= a.y + 1;
  const spills = (a, b) => a.x < b.x - 1 || a.x + a.width > b.x + b.width + 1;
  const faults = { "overlapping text": [], "clipped text": [], "a label on an arrowhead": [] };
  dispatchEvent(new Event("beforeprint"));
  const cards = [...document.querySelectorAll("article")];
  cards.forEach((card) => card.remove());
  for (const card of cards) {
    document.body.append(card);
    card.style.contentVisibility = "visible";
    const all = (selector) => [...card.querySelectorAll(selector)];
    const boxes = (selector) => all(selector).map((shape) => [shape.parentNode, shape.getBBox()]);
    const labels = boxes(".node > rect, .edge > rect, .cluster > text");
    const id = card.querySelector(".id").textContent;
    if (labels.some(([p, a], i) => labels.slice(i + 1).some(([q, b]) => p !== q && !apart(a, b)))) {
      faults["overlapping text"].push(id);
    }
    if (boxes("g > text").some(([part, text]) => spills(text, part.querySelector("rect").getBBox()))) {
      faults["clipped text"].push(id);
    }
    const pills = boxes(".edge > rect");
    if (boxes("polygon").some(([, head]) => pills.some(([, pill]) => !apart(head, pill)))) {
      faults["a label on an arrowhead"].push(id);
    }
    card.remove();
  }
  return faults;
}"""


def page_clock(page):
    """Return a clock of the CPU milliseconds of a page's main thread, which load hardly affects."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    return read


def measure_report(browser, graphs, folder):
    start = time.process_time()
    [report] = drawing.save(graphs, folder / "report.html")
    seconds = time.process_time() - start
    print(
        f"drew {len(graphs):,} graphs in {seconds:.1f} s of CPU, {1000 * seconds / len(graphs):.1f} ms each"
    )

    page = browser.new_page()
    page.add_init_script(WATCH_TASKS)
    clock = page_clock(page)
    page.goto(report.as_uri(), timeout=300_000)
    page.wait_for_function("() => document.querySelector('output').value")
    painted, loaded, longest = page.evaluate(
        "[performance.getEntriesByName('first-contentful-paint')[0].startTime, performance.now(), longest]"
    )
    print(f"opening the report takes {clock():.0f} ms of the page's CPU")
    searches = [page.evaluate(TIME_TYPING, ["input", word, None]) for word in ("e*", "the", "price", "")]
    print(
        f"report of {report.stat().st_size / 1e6:.1f} MB: first paint {painted:.0f} ms, "
        f"searchable {loaded:.0f} ms, longest task {longest:.0f} ms, slowest search {max(searches):.0f} ms"
    )
    for fault, ids in page.evaluate(FIND_FAULTS).items():
        print(f"pictures with {fault}: {len(ids)}", *ids[:5])
    page.close()


def measure_workbench(browser, address, converter, sentences):
    page = browser.new_page()
    page.goto(address)
    page.wait_for_selector("#canvas svg")
    clock = page_clock(page)
    start = clock()
    times = [page.evaluate(TIME_TYPING, ["#input", sentence, "#sentence"]) for sentence in sentences]
    print(
        f"redraw of {len(times)} new 20-word sentences, from input to frame: median {median(times):.0f} ms, "
        f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f} ms"
    )
    in_page, start = (clock() - start) / len(times), time.process_time()
    for sentence in sentences:
        View(converter, ViewRequest(text=sentence)).as_json()
    in_server = 1000 * (time.process_time() - start) / len(times)
    print(f"a redraw takes {in_server:.0f} ms of CPU to convert and draw, and {in_page:.0f} ms in the page")
    page.close()


def measure_clients(address, converter, sentences):
    def ask(sentence):
        body = json.dumps({"text": sentence, "format": "lines"}).encode()
        with urlopen(
            Request(f"{address}api/convert", body, {"Content-Type": "application/json"})
        ) as response:
            return json.load(response)["output"]

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        answers = list(clients.map(ask, sentences))
    seconds = time.perf_counter() - start
    right = sum(
        answer == dumps(converter.convert_lines([s])) for s, answer in zip(sentences, answers, strict=True)
    )
    print(
        f"{CLIENTS} clients: {right} of {len(answers)} answers right, {len(answers) / seconds:.0f} a second"
    )


def main():
    parser = command_line(__doc__)
    parser.add_argument("treebank", type=Path, help="an English CoNLL-U file")
    converter = Converter()
    graphs = list(converter.convert_file(parser.parse_args().treebank))
    print(f"records that failed to convert: {sum(bool(graph.error) for graph in graphs)}")
    texts = list(dict.fromkeys(graph.text for graph in graphs))
    twenty_words = [t for t in texts if len(t.split()) == 20 and len(list(converter.convert_text(t))) == 1]

    drawing.svg(graphs[0])  # loads the fonts, as the server does when it starts

    command = [*UNLGEN, "serve", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"]) as browser,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            measure_workbench(browser, address, converter, twenty_words[:SENTENCES])
            measure_clients(address, converter, texts[: 20 * CLIENTS])
        finally:
            server.terminate()
        measure_report(browser, graphs, Path(folder))


if __name__ == "__main__":
    main()
