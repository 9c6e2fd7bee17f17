"""Fills in the keys of a schema that the user left out."""

import random
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tfdialog.data.columns import Column, Kind, header_words, profile, word_set
from tfdialog.data.errors import InputError
from tfdialog.data.labels import column_for
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.language.languages import ENGLISH

SAMPLE_ROWS = 2_000

_NOTHING_GIVEN = Schema()
_NAME_WORDS = word_set("name title nom nombre nome naam titel titre título bezeichnung 名称 名字 店名")
_TYPE_WORDS = word_set("type kind category class")
_VAGUE_WORDS = word_set(
    "address all backup catalog catalogue clean code col column copy csv data database dataset demo description dev "
    "dialogue display entry example export field file final first full input inventory item json key label last list "
    "main master model new number old our out output record ref reference row sample sheet short sku stock table temp "
    "test text the train type untitled value"
)
_NOT_NOUNS = _NAME_WORDS | _VAGUE_WORDS
_THING_WORDS = word_set("model product item")
# In a small table these are often all different, yet they describe a row rather than name it.
_ATTRIBUTE_WORDS = word_set(
    "agent area artist author brand category city color colour contact country dealer director district from host "
    "instructor landlord location make manager manufacturer owner seller supplier teacher to town tutor type vendor"
)
_NAME_ODDS = {Kind.LABEL: 3.0, Kind.ADDRESS: 2.0, Kind.CODE: 1.0, Kind.PROSE: 0.0, Kind.EMPTY: -9.0}


def infer_schema(
    table: Table, given: Schema = _NOTHING_GIVEN, *, noun_hint: str = "", slots: Iterable[str] = ()
) -> Schema:
    """Returns a schema with every key filled, and its columns spelled as the table spells them.

    Any table will do, however sparse; `require_usable` says whether it can make an assistant by itself. One with no
    columns gets an empty `name`.

    Args:
        given: Keys to keep. A column in them that the table lacks is an `InputError`.
        noun_hint: The stem of the table's file name.
        slots: The slots that dialogues label. Those that are columns are always searched.
    """
    given = _respelled(given, table)
    sample = _sample(table)
    columns = [profile(name, sample.column(name)) for name in table.columns]
    name = given.name or _naming_column(columns, sample)
    constants = _constants(table, sample)
    useful = [
        column
        for column in columns
        if column.name != name
        and column.kind not in (Kind.EMPTY, Kind.POSITION)
        and not (column.name in constants and len(table.rows) > 3)
    ]

    numbers = given.numbers
    if numbers is None:
        numbers = tuple(column.name for column in columns if column.kind is Kind.NUMBER and column.name != name)
    search = given.search
    if search is None:
        free = [column for column in useful if column.name not in (given.ask or ())]
        search = tuple(
            column.name for column in free if column.name in numbers or _is_category(column, len(sample.rows))
        )
    labelled = {column_for(slot, table) for slot in slots}
    search += tuple(column for column in table.columns if column in labelled and column not in search)
    ask = tuple(column.name for column in useful) if given.ask is None else given.ask
    return Schema(
        noun=given.noun or _noun(name, constants, noun_hint),
        name=name,
        search=search,
        ask=tuple(column for column in ask if column not in search),
        numbers=numbers,
        synonyms=given.synonyms or {},
        language=given.language or ENGLISH,
        actions=given.actions or {},
    )


def require_usable(table: Table, schema: Schema, source: Path | str) -> None:
    """Raises `InputError`, saying why, if the table and its inferred schema cannot make an assistant by themselves."""
    if fault := why_unusable(table, schema):
        raise InputError(f"{source}: {fault}")


def why_unusable(table: Table, schema: Schema) -> str | None:
    sample = _sample(table)
    if not table.rows:
        return "the table has no rows. Add one row for each thing that the assistant should offer."
    if len(table.columns) < 2:
        return (
            f"the table has only the column {table.columns[0][:60]!r}. It needs one that names each row and one to "
            "search by, separated by commas, semicolons or tabs."
        )
    like_cells = [name for name in table.columns if name in sample.column(name) or not any(map(str.isalpha, name))]
    if len(like_cells) > 1 and 3 * len(like_cells) >= len(table.columns):
        return f"the first row holds values, such as {like_cells[0]!r}. Put a row of column names above it."
    if not any(table.column(schema.name or "")):
        return f"the naming column {schema.name!r} is empty. Fill it, or choose another under 'name' in a schema."
    if not any(any(table.column(column)) for column in schema.search or ()):
        return (
            f"no column can be searched by (it has {', '.join(table.columns)}). Add one with categories or numbers, "
            "or list one under 'search' in a schema."
        )
    return None


def _respelled(given: Schema, table: Table) -> Schema:
    def spell(name: str, key: str) -> str:
        column = column_for(name, table)
        if column is None and table.columns:
            raise InputError(
                f"The schema's {key!r} names the column {name!r}, which the table lacks. "
                f"Choose from {', '.join(table.columns)}."
            )
        return column or name

    changes: dict[str, object] = {"name": given.name and spell(given.name, "name")}
    for key in ("search", "ask", "numbers"):
        if (names := getattr(given, key)) is not None:
            changes[key] = tuple(dict.fromkeys(spell(name, key) for name in names))
    for name in given.numbers or ():
        cells = table.column(spell(name, "numbers"))
        if any(cells) and not any(re.search("[0-9]", cell) for cell in cells):
            raise InputError(
                f"The schema's 'numbers' names the column {name!r}, which holds no number. Remove it there."
            )
    synonyms: dict[str, tuple[str, ...]] = {}
    for word, others in (given.synonyms or {}).items():
        word = table.find(word) or word
        synonyms[word] = synonyms.get(word, ()) + others
    return given.model_copy(update=changes | {"synonyms": synonyms})


def _sample(table: Table) -> Table:
    if len(table.rows) <= SAMPLE_ROWS:
        return table
    places = sorted(random.Random(0).sample(range(len(table.rows)), SAMPLE_ROWS))
    return Table(table.columns, tuple(table.rows[place] for place in places))


def _constants(table: Table, sample: Table) -> dict[str, str]:
    """Returns the value of each column that is the same in every row."""
    return {
        name: table.rows[0][place]
        for place, name in enumerate(table.columns)
        if len(set(sample.column(name))) == 1 and all(row[place] == table.rows[0][place] for row in table.rows)
    }


def _naming_column(columns: Sequence[Column], sample: Table) -> str:
    # Where several tables are joined, a label that comes after its row's first one refers to another table's row.
    joined = all(column.filled < 0.6 for column in columns)
    labels = [place for place, column in enumerate(columns) if column.kind is Kind.LABEL]
    leading = {next((place for place in labels if row[place]), None) for row in sample.rows}

    def odds(place: int) -> float:
        column = columns[place]
        header = _header_odds(column.words)
        kind = Kind.LABEL if header > 0 and column.kind is Kind.PROSE else column.kind
        rivals_before = sum(other.kind is Kind.LABEL and other.variety > 0.9 for other in columns[:place])
        distinct = 6 * column.variety * column.filled
        wordiness = column.readable + 0.3 * min(column.length, 2) - 0.3 * max(0.0, column.length - 5)
        refers = joined and header <= 0 and place not in leading
        return header - 3 * refers + _NAME_ODDS.get(kind, -3.0) + distinct + wordiness + 1.2 / (1 + rivals_before)

    return columns[max(range(len(columns)), key=odds)].name if columns else ""


def _header_odds(words: Sequence[str]) -> float:
    if _ATTRIBUTE_WORDS.intersection(words):
        return -2.5
    if _NAME_WORDS.intersection(words):
        return 4.0 if len(words) == 1 else 2.5
    return 1.0 if _THING_WORDS.intersection(words[-1:]) else 0.0


def _is_category(column: Column, rows: int) -> bool:
    """Short labels are searched if they repeat, or if the table is too small for that to show."""
    if column.kind is Kind.WHEN:
        return column.variety <= 0.7
    if column.kind is not Kind.LABEL:
        return column.kind is Kind.YES_NO
    return column.length <= 5 if column.variety <= 0.7 else column.length <= 2.5 and column.filled * rows <= 30


def _noun(name: str, constants: dict[str, str], hint: str) -> str:
    types = (value for column, value in constants.items() if _TYPE_WORDS.intersection(header_words(column)))
    candidates = (
        "" if _ATTRIBUTE_WORDS.intersection(header_words(name)) else _plain_noun(header_words(name)),
        *(value.lower() for value in types if re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)?", value)),
        _plain_noun(header_words(hint)),
    )
    return next(filter(None, candidates), "item")


def _plain_noun(words: Sequence[str]) -> str:
    """Returns the one or two words that say what a row is, in the singular, or nothing."""
    telling = [word for word in words if not word.isdigit() and not {word, _singular(word)} & _NOT_NOUNS]
    if not 1 <= len(telling) <= 2 or not all(re.fullmatch(r"(?=.*[aeiouy])[a-z]{3,}", word) for word in telling):
        return ""
    return " ".join([*telling[:-1], _singular(telling[-1])])


def _singular(word: str) -> str:
    if word.endswith(("ss", "us", "is", "series", "species", "news", "lens")):
        return word
    if word.endswith(("movies", "cookies", "smoothies", "hoodies", "brownies")) or word in ("pies", "ties"):
        return word[:-1]
    if word.endswith(("sses", "shes", "ches", "xes", "atoes")) or word == "buses":
        return word[:-2]
    return re.sub("ies$", "y", word).removesuffix("s")
