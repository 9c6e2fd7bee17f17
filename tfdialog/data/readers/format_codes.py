"""Spreadsheet format codes (ECMA-376, 18.8.31) as sections of tokens."""

import operator
import re
from dataclasses import dataclass
from typing import NamedTuple

MAX_CODE_CHARACTERS = 255  # Excel's own limit

_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|e+|m+|d+|h+|s+|.', re.I | re.S)
_CODE = re.compile(r"[0#?.,%/@]|general|am/pm|a/p|e[+-]|[yemdhs]+|\[(?:h+|m+|s+)\]", re.I)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


class Token(NamedTuple):
    """`code` is a placeholder in lower case, such as `0` or `mmm`, and is empty where `text` is shown as it stands."""

    code: str
    text: str


@dataclass(frozen=True)
class Section:
    """The part of a code between semicolons."""

    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None = None

    @property
    def codes(self) -> list[str]:
        return [token.code for token in self.tokens if token.code]

    def admits(self, number: float) -> bool:
        return self.condition is None or _COMPARISONS[self.condition[0]](number, self.condition[1])


def sections_of(code: str) -> list[Section]:
    sections: list[Section] = []
    tokens: list[Token] = []
    condition = None
    for text in [*_TOKEN.findall(code[:MAX_CODE_CHARACTERS]), ";"]:
        if text == ";":
            sections.append(Section(tuple(tokens), condition))
            tokens, condition = [], None
        elif match := _CONDITION.fullmatch(text):
            condition = match[1], float(match[2])
        elif _CODE.fullmatch(text):
            tokens.append(Token(text.lower(), text))
        elif literal := _literal(text):
            tokens.append(Token("", literal))
    return sections


def _literal(text: str) -> str:
    """Padding, colours and locales show nothing. `[$€-407]` is a currency sign with its locale."""
    if len(text) == 1:
        return text
    if text.startswith("[$"):
        return text[2:-1].partition("-")[0]
    return {'"': text[1:-1], "\\": text[1:]}.get(text[0], "")
