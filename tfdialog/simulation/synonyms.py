"""Other words for a table's columns and searched values, from a general English lexicon."""

from collections import defaultdict
from collections.abc import Iterator

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.reading import read_columns
from tfdialog.data.visibility import visible
from tfdialog.language import lexicon
from tfdialog.language.english import is_plural, plural
from tfdialog.language.lexicon import key_of
from tfdialog.simulation.columns import Column, describe_columns

# When two owners claim a term the lower rank takes it; on a tie nobody does.
OWN_NAME, VALUE, WHOLE_HEADER, PART = range(4)
# Beyond this many values, single words of them would swamp the schema that the user is meant to read.
MOST_VALUES_TO_SHORTEN = 100

Claim = tuple[int, str, str]


def propose_synonyms(table: Table, schema: Schema, full: bool = False) -> Schema:
    """Returns the schema with more synonyms after the user's own.

    No proposal is a cell of the table, the noun, another column's name or a synonym of something else. A value that the
    schema already lists gets none, so that a user can strike out a wrong one.
    """
    columns = describe_columns(read_columns(table, schema, warn=False), schema, full).values()
    synonyms = {owner: list(terms) for owner, terms in (schema.synonyms or {}).items()}
    spelling = {owner.casefold(): owner for owner in synonyms}
    noun = schema.noun or ""
    taken = {key_of(cell) for cell in {cell for row in visible(table, schema).rows for cell in row}}
    taken.update(key_of(term) for terms in synonyms.values() for term in terms)
    taken.update(map(key_of, (noun, plural(noun), schema.name or "")))
    headers = {column.name.casefold() for column in columns}

    settled = spelling.keys() - headers

    claims = [claim for column in columns for claim in (*_column_claims(column), *_value_claims(column))]
    claimants: dict[tuple[str, int], set[str]] = defaultdict(set)
    for rank, owner, term in claims:
        claimants[key_of(term), rank].add(owner.casefold())
    for rank, owner, term in sorted(claims, key=lambda claim: claim[0]):
        is_free = key_of(term) not in taken and term.casefold() not in headers
        taken.add(key_of(term))
        if is_free and len(claimants[key_of(term), rank]) == 1 and owner.casefold() not in settled:
            synonyms.setdefault(spelling.setdefault(owner.casefold(), owner), []).append(term)
    return schema.model_copy(update={"synonyms": {owner: tuple(terms) for owner, terms in synonyms.items()}})


def _column_claims(column: Column) -> Iterator[Claim]:
    yield OWN_NAME, column.name, column.words
    if column.concept:
        for term in column.concept.names.spoken:
            yield WHOLE_HEADER if column.names_concept else PART, column.name, term
    for term in _respelled(column.words):
        yield WHOLE_HEADER, column.name, term
    for word in column.words.split():
        if word != column.words and len(word) > 2 and word not in lexicon.words("vague"):
            yield PART, column.name, word


def _value_claims(column: Column) -> Iterator[Claim]:
    if not column.searched or column.kind != "text":
        return
    senses = [lexicon.topics()[topic] for topic in (*column.topics, "general")]
    for value in column.values.values():
        key = key_of(value)
        forms = (key, key[:-1]) if is_plural(key) else (key,)
        group = next((groups[form] for groups in senses for form in forms if form in groups), None)
        for term in (*(group.spoken if group else ()), *_respelled(key)):
            yield VALUE, value, term
        if " " in key and len(column.values) <= MOST_VALUES_TO_SHORTEN:
            for word in key.split():
                if len(word) > 4 and word.isalpha() and word not in lexicon.everyday_words():
                    yield PART, value, word


def _respelled(text: str) -> Iterator[str]:
    """Yields the text with one word in its other spelling or abbreviation."""
    spellings = lexicon.topics()["spelling"]
    parts = key_of(text).split()
    for place, word in enumerate(parts):
        for other in spellings[word].spoken if word in spellings else ():
            if other != word:
                yield " ".join([*parts[:place], other, *parts[place + 1 :]])
