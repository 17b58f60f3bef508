"""Convert whole corpora: in bounded memory, on many cores or machines, and on from where a run stopped."""

from unlgen.corpus.conversion import convert_corpus
from unlgen.corpus.run import Progress

__all__ = ["Progress", "convert_corpus"]
