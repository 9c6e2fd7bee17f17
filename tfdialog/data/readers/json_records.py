"""The records of a JSON array or a JSON Lines file, each with the line that it starts on."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from tfdialog.data.errors import Problem

# Numbers stay as they were written, so 12.50 keeps its zero and a long code keeps its digits.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None)
_COMMENTS = re.compile(r"(?:\s*+(?:#|//|```).*+)*+\s*+")
_INDENTED = re.compile(r"\{[ \t]*\n|.*[\[{,][ \t]*\n[ \t]")
_GAP = re.compile(r"[\s,]*")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_FAULTS = (json.JSONDecodeError, RecursionError, UnicodeEncodeError)


class Record(NamedTuple):
    line: int
    value: Any


def is_json(text: str) -> bool:
    """Tells JSON from a table whose first cell merely starts with a bracket."""
    return bool(re.compile(r'\{\s*(?:["\'}]|\w+:|$)|\[\s*(?:[\[\]{"]|$)').match(text, _start(text)))


def is_array(text: str) -> bool:
    return text.startswith("[", _start(text))


def json_records(text: str, file: str) -> Iterator[Record | Problem]:
    """Yields each record, or the problem with it. After a broken line of JSON Lines, reading goes on."""
    start = _start(text)
    if is_array(text):
        yield from _spread(text, start + 1, file, closer="]")
    elif _INDENTED.match(text, start):
        yield from _spread(text, start, file, closer="")
    else:
        for line, content in enumerate(text[start:].split("\n"), text.count("\n", 0, start) + 1):
            if not _COMMENTS.fullmatch(content):
                yield from _spread(content, 0, file, closer="", line=line)


def _start(text: str) -> int:
    return _skip(_COMMENTS, text, 0)


def _skip(pattern: re.Pattern[str], text: str, place: int) -> int:
    match = pattern.match(text, place)
    return match.end() if match else place


def _spread(text: str, place: int, file: str, closer: str, line: int = 1) -> Iterator[Record | Problem]:
    """Reads values that may each span lines, up to `closer` or the first fault."""
    first, counted = line, 0
    while True:
        place = _skip(_GAP, text, place)
        line += text.count("\n", counted, place)
        counted = place
        if text[place : place + 1] == closer and _COMMENTS.fullmatch(text, place + 1 if closer else place):
            return
        try:
            value, end = _DECODER.raw_decode(text, place)
            if _SURROGATE.search(text, place, end):
                json.dumps(value, ensure_ascii=False).encode()
        except _FAULTS as error:
            if isinstance(error, json.JSONDecodeError):
                line, why = first + error.lineno - 1, f"{error.msg.removesuffix(' at')} at column {error.colno}"
            else:
                why = "nested too deeply" if isinstance(error, RecursionError) else "half of a \\u surrogate pair"
            yield Problem(file, line, f"not valid JSON ({why}). Mend or remove this record.")
            return
        yield Record(line, value)
        place = end
