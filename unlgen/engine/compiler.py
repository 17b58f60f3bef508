"""Check one rule against the declared features, and turn it into typed nodes."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from unlgen.engine import schema
from unlgen.engine.rules import Action, Copy, Edit, Feature, Mark, NoArc, OpenScope, Relate, SetFeatures, Text
from unlgen.errors import did_you_mean
from unlgen.graph.labels import ATTRIBUTES, RELATIONS
from unlgen.matching import ABSENT, AllOf, AnyOf, Bind, Condition, Follow, Not, Related, Same, Test
from unlgen.support.yamlfile import Location
from unlgen.words.probes import PROBES

Subject = Literal["link", "word"]

GIVEN_NAMES = ("head", "dependent", "word", "marker", "link")
SIGNATURES = {
    "add": "WORD FUNCTION LEMMA POS",
    "adopt": "WORD WORD FUNCTION*",
    "drop": "WORD",
    "mark": "LINK WORD?",
    "merge": "WORD WORD WORD*",
    "move": "WORD WORD FUNCTION",
    "promote": "WORD FUNCTION",
    "relabel": "LINK FUNCTION",
    "replace": "WORD WORD",
    "scope": "WORD",
    "set": "LINK CHANGE CHANGE*",
    "share": "WORD WORD FUNCTION WORD?",
    "unshare": "LINK",
}
"""The arguments of each structure action. A LINK is "link", or a word for the link from its head."""

_CALL = re.compile(r"(?P<name>[\w-]+)\s*\((?P<arguments>.*)\)")
_ATTRIBUTES = re.compile(r"(?:scope\((?P<scope>\w+)\)|(?P<word>\w+))(?P<attributes>(?:\.@?[\w-]+)+)")
_WORD_KEYS = ("under", "within", "has", "lacks", "previous", "next", "as", "is", "precedes", "follows")


class Compiler:
    """Compiles one row of one rule. Each fault goes to `report`, with its place in the rule."""

    def __init__(
        self,
        features: Mapping[str, Feature],
        report: Callable[[str, Location], None],
        row: Mapping[str, Sequence[str]] | None = None,
        row_at: Location = (),
    ) -> None:
        self._features = features
        self._report = report
        self._row = row or {}
        self._row_at = row_at
        self._names = set(GIVEN_NAMES)
        self.open_values: list[tuple[str, str, Location]] = []
        """Each value tested of a feature that lists none, such as a lemma. Only the lexicon can check it."""

    def condition(self, condition: schema.Condition, at: Location = ("when",)) -> AllOf:
        """Compile a rule's "when"."""
        return self._link(condition, at, far_end=None)

    def _link(self, condition: schema.Condition, at: Location, far_end: str | None) -> AllOf:
        """Inside "has", "under" and "within", the keys of a word describe the link's far end."""
        parts: list[Condition] = [*self._tests(condition, "link", at)]
        if far_end:
            parts += _along(far_end, AllOf(tuple(self._word_parts(condition, at))))
        else:
            self._refuse(condition, "word", _WORD_KEYS, at, '"head:", "dependent:" or "word:"')
        if condition.word:
            parts.append(Test("shared", ("yes",), negated=True))
        for key, path in (("head", "head"), ("dependent", "dependent"), ("word", "dependent")):
            if inner := getattr(condition, key):
                parts += _along(path, self._word(inner, (*at, key)))
        parts += self._logic(condition, at, lambda inner, place: self._link(inner, place, far_end))
        return AllOf(tuple(parts))

    def _word(self, condition: schema.Condition, at: Location) -> AllOf:
        self._refuse(condition, "link", ("head", "dependent", "word"), at, '"has:" or "under:"')
        return AllOf((*self._word_parts(condition, at), *self._logic(condition, at, self._word)))

    def _word_parts(self, condition: schema.Condition, at: Location) -> list[Condition]:
        parts: list[Condition] = [*self._tests(condition, "word", at)]
        if condition.as_:
            if condition.as_ in (*GIVEN_NAMES, "sentence", "new"):
                self._report(f'the name "{condition.as_}" is taken: choose another', (*at, "as"))
            self._names.add(condition.as_)
            parts.append(Bind(condition.as_))
        parts += [
            Follow(path, self._link(inner, (*at, path), "head"))
            for path in ("under", "within")
            if (inner := getattr(condition, path))
        ]
        for number, inner in enumerate(condition.has):
            parts.append(Follow("has", self._link(inner, (*at, "has", number), "dependent")))
        parts += [
            Follow(path, self._word(inner, (*at, path)))
            for path in ("previous", "next")
            if (inner := getattr(condition, path))
        ]
        bound = set(self._names)
        for number, inner in enumerate(condition.lacks):
            parts.append(Not(Follow("has", self._link(inner, (*at, "lacks", number), "dependent"))))
        self._names = bound
        if condition.is_:
            parts.append(Same(self._name(condition.is_, (*at, "is"))))
        parts += [
            Related(relation, self._word_name(other, (*at, relation)))
            for relation in ("precedes", "follows")
            if (other := getattr(condition, relation))
        ]
        return parts

    def _logic(
        self,
        condition: schema.Condition,
        at: Location,
        compile_: Callable[[schema.Condition, Location], AllOf],
    ) -> list[Condition]:
        """Compile "any" and "not". A name is usable afterwards only if every choice gives it."""
        parts: list[Condition] = []
        before, bound_by_each = self._names, []
        for number, inner in enumerate(condition.any):
            self._names = set(before)
            parts.append(compile_(inner, (*at, "any", number)))
            bound_by_each.append(self._names)
        after = set.intersection(*bound_by_each) if bound_by_each else before
        parts = [AnyOf(tuple(parts))] if parts else []
        for number, inner in enumerate(condition.not_):
            self._names = set(after)
            parts.append(Not(compile_(inner, (*at, "not", number))))
        self._names = after
        return parts

    def _tests(self, condition: schema.Condition, subject: Subject, at: Location) -> list[Test]:
        tests = []
        for name, given in (condition.model_extra or {}).items():
            feature = self._features.get(name)
            if feature is None:
                keys = [field.alias or key for key, field in schema.Condition.model_fields.items()]
                if given.model_extra:
                    hint = did_you_mean(name, keys) or '; describe a word under "head:" or "dependent:"'
                    self._report(f'unknown key "{name}"{hint}', (*at, name))
                else:
                    self._report(
                        f'unknown feature "{name}"{_hint(name, [*self._features, *keys])}', (*at, name)
                    )
            elif given.model_extra:
                self._report(f'"{name}" takes a value, a list such as [a, b], or {{not: a}}', (*at, name))
            elif feature.of == subject:
                for listed, negated in ((given.one_of, False), (given.none_of, True)):
                    if listed is not None:
                        tests.append(Test(name, tuple(self._values(name, listed, (*at, name))), negated))
        return sorted(tests, key=lambda test: (test.feature != "function", test.feature in PROBES))

    def _values(self, name: str, listed: Sequence[str], at: Location) -> list[str]:
        values = []
        for number, text in enumerate(listed):
            place = (*self._row_at, text[1:]) if text[1:] in self._row and text[0] == "$" else (*at, number)
            cell = [self._value(name, value, place) for value in self._cell(text, at)]
            if not self._features[name].values:
                self.open_values += [(name, value, place) for value in cell if value not in (ABSENT, "")]
            values += cell
        if not values or "" in values:
            self._report(f'"{name}" has no value: give one, or "{ABSENT}" where it must be absent', at)
        # A feature that is not "yes" is "no", whether or not the parser says so.
        return [*values, ABSENT] if "no" in values and "yes" in self._features[name].values else values

    def _value(self, name: str, value: str, at: Location) -> str:
        allowed = self._features[name].values
        if not allowed:
            return value.lower() if name in ("lemma", "marker", "form") else value
        known = {spelling.lower(): spelling for spelling in [*allowed, ABSENT]}
        if value and value.lower() not in known:
            hint = list_hint(value) or did_you_mean(value, allowed) or f"; it is one of {', '.join(allowed)}"
            self._report(f'"{value}" is not a value of "{name}"{hint}', at)
        return known.get(value.lower(), value)

    def _cell(self, text: str, at: Location) -> Sequence[str]:
        if not re.fullmatch(r"\$[a-z_]+", text):
            return [text]
        if text[1:] not in self._row:
            if self._row:
                self._report(
                    f'this row has no "{text[1:]}": its columns are {", ".join(self._row)}', self._row_at
                )
            else:
                self._report(f'"{text}" names a column, but the rule has no "table"', at)
        return self._row.get(text[1:]) or [ABSENT]

    def _refuse(
        self, condition: schema.Condition, of: Subject, keys: Sequence[str], at: Location, home: str
    ) -> None:
        for key in sorted(name.removesuffix("_") for name in condition.model_fields_set):
            if key in keys or (key in self._features and self._features[key].of == of):
                self._report(f'"{key}" describes a {of}: put it inside {home}', (*at, key))

    def _name(self, name: str, at: Location) -> str:
        if name not in self._names:
            hint = did_you_mean(name, self._names) or f"; this rule names {', '.join(sorted(self._names))}"
            self._report(f'no word is named "{name}"{hint}', at)
        return name

    def actions(self, texts: Sequence[str]) -> tuple[Action, ...]:
        """Compile a rule's "then"."""
        actions = []
        for number, line in enumerate(texts):
            at: Location = self._row_at if "$" in line and self._row else ("then", number)
            line = re.sub(r"\$[a-z_]+", lambda column: self._cell(column[0], at)[0], line)  # noqa: B023
            actions += [action for text in line.split(";") if (action := self._action(text.strip(), at))]
        return tuple(actions)

    def _action(self, text: str, at: Location) -> Action | None:
        if text == "nothing":
            return NoArc()
        if marks := _ATTRIBUTES.fullmatch(text):
            attributes = [name.lstrip("@") for name in marks["attributes"].split(".")[1:]]
            for name in attributes:
                if name not in ATTRIBUTES or name == "entry":
                    hint = did_you_mean(name, set(ATTRIBUTES) - {"entry"})
                    self._report(f'"@{name}" is not an attribute that a rule can give{hint}', at)
            target = self._word_name(marks["scope"] or marks["word"], at)
            return Mark(target, tuple(attributes), on_scope=bool(marks["scope"]))
        if call := _CALL.fullmatch(text):
            name, arguments = call["name"], [part.strip() for part in call["arguments"].split(",")]
            if name in SIGNATURES:
                return self._structure_action(name, arguments, at)
            if name not in RELATIONS:
                hint = (
                    did_you_mean(name, [*RELATIONS, *SIGNATURES]) or f"; it is one of {', '.join(RELATIONS)}"
                )
                self._report(f'unknown relation "{name}"{hint}', at)
            if len(arguments) != 2:
                self._report(f"a relation links two words, as in {name}(head, dependent)", at)
                return NoArc()
            return Relate(name, self._end(arguments[0], at), self._end(arguments[1], at))
        if text:
            self._report(f'cannot read the action "{text}": {_action_hint(text)}', at)
        return None

    def _end(self, text: str, at: Location) -> str | Text:
        return Text(text[1:-1]) if re.fullmatch(r'".+"', text) else self._word_name(text, at)

    def _word_name(self, name: str, at: Location) -> str:
        if name == "link":
            self._report('a word is needed here, not "link"', at)
        return self._name(name, at)

    def _structure_action(self, name: str, arguments: Sequence[str], at: Location) -> Action:
        kinds = SIGNATURES[name].split()
        required = sum(kind.isalpha() for kind in kinds)
        if len(arguments) < required or (len(arguments) > len(kinds) and not kinds[-1].endswith("*")):
            self._report(f"wrong number of arguments: it is {name}({', '.join(kinds)})", at)
            return Edit(name, ())
        if name == "scope":
            return OpenScope(self._word_name(arguments[0], at))
        if name == "set":
            target = self._name(arguments[0], at)
            changes = [self._change(x, "link" if target == "link" else "word", at) for x in arguments[1:]]
            values = tuple(change for change in changes if not isinstance(change, Copy))
            return SetFeatures(target, values, tuple(x for x in changes if isinstance(x, Copy)))
        kinds += kinds[-1:] * len(arguments)
        compiled = tuple(self._argument(kind, x, at) for kind, x in zip(kinds, arguments, strict=False))
        if name == "add":
            self._names.add("new")
        return Edit(name, compiled)

    def _argument(self, kind: str, text: str, at: Location) -> str | Text:
        match kind.rstrip("?*"):
            case "WORD":
                return self._word_name(text, at)
            case "LINK":
                return self._name(text, at)
            case "LEMMA":
                return Text(text.strip('"'))
            case feature:
                return Text(self._value(feature.lower(), text, at))

    def _change(self, text: str, subject: Subject, at: Location) -> tuple[str, str] | Copy:
        """Compile ``feature=value``, or ``feature=name.feature`` which copies one."""
        name, _, value = (part.strip() for part in text.partition("="))
        fixed = (*PROBES, "function", "marker", "shared")
        settable = [
            key for key, feature in self._features.items() if feature.of == subject and key not in fixed
        ]
        if name not in settable or not value:
            hint = did_you_mean(name, settable) if value else "; write feature=value"
            self._report(f'cannot set "{name}" on a {subject}{hint}', at)
            return name, value
        if (source := re.fullmatch(r"([a-z]+)\.(\w+)", value)) and source[2] in self._features:
            return Copy(name, self._name(source[1], at), source[2])
        return name, value.strip('"') if name == "lemma" else self._value(name, value, at)


def list_hint(value: str) -> str:
    """Return advice for several values that were written as one, or ""."""
    parts = re.split(r"\s*(?:, |\|| or )\s*", value)
    return f"; a list needs square brackets: [{', '.join(parts)}]" if len(parts) > 1 and all(parts) else ""


def _hint(key: str, known: Sequence[str]) -> str:
    if ":" in key:
        return f"; put a space after the colon: {key.replace(':', ': ')}"
    if key in schema.Rule.model_fields:
        return f'; indent "{key}:" just as far as "when:"'
    return did_you_mean(key, known) or '; "unlgen rules list --features" shows them all'


def _action_hint(text: str) -> str:
    if text in RELATIONS:
        return f"write {text}(head, dependent)"
    if text.lstrip(".@") in ATTRIBUTES:
        return f"write word.@{text.lstrip('.@')}"
    if text.count("(") != text.count(")"):
        return "a bracket is missing"
    return "actions look like agt(head, dependent), word.@past or relabel(link, OBJ)"


def _along(path: str, condition: AllOf) -> list[Condition]:
    return [Follow(path, condition)] if condition.parts else []
