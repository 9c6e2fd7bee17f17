"""Changed copies of dialogues and tables, which show what a model has learnt beyond its training data.

    python -m benchmarks.variations rename-places|mix-domains|without-labels DATA OUT
    python -m benchmarks.variations swap-values DATA OUT --words 2

Score changed SMD dialogues with the original folder as `source`, since the published protocol needs its entity file.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from tfdialog.data.corpus import read_corpus
from tfdialog.data.dialogue import SPLITS, Corpus, Dialogue, Turn
from tfdialog.data.inference import infer_schema
from tfdialog.data.prediction import Prediction
from tfdialog.data.readers.jsonl import write_dialogues
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.tables import write_table
from tfdialog.evaluation.explanations import selected_facts

PLACE_COLUMNS = ("poi", "address", "location")
DOMAIN_OF_SUBJECT = {"poi": "navigate", "location": "weather", "today": "weather", "event": "schedule"}


def made_up_words(rng: random.Random) -> Iterator[str]:
    """Yields distinct words of seven letters, such as `vobekuz`."""
    seen = set()
    while True:
        word = "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(3)) + rng.choice("kvxz")
        if word not in seen:
            seen.add(word)
            yield word


def rename_places(dialogues: Sequence[Dialogue], seed: int = 0) -> tuple[Dialogue, ...]:
    """Gives every SMD poi, address and weather location a made-up name, in the rows, the text and the gold entities.

    Only whole values are renamed, so a user's "stanford" no longer hints at what was `stanford_shopping_center`.
    """
    places = set().union(*map(_places, dialogues))
    names = dict(zip(sorted(places), made_up_words(random.Random(seed)), strict=False))
    rows = (row for dialogue in dialogues for row in _records(dialogue))
    others = {cell for row in rows for column, cell in row.items() if column not in PLACE_COLUMNS}
    # `home` is a kind of place as well as a place. It is a name only in a dialogue whose own rows have it as one.
    return tuple(
        _renamed(dialogue, {place: names[place] for place in (places - others) | _places(dialogue)})
        for dialogue in dialogues
    )


def mix_domains(dialogues: Sequence[Dialogue], seed: int = 0) -> tuple[Dialogue, ...]:
    """Adds to each dialogue's table the rows of one dialogue from each other domain. Give it one split at a time."""
    rng = random.Random(seed)
    tables = defaultdict(list)
    for dialogue in dialogues:
        if rows := _records(dialogue):
            tables[dialogue.domain].append(rows)
    mixed = []
    for dialogue in dialogues:
        parts = [_records(dialogue), *(rng.choice(tables[domain]) for domain in tables if domain != dialogue.domain)]
        rng.shuffle(parts)
        mixed.append(replace(dialogue, kb=Table.from_records(row for part in parts for row in part)))
    return tuple(mixed)


def selected_domains(
    dialogues: Sequence[Dialogue], predictions: Sequence[Sequence[Prediction]]
) -> dict[str, dict[str, float]]:
    """Returns, for each SMD domain, each domain's share of the facts that the global pointer selects in its dialogues.

    This is Figure 5 of the IR-Net paper. A fact belongs to the domain whose rows have its relation as a column.
    """
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for dialogue, predicted in zip(dialogues, predictions, strict=True):
        domain_of = {column: DOMAIN_OF_SUBJECT[next(iter(row))] for row in _records(dialogue) for column in row}
        facts = (fact for each in predicted if each.weights for fact, _ in selected_facts(each.weights))
        counts[dialogue.domain].update(domain_of[fact.relation] for fact in facts if fact.relation in domain_of)
    return {
        domain: {other: count / selected.total() for other, count in sorted(selected.items())}
        for domain, selected in sorted(counts.items())
    }


def without_labels(dialogues: Sequence[Dialogue]) -> tuple[Dialogue, ...]:
    """Returns the dialogues as plain chat logs."""
    return tuple(
        replace(dialogue, turns=tuple(Turn(turn.user, turn.system) for turn in dialogue.turns))
        for dialogue in dialogues
    )


def swap_values(table: Table, schema: Schema, seed: int = 0, words: int | None = None) -> Table:
    """Returns the table with made-up names and searched values. Equal cells stay equal, and numbers stay as they are.

    Args:
        schema: Any key that it lacks is inferred.
        words: How many words each new value has; None draws from 1 to 3 for each.
    """
    schema, rng = infer_schema(table, schema), random.Random(seed)
    swapped = {schema.name, *(schema.search or ())} - set(schema.numbers or ())
    supply = made_up_words(rng)
    values: dict[str, str] = defaultdict(lambda: " ".join(islice(supply, words or rng.randint(1, 3))))

    def swap(column: str, cell: str) -> str:
        return values[cell.casefold()] if cell and column in swapped else cell

    return Table(table.columns, tuple(tuple(map(swap, table.columns, row)) for row in table.rows))


def write_splits(corpus: Corpus, folder: Path) -> None:
    """Writes the splits that hold dialogues, and any shared table, as a folder that `tfdialog train` reads."""
    folder.mkdir(parents=True, exist_ok=True)
    for split in SPLITS:
        if dialogues := getattr(corpus, split):
            write_dialogues(dialogues, folder / f"{split}.jsonl")
    if corpus.table:
        write_table(corpus.table, folder / "kb.csv")


def _records(dialogue: Dialogue) -> list[dict[str, str]]:
    return dialogue.kb.records() if dialogue.kb else []


def _places(dialogue: Dialogue) -> set[str]:
    return {row[column] for row in _records(dialogue) for column in PLACE_COLUMNS if column in row}


def _renamed(dialogue: Dialogue, names: Mapping[str, str]) -> Dialogue:
    def word(value: str) -> str:
        return names.get(value, value)

    def text(said: str) -> str:
        return " ".join(map(word, said.split()))

    def cell(column: str, value: str) -> str:
        return word(value) if column in PLACE_COLUMNS else value

    turns = tuple(
        replace(
            turn,
            user=text(turn.user),
            system=text(turn.system),
            entities=turn.entities and tuple(map(word, turn.entities)),
        )
        for turn in dialogue.turns
    )
    kb = dialogue.kb
    return replace(
        dialogue, turns=turns, kb=kb and replace(kb, rows=tuple(tuple(map(cell, kb.columns, row)) for row in kb.rows))
    )


def main() -> None:
    changes = {
        "rename-places": rename_places,
        "mix-domains": mix_domains,
        "without-labels": lambda dialogues, seed: without_labels(dialogues),
    }
    parser = argparse.ArgumentParser(description="Write a changed copy of DATA to the folder OUT.")
    parser.add_argument("change", choices=[*changes, "swap-values"])
    parser.add_argument("data", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--words", type=int, choices=(1, 2, 3), help="words in each swapped value")
    arguments = parser.parse_args()
    corpus = read_corpus(arguments.data)
    if arguments.change in changes:
        change = changes[arguments.change]
        # A seed for each split, or a model trained on one would have seen the names in the others.
        train, dev, test = (
            change(getattr(corpus, split), len(SPLITS) * arguments.seed + place) for place, split in enumerate(SPLITS)
        )
        write_splits(Corpus(train, dev, test, corpus.table), arguments.out)
    elif corpus.table:
        table = swap_values(corpus.table, corpus.schema, arguments.seed, arguments.words)
        write_splits(Corpus(table=table), arguments.out)
    else:
        parser.error(f"{arguments.data} has no shared table")


if __name__ == "__main__":
    main()
