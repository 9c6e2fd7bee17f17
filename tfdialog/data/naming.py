"""Chooses the column, or columns, that name a row, and the noun for what a row is."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import fmean

from tfdialog.data.columns import Column, Kind
from tfdialog.data.table import Table
from tfdialog.language.cell_words import words
from tfdialog.language.english import singular
from tfdialog.language.headers import header_words

_NAME_ODDS = {Kind.LABEL: 3.0, Kind.ADDRESS: 2.0, Kind.CODE: 1.0, Kind.PROSE: 0.0, Kind.EMPTY: -9.0}
_MOST_PAIRED = 12


def naming_columns(columns: Sequence[Column], sample: Table) -> tuple[str, ...]:
    """Returns the one column that names a row best, or two where that one is no name by itself."""
    if not columns:
        return ()
    best = _best(columns, sample)
    labels = [column for column in columns if column.kind is Kind.LABEL and column.filled > 0.9]
    return _sides(best, labels, sample) or (*_maker(best, columns, labels, sample), best.name)


def _best(columns: Sequence[Column], sample: Table) -> Column:
    # Where several tables are joined, a label that comes after its row's first one refers to another table's row.
    joined = all(column.filled < 0.6 for column in columns)
    labels = {column.name: sample.column(column.name) for column in columns if column.kind is Kind.LABEL}
    leading = {next((name for name in labels if labels[name][row]), None) for row in range(len(sample.rows))}

    def odds(place: int) -> float:
        column = columns[place]
        header = _header_odds(column.words)
        kind = Kind.LABEL if header > 0 and column.kind in (Kind.PROSE, Kind.LIST) else column.kind
        rivals_before = sum(other.kind is Kind.LABEL and other.variety > 0.9 for other in columns[:place])
        distinct = 6 * len(set(map(str.casefold, sample.column(column.name))) - {""}) / max(len(sample.rows), 1)
        wordiness = column.readable + 0.3 * min(column.length, 2) - 0.3 * max(0.0, min(column.length, 12) - 5)
        refers = joined and header <= 0 and column.name not in leading
        return header - 3 * refers + _NAME_ODDS.get(kind, -3.0) + distinct + wordiness + 1.2 / (1 + rivals_before)

    return columns[max(range(len(columns)), key=odds)]


def _header_odds(about: Sequence[str]) -> float:
    if words("attribute").intersection(about):
        return -2.5
    if words("name").intersection(about):
        return 4.0 if len(about) == 1 else 2.5
    return 1.0 if words("thing").intersection(about[-1:]) else 0.0


def _sides(best: Column, labels: Sequence[Column], sample: Table) -> tuple[str, ...]:
    """Returns two columns of the same things, such as home and away team, where only a number or less is on offer."""
    has_letters = any(map(str.isalpha, "".join(sample.column(best.name))))
    if has_letters and best.kind is not Kind.WHEN and (best.variety > 0.5 or _header_odds(best.words) > 0):
        return ()
    cells = {column.name: sample.column(column.name) for column in labels[:_MOST_PAIRED] if column.readable > 0.5}

    def pairings(names: tuple[str, str]) -> int:
        first, second = cells[names[0]], cells[names[1]]
        alike = 2 * len(set(first) & set(second)) >= max(len(set(first)), len(set(second)), 5)
        differ = fmean(one != other for one, other in zip(first, second, strict=True)) > 0.95
        return len(set(zip(first, second, strict=True))) if alike and differ else 0

    pair = max(combinations(cells, 2), key=pairings, default=None)
    return pair if pair and pairings(pair) else ()


def _maker(best: Column, columns: Sequence[Column], labels: Sequence[Column], sample: Table) -> tuple[str, ...]:
    """Returns the column that must stand before names such as `2` and `i3`, if there is one."""
    names = sample.column(best.name)
    if not names or words("name").issuperset(best.words) or (best.kind is Kind.CODE and _header_odds(best.words) <= 0):
        return ()
    weak = fmean(bool(name) and not re.search(r"\b[^\W\d]{3,}\b", name) for name in names)
    for column in labels:
        makers = sample.column(column.name)
        if column is best or fmean(m.casefold() in n.casefold() for m, n in zip(makers, names, strict=True)) > 0.2:
            continue
        is_shared = len(set(zip(makers, names, strict=True))) > len(set(names))
        if words("maker").intersection(column.words) and (weak > 0.02 or (is_shared and _header_odds(best.words) == 1)):
            return (column.name,)
        comes_before = columns.index(column) + 1 == columns.index(best)
        if comes_before and weak >= 0.05 and column.readable > 0.9 and all(maker[:1].isupper() for maker in makers):
            return (column.name,) if 0.1 < column.variety < best.variety else ()
    return ()


def noun_of(name: str, constants: Mapping[str, str], hint: str) -> str:
    """Returns what a row is, from the naming column's header, a constant `type` column or the file's name."""
    types = (value for column, value in constants.items() if words("kind").intersection(header_words(column)))
    candidates = (
        "" if words("attribute").intersection(header_words(name)) else _plain_noun(header_words(name)),
        *(value.lower() for value in types if re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)?", value)),
        _plain_noun(header_words(hint)),
    )
    return next(filter(None, candidates), "item")


def _plain_noun(about: Sequence[str]) -> str:
    """Returns the one or two words that say what a row is, in the singular, or nothing."""
    vague = words("name") | words("vague")
    telling = [word for word in about if not word.isdigit() and not {word, singular(word)} & vague]
    if not 1 <= len(telling) <= 2 or not all(re.fullmatch(r"(?=.*[aeiouy])[a-z]{3,}", word) for word in telling):
        return ""
    return " ".join([*telling[:-1], singular(telling[-1])])
