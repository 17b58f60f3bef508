"""Turn sentences, or any parser's output, into UNL graphs."""

__version__ = "0.1.0"
