"""Write the outcomes of a run as JUnit XML, which CI systems display."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from xml.etree import ElementTree

from unlgen.authoring.running import Outcome
from unlgen.graph.notation import one_line

_TAGS = {"failed": "failure", "known": "skipped"}
_NOT_IN_XML = dict.fromkeys((0xFFFE, 0xFFFF), 0xFFFD)


def junit_xml(outcomes: Iterable[Outcome]) -> bytes:
    """Return a test suite for each file. A known failure is a skipped test."""
    root = ElementTree.Element("testsuites")
    for source, group in groupby(outcomes, lambda outcome: one_line(outcome.case.source)):
        suite = ElementTree.SubElement(root, "testsuite", name=source, errors="0")
        counts: Counter[str] = Counter()
        for outcome in group:
            case = outcome.case
            counts[outcome.status] += 1
            names = {"name": one_line(case.text), "classname": one_line(case.section) or source}
            test = ElementTree.SubElement(suite, "testcase", names, file=source, line=str(case.line))
            if tag := _TAGS.get(outcome.status):
                message = one_line(case.known or outcome.faults[0])
                ElementTree.SubElement(test, tag, message=message).text = str(outcome)
        totals = {"tests": counts.total(), "failures": counts["failed"], "skipped": counts["known"]}
        suite.attrib |= {name: str(count) for name, count in totals.items()}
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode").translate(_NOT_IN_XML)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()
