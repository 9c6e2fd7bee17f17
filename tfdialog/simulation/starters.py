"""A few questions that a table can answer, for a visitor who does not know what to ask."""

from collections import Counter
from collections.abc import Mapping

from tfdialog.data.schema import Schema
from tfdialog.language import lexicon
from tfdialog.language.english import plural
from tfdialog.language.languages import is_english
from tfdialog.simulation.columns import Column


def starters(columns: Mapping[str, Column], schema: Schema) -> list[str]:
    if not is_english(schema.language):
        return []
    searched = [column for column in columns.values() if column.searched and len(column.values) > 1]
    texts = [column for column in searched if column.kind == "text" and not column.typed.format.parts]
    numbers = sorted((each for each in searched if each.kind == "number"), key=lambda each: not each.is_price)
    chosen = {"search": texts[:1], "best": numbers[:1], "choices": texts[1:2] or texts[:1]}
    return [
        lexicon.read("starters")[key].format(
            noun=schema.noun,
            nouns=plural(schema.noun or ""),
            column=column.words,
            columns=plural(column.words),
            value=Counter(filter(None, column.cells)).most_common(1)[0][0],
            best=lexicon.read("starters")["low" if column.is_price else "high"],
        )
        for key, some in chosen.items()
        for column in some
    ]
