import pytest
from parses import arcs_of, attributes, errors, graph

OWLS = "(|Owls| |hunt|) 1 ; (-3.1)\n(|ncsubj| |hunt:2_VV0| |Owl+s:1_NN2| _)\n\n"


@pytest.mark.parametrize(
    "record",
    [
        OWLS,
        "(|Owl+s:1_NN2| |hunt:2_VV0|) 0 ; ()\n\n(ncsubj hunt:2_VV0 Owl+s:1_NN2 _)\n",
        "NOTE: made up\n(|<w>Owls</w>| |hunt|) 1 ; (-3.1)\n(|ncsubj| |hunt:2_VV0| |<w>Owl+s</w>:1_NN2| _)\n",
        "(|Owls| |hunt|) 1 ; (-3.1)\n(|T/txt-sc1/-+| (|S/np_vp| |Owl+s:1_NN2|\n  (|V1/v| |hunt:2_VV0|)))\n"
        "gr-list: 1\n(|ncsubj| |hunt:2_VV0| |Owl+s:1_NN2| _)\n",
        "Owls_NN2 hunt_VV0\n(ncsubj hunt Owls _)\n",
        "doc.1\nOwls hunt\n(ncsubj hunt:2 Owls:1 _)\n",
        "Owls hunt.\n(ncsubj hunt Owls _)\n",
        "(ncsubj hunt owls _)\n",
    ],
)
def test_each_way_of_printing_relations(record):
    assert str(graph(record)) == "agt(hunt.@entry.@present, owl.@pl)"


def test_only_the_best_analysis_is_read():
    second = "gr-list: 2\n(|ncmod| _ |hunt:2_NN1| |Owl+s:1_NN2|)\n"
    assert arcs_of(OWLS.replace("\n(|ncsubj", "\ngr-list: 1\n(|ncsubj").rstrip() + "\n" + second) == {
        "agt(hunt, owl)"
    }


def test_a_symbol_may_be_quoted_by_backslashes():
    record = "(|7| |owls|) 1 ; (-2.0)\n(|ncmod| |num| |owl+s:2_NN2| 7\\:1_MC)\n"
    assert arcs_of(record) == {"qua(owl, 7)"}


def test_conjunctions_and_prepositions_give_way_to_content_words():
    relations = (
        "(ncsubj dance and _)\n(conj and Owls)\n(conj and bats)\n(ncmod _ dance in)\n(dobj in barns)\n"
    )
    assert arcs_of(f"Owls and bats dance in barns\n{relations}") == {
        "agt(dance, [bat])",
        "and(bat, owl)",
        "plc(dance, barn)",
    }


def test_a_repeated_word_is_told_apart_by_its_neighbours():
    relations = (
        "(dobj in barns)\n(dobj in caves)\n(ncmod _ bats in)\n(ncmod _ owls in)\n"
        "(ncsubj chase owls _)\n(dobj chase bats)\n"
    )
    assert arcs_of(f"owls in barns chase bats in caves\n{relations}") == {
        "agt(chase, owl)",
        "obj(chase, bat)",
        "plc(owl, barn)",
        "plc(bat, cave)",
    }


def test_each_of_two_conjunctions_gets_its_own_conjuncts():
    relations = (
        "(conj and hunt)\n(conj and sing)\n(conj and bats)\n(conj and wrens)\n"
        "(ncsubj hunt owls _)\n(ncsubj sing and _)\n"
    )
    found = arcs_of(f"owls hunt and bats and wrens sing\n{relations}")
    assert {"and([sing], [hunt])", "and(wren, bat)", "agt(sing, [wren])"} <= found


def test_a_word_that_no_relation_names_is_kept():
    found = graph("(|Owls| |hunt| |silently|) 0 ; ()\n(|ncsubj| |hunt:2_VV0| |Owl+s:1_NN2| _)\n")
    assert "silently" in attributes(found)


def test_the_relations_of_a_parc_record_are_read_on_request():
    record = (
        "sentence(\nid(1)\nsentence_form(Owls hunt mice.)\nstructure(\nsubj(hunt~0, owl~1))\n"
        "rasp(\n(ncsubj hunt Owls _)\n(dobj hunt mice)\n))\n"
    )
    assert arcs_of(record) == {"agt(hunt, owl)"}
    assert arcs_of(record, "rasp") == {"agt(hunt, owl)", "obj(hunt, mouse)"}


@pytest.mark.parametrize(
    ("relations", "line", "message"),
    [
        ("", 4, "no parse"),
        ("(|ncsubj| |dig:2_VV0| |Ant+s:1_NN2|", 5, '"(ncsubj" takes one to three words, and then ")"'),
        ("(|ncsubj| |dig:2_VV0|)", 5, "needs a head and a dependent"),
        ("(|ncsubj| |dig:2_VV0| || _)", 5, "is empty"),
        ("(|ncsubjj| |dig:2_VV0| |Ant+s:1_NN2|)", 4, 'unknown label "ncsubjj"; did you mean "ncsubj"?'),
    ],
)
def test_a_broken_record_costs_only_itself(relations, line, message):
    first, second, third = errors(f"{OWLS}(|Ants| |dig|) 0 ; ()\n{relations}\n\n{OWLS}")
    assert (first, second[0], third) == (None, line, None)
    assert message in second[1]
