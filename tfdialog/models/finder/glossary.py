"""What Finder knows of a table's columns before any turn: their kinds, and their words as vectors."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

import numpy as np
import tensorflow as tf

from tfdialog.data.query import NO, YES
from tfdialog.data.schema import Schema
from tfdialog.data.types.format import DATES, ColumnType
from tfdialog.language import lexicon
from tfdialog.language.cell_words import MONTHS, WEEKDAYS
from tfdialog.language.cues import everyday
from tfdialog.language.english import plural, singular
from tfdialog.language.languages import ENGLISH
from tfdialog.layers.tensors import Tensor
from tfdialog.models.finder.encoder import Splitter
from tfdialog.models.finder.features import PIECES_PER_COLUMN, ColumnFlag, Likeness
from tfdialog.simulation.columns import Column
from tfdialog.tables.columns import Columns
from tfdialog.text.folding import fold

# The commonest values of each column, up to these many, are found by what they mean. All are found by their spelling.
VALUES, VALUES_PER_COLUMN = 1024, 128
_CUES_PER_COLUMN = 20
_FEW_VALUES, _MANY_VALUES = 8, 30
_SHORTENED_VALUES = 500
# Letters that lose their stroke on an English keyboard, though Unicode counts it as no accent.
_UNMARKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d"})
_COMPARED = {Likeness.LOW: ("min", "under"), Likeness.HIGH: ("max", "over")}


class Glossary:
    """The axis of columns ends with one more, for text search.

    Args:
        described: The columns but for the name, as the simulator knows them.
        embed: Gives unit vectors for lists of pieces.

    Attributes:
        flags: Each column's packed `ColumnFlag`s, as far as they are the same in every turn.
        header_pieces, value_pieces: By column.
        vectors: Of the entries, each of which has a column and a `Likeness` in `segments`, and a text in `texts`.
        truths: By column, what a state says for yes and for no.
    """

    def __init__(
        self, columns: Columns, described: Mapping[str, Column], split: Splitter, embed: Callable[[Tensor], Tensor]
    ) -> None:
        schema, known = columns.schema, [described.get(name) for name in columns.names]
        valued = [column for column in known if column and column.kind == "text" and column.searched]
        values = {column: _commonest(column, min(VALUES_PER_COLUMN, VALUES // len(valued))) for column in valued}
        entries = [
            (place * len(Likeness) + likeness, text)
            for place, column in enumerate(known)
            for likeness, texts in (
                _words(column, schema) | {Likeness.VALUE: values.get(column, [])} if column else {}
            ).items()
            for text in texts
        ] or [(0, "")]
        segments, texts = np.array([segment for segment, _ in entries], "int32"), [text for _, text in entries]
        vectors = np.asarray(embed(split(fold(tf.constant(texts)), PIECES_PER_COLUMN)), "float32")
        of_values = np.unique(segments[segments % len(Likeness) == Likeness.VALUE])
        means = np.array([vectors[segments == each].sum(0) for each in of_values]).reshape(-1, vectors.shape[1])
        means /= np.linalg.norm(means, axis=1, keepdims=True) + 1e-6
        self.vectors = tf.constant(np.concatenate([vectors, means.astype("float32")]))
        self.segments = np.concatenate([segments, of_values + Likeness.VALUES - Likeness.VALUE]).astype("int32")
        self.texts = [*texts, *[""] * len(means)]

        self.noun = np.asarray(embed(split(fold(tf.constant([schema.noun or ""])), PIECES_PER_COLUMN)), "float32")[0]
        headers = [_header(column) if column else "" for column in known]
        samples = [
            " ".join(text.split()[0] for text in values.get(column, ())[:8]) if column else "" for column in known
        ]
        self.header_pieces, self.value_pieces = (
            split(fold(tf.constant([*each, ""])), PIECES_PER_COLUMN) for each in (headers, samples)
        )
        kinds = [_flags(name, column, schema) for name, column in zip(columns.names, known, strict=True)]
        self.has_descriptions = any(map(_describes, filter(None, map(described.get, columns.prose))))
        of_words = [ColumnFlag.PRESENT, ColumnFlag.WORDS, *[ColumnFlag.SEARCHED] * self.has_descriptions]
        self.flags = np.array([sum(2**flag for flag in each) for each in (*kinds, of_words)], "int32")
        self.truths = [[_truth(column, truth) for column in known] for truth in (True, False)]


def _describes(column: Column) -> bool:
    """Tells a description from an address or a code."""
    is_address = column.concept is not None and column.concept.name == "address"
    return not is_address and sum(cell.count(" ") for cell in column.cells) > 2 * len(column.cells)


def with_shortenings(schema: Schema, described: Mapping[str, Column]) -> Schema:
    """Adds the ways in which people shorten or inflect a value, where only one is so written: NY, San Fran."""
    searched = [column for column in described.values() if column.searched and column.kind == "text"]
    values = dict.fromkeys(value for column in searched for value in _commonest(column, _SHORTENED_VALUES))
    proposed = [(short, value) for value in values for short in _shortenings(value)]
    synonyms = dict(schema.synonyms or {})
    taken = {*_everyday(), *map(str.casefold, chain(values, *synonyms.values()))}
    uses = Counter(short for short, _ in proposed)
    for short, value in proposed:
        if uses[short] == 1 and short not in taken:
            synonyms[value] = (*synonyms.get(value, ()), short)
    return schema.model_copy(update={"synonyms": synonyms})


def _shortenings(value: str) -> Iterator[str]:
    words = value.casefold().split()
    if words and words[-1].isalpha() and words[-1].endswith(("y", "ies", "ves")):
        yield " ".join([*words[:-1], plural(words[-1]) if words[-1].endswith("y") else singular(words[-1])])
    if (plain := value.casefold().translate(_UNMARKED)) != value.casefold():
        yield plain
    if value.title() in (*MONTHS, *WEEKDAYS):
        yield words[0][:3]
    if 2 <= len(words) <= 4 and all(map(str.isalpha, words)):
        yield "".join(word[0] for word in words)
        if len(words) == 2 and len(words[1]) > 5:
            yield from (f"{words[0]} {words[1][:end]}" for end in (3, 4))


@cache
def _everyday() -> frozenset[str]:
    return frozenset(everyday(ENGLISH))


def _commonest(column: Column, most: int) -> list[str]:
    counts = Counter(filter(None, chain.from_iterable(column.typed.items) if column.is_list else column.cells))
    return list(dict.fromkeys(column.values[value.casefold()] for value, _ in counts.most_common(most)))


def _header(column: Column) -> str:
    return f"{column.words} {column.concept.names.spoken[0] if column.concept else ''}"


def _words(column: Column, schema: Schema) -> dict[Likeness, list[str]]:
    """Returns the words of a column's header, and those that the lexicon has for speaking of such a column."""
    names = [column.words, *column.words.split(), *(schema.synonyms or {}).get(column.name, ())[:4]]
    found = {Likeness.HEADER: [name for name in dict.fromkeys(names) if name not in ("of", "per")]}
    if concept := column.concept:
        related = [each for each in lexicon.concepts() if each.name in concept.also]
        rules = {name.partition(".")[2]: lines for each in (*related, concept) for name, lines in each.rules.items()}
        found |= {side: _content([rules.pop(name, "") for name in names]) for side, names in _COMPARED.items()}
        found[Likeness.CUE] = [*concept.names.terms, *_content(list(rules.values()))][:_CUES_PER_COLUMN]
    if column.kind == "moment":
        found[Likeness.CUE] = [
            *found.get(Likeness.CUE, ()),
            *lexicon.words(f"of_{column.typed.format.type.name.lower()}"),
        ]
    return found


def _content(rules: Sequence[str]) -> list[str]:
    words = re.findall("[a-z]{3,}", re.sub(r"<\w+>|\{\w+\}|\w+'\w+", " ", " ".join(rules)))
    return [word for word in dict.fromkeys(words) if word not in _everyday()]


def _flags(name: str, column: Column | None, schema: Schema) -> list[ColumnFlag]:
    if column is None:
        return [ColumnFlag.PRESENT, ColumnFlag.NAME] if name == schema.name else []
    format = column.typed.format
    holds = {
        ColumnFlag.PRESENT: True,
        ColumnFlag.CATEGORY: column.kind == "text" and not column.is_list and format.type is not ColumnType.TEXT,
        ColumnFlag.LIST: column.is_list,
        ColumnFlag.YES_NO: column.kind == "flag",
        ColumnFlag.NUMBER: column.kind == "number",
        ColumnFlag.DATE: format.type in DATES,
        ColumnFlag.TIME: format.type in (ColumnType.TIME, ColumnType.DATE_TIME),
        ColumnFlag.RANGE: format.range,
        ColumnFlag.MADE: bool(format.parts),
        ColumnFlag.PART: any(name in parts for parts in schema.pairs.values()),
        ColumnFlag.SEARCHED: column.searched,
        ColumnFlag.FEW_VALUES: len(column.values) <= _FEW_VALUES,
        ColumnFlag.MANY_VALUES: len(column.values) >= _MANY_VALUES,
        ColumnFlag.MONEY: column.is_price,
        ColumnFlag.YEARS: column.is_year,
    }
    return [flag for flag, is_so in holds.items() if is_so]


def _truth(column: Column | None, truth: bool) -> str:
    cells = column.values.values() if column and column.kind == "flag" else ()
    return next((cell for cell in cells if column and column.says_yes(cell) is truth), YES if truth else NO)
