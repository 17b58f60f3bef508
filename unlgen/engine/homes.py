"""Which built-in language has a name, for messages to those who forgot --lang."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from unlgen.lexicon.bilingual import PIVOT
from unlgen.support import yamlfile
from unlgen.support.overlays import rule_files
from unlgen.support.resources import RULES


class Homes(NamedTuple):
    """Language codes, by name."""

    rules: dict[str, str]
    """With those that are retired."""
    weights: dict[str, str]
    steps: dict[str, list[str]]


@cache
def homes() -> Homes:
    found = Homes({}, {}, {})
    folders = (x for x in sorted(RULES.iterdir()) if x.is_dir() and x.name not in ("common", "schemes", "ud"))
    for code, data in ((x.name, yamlfile.read(path).data) for x in folders for path in rule_files(x)):
        found.rules.update(dict.fromkeys(data.get("retired", ()), code))
        for rule in data.get("rules") or ():
            found.rules[rule["id"]] = code
            if "weight=" in str(rule["then"]):
                found.weights[rule["id"].removeprefix(f"{rule.get('step', data.get('step'))}-")] = code
        for step in data.get("steps", ()) if code != PIVOT else ():
            found.steps.setdefault(step, []).append(code)
    return found
