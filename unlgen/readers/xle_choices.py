"""Choose one of the readings that a packed f-structure holds, and count them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from unlgen.errors import RecordError
from unlgen.readers.prolog import Term, Variable

ALWAYS = "1"
# Counting can take exponential time, so it gives up after this many steps.
_COUNTING_STEPS = 500_000


class Reading:
    """The reading that the file selects or, failing that, the first alternative of each choice."""

    def __init__(self, choices: Sequence[Term], equivalences: Sequence[Term]) -> None:
        self._choices: list[tuple[list[Variable], Term]] = []
        self._definitions: dict[str, Term] = {}
        self._selected: set[str] = set()
        for term in (*choices, *equivalences):
            match term:
                case ("choice", list(options), context) if options and all(map(_is_variable, options)):
                    self._choices.append((options, context))
                case ("define", Variable() as name, context):
                    self._definitions[name] = context
                case ("select", Variable() as name, value):
                    self._selected |= {name} if value == ALWAYS else set()
                case _:
                    raise fault(term, "choice([A1,A2], 1), define(CV_001, A1) or select(A1, 1)")
        self._steps = _COUNTING_STEPS
        self._enablers = [self._alternatives(context) for _, context in self._choices]
        self._truth: dict[str | int, bool] = {ALWAYS: True}
        wanted = self._with_prerequisites(self._selected)
        for options, context in self._choices:
            chosen = next((option for option in options if option in wanted), options[0])
            is_open = self.includes(context)
            self._truth |= {option: is_open and option == chosen for option in options}

    def includes(self, context: Term) -> bool:
        """Whether the facts of a context belong to this reading."""
        truth, pending = self._truth, [(context, False)]
        while pending:
            term, ready = pending.pop()
            if ready:
                values = [truth[_key(part)] for part in self._parts(term)]
                operator = term[0] if isinstance(term, tuple) else "or"
                truth[_key(term)] = all(values) if operator == "and" else any(values) != (operator == "not")
            elif _key(term) not in truth:
                truth[_key(term)] = False
                pending += [(term, True), *((part, False) for part in self._parts(term))]
        return truth[_key(context)]

    @property
    def note(self) -> str:
        """What to tell the user, if there was anything to choose."""
        count = self._count()
        if count == 1:
            return ""
        readings = f"{count:,} readings" if count else f"readings packed in {len(self._choices):,} choices"
        return f"took the {'selected one' if self._selected else 'first'} of {readings}"

    def _parts(self, context: Term) -> Sequence[Term]:
        match context:
            case tuple(("or" | "and" | "not", *parts)):
                return parts
            case Variable() if context in self._definitions:
                return [self._definitions[context]]
            case Variable() | "0" | "1":
                return ()
        raise fault(context, "a context such as 1, A1 or or(A1,B2)")

    def _alternatives(self, context: Term) -> list[str] | None:
        """Return the options of which any one makes a context hold, or None if it is not that simple."""
        terms = [context]
        for term in terms:
            self._steps -= 1
            if self._steps < 0 or (isinstance(term, tuple) and term[0] != "or"):
                return None
            terms += self._parts(term)
        return [term for term in terms if isinstance(term, str) and term not in self._definitions]

    def _with_prerequisites(self, selected: set[str]) -> set[str]:
        wanted = {ALWAYS, *selected}
        for (options, _), enablers in zip(reversed(self._choices), reversed(self._enablers), strict=True):
            if enablers and not wanted.isdisjoint(options) and wanted.isdisjoint(enablers):
                wanted.add(enablers[0])
        return wanted

    def _count(self) -> int | None:
        """Take the choices in turn, keeping partial readings apart only by the choices that they open."""
        if len(self._choices) > _COUNTING_STEPS // 100 or None in self._enablers:
            return None
        opens: dict[str, int] = {}
        for number, enablers in enumerate(self._enablers):
            for option in enablers or ():
                opens[option] = opens.get(option, 0) | 1 << number
        ways, steps = Counter({opens.get(ALWAYS, 0): 1}), _COUNTING_STEPS
        for number, (options, _) in enumerate(self._choices):
            splitting = [state for state in ways if state >> number & 1]
            if (steps := steps - len(ways) - len(splitting) * len(options)) < 0:
                return None
            for state, count in [(state, ways.pop(state)) for state in splitting]:
                for option in options:
                    ways[(state | opens.get(option, 0)) & ~(1 << number)] += count
        return total if (total := ways.total()) < 10**18 else None


def fault(term: Term, expected: str) -> RecordError:
    if isinstance(term, tuple):
        return RecordError(f'cannot use "{term[0][:40]}(...)" here; expected {expected}', line=term[0].line)
    return RecordError(f"expected {expected}")


def _is_variable(term: Term) -> bool:
    return isinstance(term, Variable)


def _key(context: Term) -> str | int:
    return context if isinstance(context, str) else id(context)
