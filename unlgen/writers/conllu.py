"""Write parses as CoNLL-U. What a model added goes in MISC, so reading it back gives the same graph."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING

from unlgen.readers import PLAIN_TEXT
from unlgen.writers.stages import block

if TYPE_CHECKING:
    from unlgen.parse import Parse
    from unlgen.pipeline.result import Result

STAGE = "parse"
HEADER = FOOTER = ""
SIGN = r"(?m)^1(?:\t[^\t\n]*){9}$"


def encode(result: Result) -> str:
    if not (parse := result.parse):
        return block(result, ())
    # Other parsers' labels need their scheme. Words in no order would be read back as a sentence.
    is_foreign = parse.ordered and parse.scheme != "ud" and result.record.format not in PLAIN_TEXT
    return block(result, [*([f"# unlgen_scheme = {parse.scheme}"] if is_foreign else []), *rows(parse)])


def rows(parse: Parse) -> Iterator[str]:
    more_heads = defaultdict(list)
    for head, label, dependent in parse.more_heads:
        more_heads[dependent].append((head, label))
    tokens = parse.tokens
    for position, token in enumerate(tokens, 1):
        following = tokens[position].span if position < len(tokens) else None
        misc = (
            token.meaning and f"Meaning={token.meaning}",
            token.sense and f"Sense={token.sense}",
            token.frame and f"Frame={token.frame}",
            token.role and f"Role={token.role}",
            token.probabilities and "Probabilities={:g},{:g},{:g}".format(*token.probabilities),
            "SpaceAfter=No" if token.span and following and token.span[1] == following[0] else "",
        )
        heads = sorted([(token.head, token.label), *more_heads[position]]) if more_heads else []
        columns = (
            *(str(position), token.form, token.lemma, token.upos, token.xpos, token.feats),
            *(str(token.head), token.label, "|".join(f"{head}:{label}" for head, label in heads)),
            "|".join(filter(None, misc)),
        )
        yield "\t".join(column.replace("\t", " ") or "_" for column in columns)
