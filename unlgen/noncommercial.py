"""For a language's own code: find its folder in the separate distribution of non-commercial data."""

from unlgen.support.noncommercial import require

__all__ = ["require"]
