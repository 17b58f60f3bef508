"""From graphs back to English."""

import pickle
import random
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from commands import unlgen
from graphs import CLAIM, graphs, read
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import Arc, Converter, Deconverter, Graph, Node, RecordError, UnlgenError, deconvert, dumps
from unlgen.graph.labels import RELATIONS

FORMAL = """\
disable: [cannot]
rules:
  - id: partner
    step: phrases
    when: {relation: ptn, inverse: no}
    then: set(link, preposition=together with, place=AFTER)
    examples: "agt(sing.@entry.@past, she); ptn(sing.@entry.@past, he) => She sang together with him."
"""
DUET = "agt(sing.@entry.@ability.@not, she)\nptn(sing.@entry.@ability.@not, he)\n"

WORDS = [
    *[(word, "icl>thing") for word in ("goat", "barn", "dollar", "day", "cup")],
    *[("push", "icl>do"), ("melt", "icl>occur"), ("own", "icl>be"), ("turn off", "icl>do")],
    *[("red", "icl>adj"), ("softly", "icl>how"), ("Oslo", "iof>city"), ("호롱", "")],
    *[(word, "") for word in ("under", "what", "she", "this", "some", "47", "3.25")],
]
ATTRIBUTES = "past present future not def indef pl topic progress ability interrogative imperative".split()


@st.composite
def tangles(draw):
    """Graphs with no convention: any word, attribute and relation anywhere, with cycles and islands."""
    words = draw(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7))
    attributes = st.lists(st.sampled_from(ATTRIBUTES), max_size=2, unique=True)
    nodes = [Node(str(number), *word, tuple(draw(attributes))) for number, word in enumerate(words)]
    nodes[0] = nodes[0]._replace(attributes=("entry", *nodes[0].attributes))
    end = st.sampled_from([node.id for node in nodes])
    relation = st.sampled_from(["agt", "obj", "aoj", "mod", "and", "qua"]) | st.sampled_from(list(RELATIONS))
    arcs = draw(st.lists(st.tuples(relation, end, end), max_size=9, unique=True))
    return Graph(tuple(nodes), (), tuple(Arc(*arc) for arc in arcs), "0")


def shuffled(graph, seed):
    """Return the same graph with other ids, its parts in another order, and no text or spans."""
    order = random.Random(seed)
    ids = list(graph.members())
    names = {id: ":" * (id[0] == ":") + str(n) for n, id in enumerate(order.sample(ids, len(ids)), 50)}
    new = names.get
    parts = (
        [x._replace(id=new(x.id), scope=new(x.scope), span=None, sense=None) for x in graph.nodes],
        [x._replace(id=new(x.id), scope=new(x.scope), entry=new(x.entry)) for x in graph.scopes],
        [Arc(x.relation, new(x.source), new(x.target), new(x.scope)) for x in graph.arcs],
    )
    return Graph(*(tuple(order.sample(part, len(part))) for part in parts), new(graph.entry))


@pytest.fixture(scope="module")
def converter():
    return Converter()


@pytest.fixture
def formal(tmp_path):
    (tmp_path / "mine/deconversion").mkdir(parents=True)
    (tmp_path / "mine/deconversion/formal.yaml").write_text(FORMAL)
    return tmp_path / "mine"


@pytest.mark.parametrize(
    "sentence",
    [
        "The letters were not written by Anna.",
        "The farmer who owns the goats wants to sell them.",
        "Which books did the children read?",
        "Do not open the gate!",
        "We could not find the key.",
        "The bridge is older than the church.",
        "She lives in Lima.",
        "The cup is on the table.",
        "We waited at the station.",
        "The minister resigned on May 3, 2019.",
        "The tickets cost $1,250.",
        "An hour passed.",
        "It rained. We left.",
    ],
)
def test_a_sentence_comes_back(converter, sentence):
    assert deconvert(shuffled(converter.convert(sentence), 0)) == sentence


def test_only_the_graph_counts(converter):
    graph = converter.convert(
        "The old man gave the young man a big red ball and a big blue ball in the park."
    )
    assert len({deconvert(shuffled(graph, seed)) for seed in range(20)}) == 1
    assert deconvert(replace(graph, text="Something else.")) == deconvert(graph)


@settings(max_examples=300)
@given(tangles(), st.integers(0, 9))
def test_any_graph_has_one_text_that_loses_no_word_number_or_negation(graph, seed):
    text = deconvert(graph)
    assert deconvert(shuffled(graph, seed)) == text
    for node in graph.nodes:
        if node.headword in ("goat", "barn", "push", "melt", "softly", "Oslo", "호롱", "47", "3.25"):
            count = sum(other.headword == node.headword for other in graph.nodes)
            assert text.lower().count(node.headword.lower()[:5]) == count
        if "not" in node.attributes:
            assert re.search(r"(?i)\b(no|not|cannot|neither)\b", text)


@given(graphs())
def test_hostile_words_and_scopes_give_one_line(graph):
    assert len(deconvert(graph).encode().splitlines()) <= 1


@pytest.mark.parametrize(
    "number, text",
    [
        ("7", "Seven"),
        ("1999", "1,999"),
        ("2500000", "2.5 million"),
        ("2500001", "2,500,001"),
        ("1234.56789", "1,234.56789"),
        ("-4", "-4"),
    ],
)
def test_a_number_keeps_its_value(number, text):
    assert deconvert(read(f"qua(goat.@entry.@pl, {number})")) == f"{text} goats."


def test_another_tools_unl_is_read():
    graph = read(
        "agt(to chase(icl>pursue):01.@past, .@3.@female)",
        "obj(to chase(icl>pursue):01.@past, tree_frog(icl>frog):02.@def)",
    )
    assert deconvert(graph) == "She chased the tree frog."


def test_a_huge_sentence_is_refused_and_many_small_ones_are_not():
    def chain(relation):
        nodes = tuple(Node(str(number), "goat") for number in range(3000))
        return Graph(nodes, (), tuple(Arc(relation, str(x), str(x + 1)) for x in range(2999)), "0")

    with pytest.raises(RecordError, match="the limit is 2,000"):
        deconvert(chain("mod"))
    assert deconvert(chain("nxt")) == " ".join(["Goat."] * 3000)


def test_each_record_is_one_line():
    blocks = [CLAIM, "", "agt(oops"]
    result = unlgen(
        "convert", "--to", "text", stdin="".join(f"[S]\n{{unl}}\n{x}\n{{/unl}}\n[/S]\n" for x in blocks)
    )
    assert re.fullmatch(r"Mary claimed (that )?she had composed a poem\.\n\n\n", result.stdout)
    assert result.exit_code == 1
    assert dumps(read(DUET), "text") == "She cannot sing with him.\n"


@pytest.mark.parametrize("part", ["", "deconversion", "deconversion/formal.yaml"])
def test_a_users_rules_are_laid_over_the_built_in_ones(formal, part):
    result = unlgen("convert", "--to", "text", "--from", "unl", "--rules", formal / part, stdin=DUET)
    assert result.stdout == "She can not sing together with him.\n"
    copy = pickle.loads(pickle.dumps(Deconverter(rules=formal / part)))
    assert copy.deconvert(read(DUET)) == result.stdout.strip()


def test_rules_are_checked_listed_and_explained(formal):
    assert unlgen("rules", "check", formal).stdout == "1 rule, 1 example, no faults\n"
    assert re.search(
        r"phrases +partner ", unlgen("rules", "list", "--deconversion", "--rules", formal).stdout
    )
    explain = ("explain", "--deconversion", "--from", "unl", "--rules", formal)
    assert re.search(r"partner +ADJUNCT\(sing, he\) .*formal.yaml:3", unlgen(*explain, stdin=DUET).stdout)
    assert "relation must be ptn" in unlgen(*explain, "--why-not", "partner", stdin=CLAIM).stdout


@pytest.mark.parametrize(
    "old, new, fault",
    [
        ("with him.", "with her.", "the text   She sang together with him."),
        ("place=AFTER", "place=AFTR", 'did you mean "AFTER"'),
        ("set(link, preposition=together with, place=AFTER)", "agt(head, dependent)", "would never run"),
    ],
)
def test_a_faulty_rule_is_reported(formal, old, new, fault):
    (formal / "deconversion/formal.yaml").write_text(FORMAL.replace(old, new))
    result = unlgen("rules", "check", formal)
    assert (result.exit_code, fault in result.stdout) == (1, True)


def test_a_language_with_no_rules_for_text_is_refused():
    with pytest.raises(UnlgenError, match="no rules for writing Korean"):
        Deconverter("ko")


def test_a_conversion_loads_none_of_it():
    code = "import sys, unlgen; unlgen.Converter(); print([x for x in sys.modules if 'deconversion' in x])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_a_round_trip_lists_what_changes_by_rule(tmp_path):
    (tmp_path / "corpus.txt").write_text("The dog barked.\n\nThe lamp did not work.\n")
    command = ("test", "--round-trip", tmp_path / "corpus.txt")
    assert unlgen(*command).stdout == "0 of 2 sentences changed: 0 changes\n"
    (tmp_path / "deconversion").mkdir()
    (tmp_path / "deconversion/off.yaml").write_text("disable: [negation]")
    result = unlgen(*command, "--rules", tmp_path / "deconversion")
    assert result.exit_code == 1
    assert re.search(
        r"negated \(lost\): 1 change\n.*@not\n.*corpus.txt:3: .*\n.*The lamp did work", result.stdout
    )


@pytest.mark.parametrize(
    "arcs, text",
    [
        ("plt(go(icl>do).@entry.@past.@not, Oslo)", "Someone did not go to Oslo."),
        ("rain(icl>occur).@entry.@past", "It rained."),
        ("qua(fee.@entry, 3); and(fee.@entry, tax.@not)", "No tax and three fees."),
        ("mod(plan.@entry.@def, pooling)", "The pooling plan."),
        ("agt(go.@entry.@past, AR); aoj(pilot.@indef, AR)", "AR, a pilot, went."),
    ],
)
def test_a_graph_that_no_english_sentence_gave(arcs, text):
    lines = arcs.split("; ") if ", " in arcs else ["[W]", arcs, "[/W]"]
    assert deconvert(read(*lines)) == text
