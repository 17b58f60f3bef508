"""Hand text to the parser many records at a time, which is faster. A record still fails alone."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from unlgen.errors import RecordError, blame_record
from unlgen.parse import Parse
from unlgen.pipeline.result import Result

ParseAll = Callable[[Sequence[str]], list[Parse | RecordError]]

BATCH_SIZE = 512
BATCH_CHARACTERS = 1 << 20


def is_full(records: int, characters: int) -> bool:
    return records >= BATCH_SIZE or characters > BATCH_CHARACTERS


def parse_in_batches(results: Iterator[Result], parse_all: ParseAll) -> Iterator[Result]:
    """Give each result the parse of its text, or an error."""
    while batch := _next_batch(results):
        _parse([result for result in batch if not result.error], parse_all)
        # Graphs that lived until the end of the batch would cost the cycle collector dearly.
        while batch:
            yield batch.popleft()


def _parse(results: Sequence[Result], parse_all: ParseAll) -> None:
    parses = _parse_or_blame([result.text for result in results], parse_all)
    for result, parse in zip(results, parses, strict=True):
        if isinstance(parse, RecordError):
            result.error = result.record.locate(parse)
        else:
            result.parse = parse


def _next_batch(results: Iterator[Result]) -> deque[Result]:
    batch, characters = deque[Result](), 0
    for result in results:
        batch.append(result)
        if is_full(len(batch), characters := characters + len(result.record.body)):
            break
    return batch


def _parse_or_blame(texts: Sequence[str], parse_all: ParseAll) -> list[Parse | RecordError]:
    try:
        return parse_all(texts)
    except Exception as error:
        fault = blame_record(error)
    return [fault] if len(texts) == 1 else [_parse_or_blame([text], parse_all)[0] for text in texts]
