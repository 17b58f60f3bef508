"""Hold the shipped models to a floor on the project's own sentences, whose graphs are model-labelled."""

from pathlib import Path

import pytest

from unlgen import Converter
from unlgen.authoring import read_suites, run_suites

SUITES = Path(__file__).parent / "suites"
FLOORS = {"default": 0.97, "fast": 0.94}


@pytest.mark.parametrize("model", FLOORS)
def test_the_share_of_english_cases_that_pass(model):
    """A known failure counts against the model, so marking cases cannot hide a worse one."""
    english = [suite for suite in read_suites([SUITES]) if suite.lang in (None, "en")]
    outcomes = run_suites(english, Converter(model=model))
    assert len(outcomes) >= 300
    assert sum(not outcome.faults for outcome in outcomes) / len(outcomes) >= FLOORS[model]
