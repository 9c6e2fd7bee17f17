"""Mistakes that a user can mend: the one exception for them, and where they lie."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum


class InputError(ValueError):
    """A user's mistake. The message names the file, the place and the remedy."""


class Fault(Enum):
    """The kinds of problem, by the heading that they are counted under."""

    BROKEN = "broken records"
    COLUMN = "columns that cannot be compared"
    LABEL = "labels that name no column"
    VALUE = "values missing from the table"
    SHARED = "dialogues shared between splits"
    UNUSED = "unused files"


@dataclass(frozen=True)
class Problem:
    """A mistake at one place in a file. `line` counts from 1, and is None where the whole file is at fault."""

    file: str
    line: int | None
    message: str
    fault: Fault = Fault.BROKEN

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.message}"

    def error(self) -> InputError:
        """Returns the exception that stops a reader here. Its one argument is this problem."""
        return InputError(self)


@contextmanager
def located(file: str, line: int | None = None) -> Iterator[None]:
    """Turns a ValueError that says what is wrong, but not where, into the user's error at this place."""
    try:
        yield
    except ValueError as error:
        raise Problem(file, line, str(error)).error() from None
