"""What a table holds, for judging replies.

It shares no search or matching with the models, so that one fault cannot hide in both.
"""

import operator
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from tfdialog.data.inference import infer_schema
from tfdialog.data.query import EXTREMES, LIMIT, Condition, Operator
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.number_format import parse_numbers
from tfdialog.evaluation.tokens import fold, tokenize
from tfdialog.language import lexicon
from tfdialog.language.english import plural

CUES = lexicon.read("claims")
COMPARISONS = {
    Operator.LESS: operator.lt,
    Operator.AT_MOST: operator.le,
    Operator.MORE: operator.gt,
    Operator.AT_LEAST: operator.ge,
}
_DIGITS = {word: str(number) for number, word in enumerate(CUES["numerals"].split())}
_CONTRACTIONS = [(re.compile(rf"\b(?:{short})\b"), long) for short, long in CUES["contractions"].items()]
_WORD = re.compile(r"[\w$€£¥%+]")


def expand(pattern: str) -> str:
    """Returns a regular expression with each `<cue>` of claims.yaml written out."""
    return re.sub(r"(?<!\?P)<(\w+)>", lambda name: f"(?:{expand('|'.join(CUES[name[1]].splitlines()))})", pattern)


@cache
def cue(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern that may hold cues, to match whole words only."""
    return re.compile(rf"(?<!\S)(?:{expand(pattern)})(?!\S)")


def words_of(text: str) -> list[str]:
    text = fold(text).replace("_", " ")
    for short, long in _CONTRACTIONS:
        text = short.sub(long, text)
    return [_DIGITS.get(word, word) for word in tokenize(text)]


def key_of(text: str) -> str:
    """Returns text without case, spaces or punctuation, since people write `C.B 2, 1 A.B` as `cb21ab`."""
    return "".join(filter(_WORD.match, words_of(text)))


@dataclass(frozen=True)
class Rows:
    """The rows that surely meet a description, and those that may, as when a cell is empty or a word is unknown."""

    sure: frozenset[int]
    possible: frozenset[int]

    def __and__(self, other: "Rows") -> "Rows":
        return Rows(self.sure & other.sure, self.possible & other.possible)

    def __or__(self, other: "Rows") -> "Rows":
        return Rows(self.sure | other.sure, self.possible | other.possible)


class Facts:
    """A table's cells by key, and a reader that finds them in text.

    Attributes:
        holders: For each column that the schema shows, the rows that hold each key.
        merged: For each column, how many further values share a key, as `A-` and `A` do.
        meanings: What the symbols that `mark` writes stand for: a key for N and V, a column for H.
    """

    def __init__(self, table: Table, schema: Schema | None = None) -> None:
        given = schema or Schema()
        # A dialogue's own table may lack columns that the schema of the whole data names.
        if not all(map(table.find, [given.name or "", *(given.search or ()), *(given.ask or ())])):
            given = Schema(noun=given.noun, name=table.find(given.name or ""), synonyms=given.synonyms)
        self.table, self.schema = table, infer_schema(table, given)
        self.name = self.schema.name or ""
        # Where no column tells the rows apart, as in a forecast by town and day, the first is what they are about.
        if not given.name and 2 * len(set(table.column(self.name))) < len(table.rows):
            self.name = table.columns[0]
        self.all = frozenset(range(len(table.rows)))
        self.everything, self.undecided = Rows(self.all, self.all), Rows(frozenset(), self.all)
        self.holders: dict[str, dict[str, set[int]]] = {}
        self.spelling: dict[str, str] = {}
        self.merged: dict[str, Counter[str]] = {}
        shown = [self.schema.name or "", *(self.schema.search or ()), *(self.schema.ask or ())]
        for column in dict.fromkeys([self.name, *shown]):
            cells = table.column(column)
            keys = {cell: key_of(cell) for cell in dict.fromkeys(cells)}
            self.spelling |= {key: cell for cell, key in keys.items()}
            self.merged[column] = Counter({fold(cell): key for cell, key in keys.items()}.values())
            self.merged[column] -= Counter(set(keys.values()))
            self.holders[column] = {}
            for row, cell in enumerate(cells):
                self.holders[column].setdefault(keys[cell], set()).add(row)
        self.meanings: dict[str, str] = {}
        self._symbols = self._list_symbols()
        self._keys = sorted(self._symbols)
        self._met: dict[tuple[str, Condition], Rows] = {}

    def mark(self, text: str) -> str:
        """Returns the text as claims.yaml reads it. The longest name, cell or header wins."""
        words, marked, start = words_of(text), [], 0
        while start < len(words):
            symbol, start = self._symbol_at(words, start)
            marked.append(symbol)
        return " ".join(marked)

    def named(self, marked: str) -> set[int]:
        """Returns the rows that a marked text names."""
        return {row for name in re.findall(r"N\d+", marked) for row in self.holders[self.name][self.meanings[name]]}

    def columns_of(self, key: str) -> tuple[str, ...]:
        return tuple(column for column, holders in self.holders.items() if key in holders)

    def cell(self, row: int, column: str) -> str:
        return self.table.rows[row][self.table.columns.index(column)]

    def wished(self, state: Mapping[str, str]) -> dict[str, Rows]:
        """Returns the rows that meet each wish of a state."""
        wishes = {}
        for slot, text in state.items():
            column = next((column for column in self.holders if key_of(column) == key_of(slot)), slot)
            is_cell = fold(self.spelling.get(key_of(text), "")) == fold(text)
            condition = Condition.parse(text, self.is_number(column), [text] if is_cell else [])
            clauses = [each for each in condition.clauses if each.narrows and each.operator not in EXTREMES]
            if text and clauses and slot != LIMIT:
                parts = (self.meeting(column, clause) for clause in clauses)
                wishes[column] = self.meeting_all(parts) if column in self.holders else self.undecided
        return wishes

    def meeting_all(self, parts: Iterable[Rows]) -> Rows:
        rows = self.everything
        for part in parts:
            rows &= part
        return rows

    def meeting(self, column: str, condition: Condition) -> Rows:
        if (column, condition) not in self._met:
            self._met[column, condition] = self._meeting(column, condition.operator, condition.operands)
        return self._met[column, condition]

    def is_number(self, column: str) -> bool:
        return column in (self.schema.numbers or ())

    def _meeting(self, column: str, sign: Operator, operands: Sequence[str]) -> Rows:
        if sign is Operator.BETWEEN:
            least, most = operands
            return self._meeting(column, Operator.AT_LEAST, [least]) & self._meeting(column, Operator.AT_MOST, [most])
        if sign is Operator.ABOUT:
            return self.undecided
        holders = self.holders[column]
        if sign is Operator.NOT:
            held = self._meeting(column, Operator.IS, operands)
            return Rows(self.all - held.possible - holders.get("", set()), self.all - held.sure)
        if self.is_number(column):
            amounts = dict(zip(holders, parse_numbers([self.spelling[key] for key in holders]), strict=True))
            bounds = [amounts.get(key_of(operand)) or parse_numbers([operand])[0] for operand in operands]
            if None in bounds:
                return self.undecided
            compare = COMPARISONS.get(sign, operator.eq)
            known = {key: amount for key, amount in amounts.items() if amount is not None}
            sure = [key for key in known if any(compare(known[key], bound) for bound in bounds if bound is not None)]
            possible = sure + [key for key in amounts if key and key not in known]
        elif sign is Operator.IS:
            # A cell that has the value as a part, as a list does, may or may not be meant.
            sure = [key for key in map(key_of, operands) if key in holders]
            part = re.compile(rf"(?i)(?<![^\W_])(?:{'|'.join(map(re.escape, operands))})(?![^\W_])")
            possible = sure + [key for key in holders if part.search(self.spelling[key])]
        else:
            return self.undecided
        sure = [key for key in sure if key not in self.merged[column] or self.is_number(column)]
        return Rows(*(frozenset(row for key in keys for row in holders[key]) for keys in (sure, possible)))

    def _list_symbols(self) -> dict[str, str]:
        """Returns the symbol for each key. Later entries win, so a loose spelling never hides an exact one."""
        exact: dict[str, str] = {}
        loose: dict[str, str] = {}
        synonyms = self.schema.synonyms or {}
        for place, column in enumerate(self.holders):
            self.meanings[f"H{place}"] = column
            header = re.sub(r"\(.*\)", "", column)
            for word in (column, header, plural(header), *synonyms.get(column, ())):
                exact[key_of(word)] = f"H{place}"
        noun = self.schema.noun or ""
        for column, holders in reversed(self.holders.items()):
            for key in holders:
                symbol = f"{'N' if column == self.name else 'V'}{len(self.meanings)}"
                self.meanings[symbol], exact[key] = key, symbol
                if column == self.name:
                    short = key_of(re.sub(rf"(?i)^the |[ _]{re.escape(noun)}$", "", self.spelling[key]))
                    loose[short] = symbol
                elif key.isalpha():
                    loose |= {key + key_of(ending): symbol for ending in CUES["endings"].split()}
        things = {key_of(form): "T" for word in (*CUES["things"].split(), noun) for form in (word, plural(word))}
        del things["options"]  # It is also a cue for a list of choices.
        symbols = loose | things | exact | {key_of(noun): "T", key_of(plural(noun)): "T"}
        return {key: symbol for key, symbol in symbols.items() if key and not cue("<everyday>").fullmatch(key)}

    def _symbol_at(self, words: Sequence[str], start: int) -> tuple[str, int]:
        """Returns the symbol or the plain word that begins here, and where it ends."""
        found, key, marks = (words[start], start + 1), "", set()
        for end in range(start, len(words)):
            if not _WORD.match(words[end]):
                if not key:
                    break
                marks.add(words[end])
                continue
            key += words[end]
            place = bisect_left(self._keys, key)
            if place == len(self._keys) or not self._keys[place].startswith(key):
                break
            # "north, indian" is two values, even where "north indian" is one.
            if key in self._symbols and marks & set(",.;:") <= set(self.spelling.get(key, "")):
                found, last = (self._symbols[key], end + 1), self.spelling.get(key, "")[-1:]
                # The full stop of "D.C. and" or the bracket of "weight (kg)" is part of it.
                closes = words[end + 1 : end + 2] == [")"] and "(" in marks
                if closes or (
                    words[end + 1 : end + 2] == [last] and cue("<goes_on>").match(" ".join(words[end + 2 :][:1]))
                ):
                    found = self._symbols[key], end + 2
        return found
