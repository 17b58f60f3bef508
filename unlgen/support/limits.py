"""The largest input that unlgen accepts. Past a limit, the record fails and the run goes on."""

from unlgen.errors import RecordError

MAX_WORDS = 1_000
MAX_RECORD_SIZE = 10_000_000
MAX_DEPTH = 1_000
TOO_LARGE = f"the record is too large; the limit is {MAX_RECORD_SIZE // 10**6} MB a record"


def check_words(count: int) -> None:
    if count > MAX_WORDS:
        # Counting may stop at the limit.
        raise RecordError(
            f"a sentence has at least {count:,} words; the limit is {MAX_WORDS:,} words a sentence"
        )


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise RecordError(f"the record is nested too deeply; the limit is {MAX_DEPTH:,} levels")
