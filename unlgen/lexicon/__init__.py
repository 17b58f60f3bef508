"""The lexical knowledge base: senses, frames, classes, word forms and numbers."""

from unlgen.lexicon.lexicon import Lexicon
from unlgen.lexicon.sense import Multiword, Sense

__all__ = ["Lexicon", "Multiword", "Sense"]
