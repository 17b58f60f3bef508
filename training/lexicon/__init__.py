"""Build the generated tables of the English lexicon: ``python -m training.lexicon CORPORA``."""

from pathlib import Path

from unlgen.support import yamlfile

KNOWLEDGE = yamlfile.read(Path(__file__).with_name("knowledge.yaml")).data
