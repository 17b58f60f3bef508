"""Tools for those who write rules: explain, check, test, compare and search."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from unlgen.authoring.changes import RuleDiff as RuleDiff
    from unlgen.authoring.changes import diff as diff
    from unlgen.authoring.checking import Checked as Checked
    from unlgen.authoring.checking import check_rules as check_rules
    from unlgen.authoring.coverage import Coverage as Coverage
    from unlgen.authoring.deconversion import narrate_text as narrate_text
    from unlgen.authoring.explanations import Explanation as Explanation
    from unlgen.authoring.explanations import Miss as Miss
    from unlgen.authoring.explanations import Reason as Reason
    from unlgen.authoring.explanations import explain as explain
    from unlgen.authoring.explanations import why_not as why_not
    from unlgen.authoring.json_schema import rule_schema as rule_schema
    from unlgen.authoring.junit import junit_xml as junit_xml
    from unlgen.authoring.narration import narrate as narrate
    from unlgen.authoring.narration import narrate_why_not as narrate_why_not
    from unlgen.authoring.round_trips import round_trip as round_trip
    from unlgen.authoring.running import Outcome as Outcome
    from unlgen.authoring.running import run_suites as run_suites
    from unlgen.authoring.search import Search as Search
    from unlgen.authoring.suites import read_suites as read_suites
    from unlgen.authoring.updating import case_text as case_text
    from unlgen.authoring.updating import updated as updated

_MODULES = {
    "changes": ("RuleDiff", "diff"),
    "checking": ("Checked", "check_rules"),
    "coverage": ("Coverage",),
    "deconversion": ("narrate_text",),
    "explanations": ("Explanation", "Miss", "Reason", "explain", "why_not"),
    "json_schema": ("rule_schema",),
    "junit": ("junit_xml",),
    "narration": ("narrate", "narrate_why_not"),
    "round_trips": ("round_trip",),
    "running": ("Outcome", "run_suites"),
    "search": ("Search",),
    "suites": ("read_suites",),
    "updating": ("case_text", "updated"),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    """Import each name on first use, as only some of the tools need pydantic."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *_HOMES]
