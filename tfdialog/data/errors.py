"""Mistakes that a user can mend: the one exception for them, and where they lie."""

from dataclasses import dataclass


class InputError(ValueError):
    """A user's mistake. The message names the file, the place and the remedy."""


@dataclass(frozen=True)
class Problem:
    """A mistake at one place in a file. `line` counts from 1, and is None where the whole file is at fault."""

    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.message}"

    def error(self) -> InputError:
        """Returns the exception that stops a reader here. Its one argument is this problem."""
        return InputError(self)
