from random import Random
from xml.etree import ElementTree

import pytest
from graphs import CLAIM, read
from pictures import bounds, faults, inside, label_size, parts, texts

import unlgen
from unlgen import drawing
from unlgen.errors import UnlgenError
from unlgen.graph import Arc, Graph, Node, Scope

LONG = [
    "Although the committee had promised the workers a substantial raise last spring, the new director of "
    "the company said on Tuesday that wages would remain frozen.",
    "The engineers who designed the northern bridge wanted to inspect its cables, but heavy rain and strong "
    "winds forced them to postpone the visit until Friday.",
    "On Monday, in the old harbour, a tired fisherman reluctantly sold his last boat to a stranger for two "
    "hundred dollars because of his debts.",
    "When the museum reopened in June after three years of repairs, thousands of visitors from the "
    "surrounding towns queued for hours to see the paintings that a local farmer had found in his barn and "
    "donated to the city shortly before his death last winter.",
]


@pytest.fixture(scope="module")
def converter():
    return unlgen.Converter()


def sentence_like(random, size):
    """Return a tree with some scopes, some arcs that point up it, and a few shared words."""
    nodes, scopes, arcs = [Node("0", "root", attributes=("entry",))], [], []
    for number in map(str, range(1, size)):
        head, word = random.choice(nodes[-6:]), "w" * random.randint(1, 12)
        home, end = head.scope, number
        if random.random() < 0.15:
            scopes.append(Scope(f":{number}", number, scope=home))
            home = end = f":{number}"
        nodes.append(Node(number, word, "icl>thing" * random.randint(0, 2), scope=home))
        arcs.append(Arc("mod", *[head.id, end][:: random.choice([1, 1, 1, -1])]))
    arcs += [Arc("agt", random.choice(nodes).id, random.choice(nodes).id) for _ in range(size // 8)]
    return Graph(tuple(nodes), tuple(scopes), tuple(arcs), "0")


@pytest.mark.parametrize("sentence", LONG)
@pytest.mark.parametrize(("page", "size"), [("6.5x9in", (468, 648)), ("slide", (864, 468))])
def test_a_long_sentence_can_be_read_on_a_page(converter, sentence, page, size):
    svg = drawing.svg(converter.convert(sentence), page=page)
    root = ElementTree.fromstring(svg)
    assert float(root.get("width")[:-2]) <= size[0] and float(root.get("height")[:-2]) <= size[1]
    assert label_size(svg) >= (7 if len(sentence.split()) <= 30 else 6)
    assert faults(svg) == []


@pytest.mark.parametrize("sentence", LONG)
def test_the_labels_of_a_parse_sit_on_their_arcs_and_clear_of_arrowheads(converter, sentence):
    assert faults(drawing.svg(converter.parse(sentence))) == []
    assert faults(drawing.svg(converter.srs(sentence), sideways=True)) == []


@pytest.mark.parametrize("seed", range(40))
def test_any_sentence_is_laid_out_cleanly_for_any_page(seed):
    random = Random(seed)
    graph = sentence_like(random, random.randint(2, 36))
    style = {"page": random.choice(["a4", "slide", "column"]), "sideways": random.random() < 0.3}
    assert faults(drawing.svg(graph, **style)) == []
    areas = {
        x.get("data-key"): bounds(x) for kind in ("node", "cluster") for x in parts(graph, kind, **style)
    }
    for member in graph.members().values():
        assert not member.scope or inside(areas[member.id], areas[member.scope])


def test_a_short_sentence_is_a_plain_tree_in_the_order_of_its_words(converter):
    nodes = {
        texts(node)[0]: bounds(node) for node in parts(converter.convert("Cats chase mice daily."), "node")
    }
    assert nodes["cat"][0] < nodes["mouse"][0] < nodes["daily"][0]
    assert nodes["cat"][1] == nodes["mouse"][1] == nodes["daily"][1] > nodes["chase"][3]


def test_a_chain_may_be_deeper_than_the_stack():
    nodes = tuple(Node(str(number), "a") for number in range(1100))
    arcs = tuple(Arc("and", str(number), str(number + 1)) for number in range(1099))
    assert len(parts(Graph(nodes, (), arcs, "0"), "edge")) == 1099


@pytest.mark.parametrize("page", ["2x3", "2 by 3 in", "5.08X7.62CM", "144pt×76.2mm"])
def test_a_page_is_read_as_people_type_it(page):
    assert drawing.svg(read(CLAIM), page=page) == drawing.svg(read(CLAIM), page="2x3in")


@pytest.mark.parametrize(("page", "message"), [("big", "give letter, a4"), ("0x9in", "from 1 to 200 inches")])
def test_an_unusable_page_is_explained(page, message):
    with pytest.raises(UnlgenError, match=message):
        drawing.svg(read(CLAIM), page=page)
