from dataclasses import replace

import pytest
from graphs import CLAIM, damaged, graphs, nested, read
from hypothesis import given, settings
from hypothesis import strategies as st

from unlgen import writers
from unlgen.errors import RecordError, UnlgenError
from unlgen.graph import Arc, Graph, Node, Scope
from unlgen.readers import unl

SENTENCE = "Mary claimed that she had composed a poem."
DOCUMENT = f"[S:1]\n{{org:en}}\n{SENTENCE}\n{{/org}}\n{{unl}}\n{CLAIM}\n{{/unl}}\n[/S]\n"
EAT = "agt(eat.@entry, boy)"


def read_all(text):
    """Return each record's graph, or the line of its error in the whole text."""
    results = []
    for first, body in unl.split(text.split("\n")):
        try:
            results.append(unl.decode(body))
        except RecordError as error:
            results.append(first + error.line - 1)
    return results


def test_a_document_is_written_as_it_was_read():
    assert writers.dumps(read_all(DOCUMENT)) == DOCUMENT


def test_an_unknown_format_gets_a_suggestion():
    with pytest.raises(UnlgenError, match='did you mean "jsonl"'):
        writers.get("json")


@settings(max_examples=300)
@given(st.lists(graphs(), max_size=2))
def test_writing_then_reading_gives_equal_graphs(written):
    text = writers.dumps(written).encode().decode()
    assert text.splitlines() == text.split("\n")[:-1]
    back = read_all(text)
    assert back == written
    assert [(graph.id, graph.lang) for graph in back] == [(graph.id, graph.lang) for graph in written]


@pytest.mark.parametrize(
    "text", ["{/org}", "{org}", "[S:2]", "[/S]", "{unl}", ";error: no", EAT, " a  b ", "", "{en} x {/en}"]
)
def test_the_sentence_stays_text(text):
    graph = replace(read(EAT), text=text)
    assert [(g.text, g.error, g) for g in read_all(writers.dumps([graph] * 2))] == [(text, None, graph)] * 2


def test_the_sentence_is_written_on_one_line():
    (graph,) = read_all(writers.dumps([Graph(text="a\r\n{/org}\u2028b\ud800")]))
    assert graph.text == "a {/org} b\ufffd"


def test_a_failed_record_keeps_its_place_and_its_reason():
    assert [g.error for g in read_all(writers.dumps([Graph(error="no\nparse"), Graph()]))] == [
        "no parse",
        None,
    ]


def test_only_nodes_that_share_a_uw_get_ids():
    text = "agt(see.@entry, dog:01)\nobj(see.@entry, dog:02.@pl)\nplc(see.@entry, dog(icl>food))"
    assert str(read(text.replace("see", "see:7A"))) == text


def test_a_shared_node_is_an_entry_only_in_its_own_scope():
    text = "con(go.@entry, :01)\nobj:01(allow.@entry, go)"
    graph = read(text)
    assert str(graph) == text
    assert read(text.replace("go)", "go.@entry)")) == graph


def test_a_shared_node_lives_in_the_innermost_scope_around_its_uses():
    graph = read(
        "obj(say.@entry, :01)", "and:01(:03.@entry, :02)", "agt:02(go.@entry, she)", "agt:03(eat.@entry, she)"
    )
    assert {node.headword: node.scope for node in graph.nodes} == {
        "say": None,
        "go": ":02",
        "she": ":01",
        "eat": ":03",
    }
    assert graph.scopes[:2] == (Scope(":01", ":03"), Scope(":02", "2", (), ":01"))


def test_scopes_with_unspellable_ids_are_renumbered():
    nodes = (Node("a", "say", "", ("entry",)), Node("b", "go", "", ("entry",), None, "x y"))
    graph = Graph(nodes, (Scope("x y", "b"),), (Arc("obj", "a", "x y"),), "a")
    assert str(graph) == "obj(say.@entry, :01)\n[W:01]\ngo.@entry\n[/W]"


@pytest.mark.parametrize(
    "text",
    [
        f'[D dn="x"]\n[P:1]\n[S:1]\n{{org}}\nTwo\nlines\n{{/org}}\n{{unl}}\n{EAT}\n{{/unl}}\n'
        "{fr}\nIl (a), mangé\n{/fr}\n[/S]\n[/P]\n[/D]",
        f"[S:1]\n{EAT}\n[/S]",
        f"[s]\n{{org}}\n{{/org}}\n{{UNL}}\n{EAT}\n{{/UNL}}\n[/s]",
        f"{{unl}} \r\n{EAT} \r\n{{/unl}} ",
        f"[unl:1]\n{EAT}\n[\\unl]",
        f'== trace ==\n[S]{{}} "x" (N);\n[S:1]\n{{unl}}\n; note\n{EAT} ; note\n{{/unl}}\n[/S]\n;;Done!',
        "{unl}\n  agt (  eat .@entry ,\n\n\tboy\n)\n{/unl}",
        "{unl}\n[W]\neat.@entry:01\nboy:0A\n[/W]\n[R]\n01agt0A\n[/R]\n{/unl}",
        f"[S:1]\n{{org}} He ate. {{/org}}\n{{unl}} {EAT} {{/unl}}\n[/S]",
        EAT,
    ],
)
def test_every_wrapping_is_recognised_and_read(text):
    assert unl.recognises(text)
    assert read_all(f"{text}\n\n{text}") == [read(EAT)] * 2


@pytest.mark.parametrize(
    "text", ["obj(ate-2, rice-3)", "subj(eat:1, boy:2)", "[S] is a symbol.\nMail me.@home", '{"id": "1"}']
)
def test_other_formats_are_not_recognised(text):
    assert not unl.recognises(text)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("New York-ish_x:5Y.@pl", ("New York-ish_x", "", ("pl",))),
        ('"a \\"b\\", c\\\\.@x"(icl>y)', ('a "b", c\\.@x', "icl>y", ())),
        ("Paris( iof > city , plc>France )", ("Paris", "iof>city,plc>France", ())),
        ("project(icl>plan (icl>thing))", ("project", "icl>plan(icl>thing)", ())),
        ("red(mod<thing)", ("red", "mod<thing", ())),
        ("etc..@pl", ("etc.", "", ("pl",))),
        ("10:30:1H", ("10:30", "", ())),
        (".@1", ("", "", ("1",))),
        (":3F.@1", ("", "", ("1",))),
    ],
)
def test_spellings_of_a_node(text, parts):
    assert read(f"agt({text}, b)").nodes[0][1:4] == parts
    assert read("[W]", text, "[/W]").nodes[0][1:4] == parts


def test_which_mentions_are_one_node():
    graph = read("agt(go(icl>do):01.@past, .@1)", "ptn(go:01.@not, .@3)", "obj:01(go:02, )")
    assert [node[1:4] for node in graph.nodes] == [
        ("go", "icl>do", ("past", "not")),
        ("", "", ("1",)),
        ("", "", ("3",)),
        ("go", "", ()),
        ("", "", ()),
    ]


def test_the_list_form_has_scopes():
    words = "[W]\nhear.@entry:01\nbark.@entry:02\ndog:03\n:01:04\n[/W]"
    listed = read(words, "[R]", "01obj04", "02agt:0103", "[/R]")
    assert listed == read("obj(hear.@entry, :01)", "agt:01(bark.@entry, dog)")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (f"{EAT}\nobj(eat, rice", '3: "obj(" is never closed'),
        (f"{EAT}\nobj(eat rice)", '3: unexpected ")"; expected ","'),
        ("hello", '2: unexpected "hello"; expected an arc such as "agt(eat, boy)"'),
        ("[W]\na:01\n[/W]\n[R]\n01agt02\n[/R]", '6: no node in [W] has the id "02"'),
    ],
)
def test_errors_are_plain_and_located(body, message):
    with pytest.raises(RecordError) as raised:
        read("{unl}", body, "{/unl}")
    assert str(raised.value) == message


def test_text_with_no_unl_in_it_is_an_error():
    assert read_all("; note\n\nJust a sentence.\nAnd another.") == [3]


def test_a_record_cut_short_fails_and_spares_the_next():
    whole = read(CLAIM)
    for end in range(len("[S:1]"), DOCUMENT.index("{/unl}")):
        broken, following = read_all(f"{DOCUMENT[:end]}\n{DOCUMENT}")
        assert isinstance(broken, int)
        assert following == whole


@settings(max_examples=300)
@given(damaged(DOCUMENT))
def test_damage_gives_a_located_error_and_spares_the_next_record(text):
    *results, following = read_all(f"{text}\n{DOCUMENT}")
    assert following == read(CLAIM)
    assert all(isinstance(result, Graph) or 1 <= result <= text.count("\n") + 1 for result in results)


def test_nesting_up_to_the_limit_is_read_and_deeper_is_refused():
    def restricted(depth):
        return f"agt(a{'(b' * depth}{')' * depth}, c)"

    assert read(str(nested(1000))) == nested(1000)
    assert read(restricted(1000)).nodes[0].restriction.count("(") == 999
    for text in (str(nested(1001)), restricted(1001)):
        with pytest.raises(RecordError, match="1,000 levels"):
            read(text)


NODE_PARTS = [
    "a",
    "Mr.",
    ".5",
    " ",
    ".",
    "@",
    '"x\\" y"',
    '""',
    "(icl>b, c)",
    "()",
    ":01",
    ".@pl",
    ";",
    "[",
    ",",
]


@given(st.lists(st.lists(st.sampled_from(NODE_PARTS), max_size=4).map("".join), min_size=2, max_size=2))
def test_an_arc_reads_the_same_with_a_comment_after_it(nodes):
    """The comment sends the record through the grammar, which plain records skip."""

    def outcome(ending):
        try:
            return unl.decode(
                f"[S:1]\n{{org:en}}\nA.\n{{/org}}\n{{unl}}\nagt({', '.join(nodes)}){ending}\n{{/unl}}\n[/S]"
            )
        except RecordError as error:
            return error.line

    assert outcome("") == outcome(" ; a comment")


def test_a_scope_that_only_its_own_arcs_mention_keeps_its_place():
    scopes = Scope(":01", None), Scope(":02", None, scope=":01")
    graph = Graph((), scopes, (Arc("agt", ":01", ":01", ":02"),))
    assert read(str(graph)) == graph
