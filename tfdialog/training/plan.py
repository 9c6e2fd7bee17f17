"""What a run trains on: which model, which dialogues, and for how long. No TensorFlow."""

import hashlib
import random
import re
from dataclasses import replace
from typing import NamedTuple

from tfdialog.data.dialogue import Corpus, Dialogue, has_many_real_turns
from tfdialog.data.errors import InputError
from tfdialog.data.inference import require_usable, why_unusable
from tfdialog.data.rows import all_rows, full_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.format import Format
from tfdialog.data.types.reading import formats_of, read_columns
from tfdialog.data.visibility import visible
from tfdialog.language.languages import is_english
from tfdialog.settings import FINDER_RATE
from tfdialog.simulation.simulator import simulate
from tfdialog.simulation.synonyms import propose_synonyms
from tfdialog.training.aliases import with_aliases
from tfdialog.training.recipe import Recipe

_SIMULATED_ROWS = 2000
_SIMULATED_DEV = 200
_SIMULATED_ALONE, _SIMULATED_BESIDE_MANY = 11_000, 3000
_SIMULATED_PASSES, _SIMULATED_LEAST = 24_000, 300
_TURNS = {"simulated": 210_000, "sbcn": 110_000, "irnet": 125_000, "finder": 6000}
_EPOCHS = (4, 40)
_FINDER_SIMULATED, _FINDER_DEV = 900, 40
# Fields that format 1 lacked, as they are shown when they are not used.
_LATER_FIELDS = re.compile(r", (checks|other|place|unread|today)=None|, finder=FinderSettings\([^()]*\)")
_FIRST_SCHEMA_KEYS = ("noun", "name", "search", "ask", "numbers", "synonyms")


class Plan(NamedTuple):
    """`corpus` is what training sees, `table` what the model ends with, and `turns` the usual length of training."""

    corpus: Corpus
    table: Table
    recipe: Recipe
    turns: int

    def fingerprints(self) -> tuple[str, ...]:
        """Stands for the data and the recipe, as each format version does, so that work never goes on with others."""
        schema, data = self.corpus.schema, (self.table, *self.corpus.train, *self.corpus.dev)
        keys = ", ".join(f"{key}={getattr(schema, key)!r}" for key in _FIRST_SCHEMA_KEYS)
        # A field that is left as it is counts for nothing, so that adding one changes no fingerprint.
        texts = [_LATER_FIELDS.sub("", repr(part)) for part in data]
        settings = (part.model_dump_json(exclude_defaults=True) for part in (self.recipe, schema))
        return _digest([_LATER_FIELDS.sub("", repr(self.recipe)), f"Schema({keys})", *texts]), _digest(
            [*settings, *texts]
        )

    def formats(self) -> dict[str, Format]:
        return formats_of(read_columns(all_rows(self.corpus), self.corpus.schema, warn=False))

    def epochs(self, examples: int) -> int:
        least = 1 if self.recipe.model == "finder" else _EPOCHS[0]
        return self.recipe.epochs or min(max(round(self.turns / examples), least), _EPOCHS[1])


def make_plan(corpus: Corpus, recipe: Recipe) -> Plan:
    source = corpus.source or "The data"
    if not corpus.train and (corpus.dev or corpus.test or corpus.table is None):
        raise InputError(f"{source} has no training dialogues. Add train.jsonl, or give the table alone.")
    labelled = tuple(dialogue for dialogue in corpus.train if dialogue.labelled)
    of_a_table = "sbcn" if recipe.model_fields_set & {"sbcn", "finder"} == {"sbcn"} else "finder"
    model = recipe.model or ("sbcn" if labelled else "irnet" if corpus.train else of_a_table)
    if recipe.epochs == 0 and model != "finder":
        raise InputError("Only Finder answers with no training. Give 1 or more epochs, or --model finder.")
    if model == "irnet" and not corpus.train:
        raise InputError(f"{source} is only a table, and IR-Net learns from dialogues. Leave out --model irnet.")
    if model != "irnet" and corpus.train and not labelled:
        raise InputError(
            f"{source} has no state labels, which Finder and SBCN learn from. Label the turns, or use --model irnet."
        )

    table = corpus.table or Table()
    rows = all_rows(corpus)
    schema = full_schema(corpus, rows)
    if model == "finder":
        return _finder_plan(replace(corpus, train=labelled, schema=schema), recipe.changed(model=model))
    budget, count = _TURNS[model], 0
    if model == "sbcn":
        if not corpus.train:
            require_usable(table, schema, source)
        schema = propose_synonyms(rows, schema)
        corpus = replace(corpus, train=labelled, dev=tuple(dialogue for dialogue in corpus.dev if dialogue.labelled))
        many = has_many_real_turns(labelled)
        count = _SIMULATED_BESIDE_MANY if many else _SIMULATED_ALONE
        if recipe.simulated is not None:
            count = recipe.simulated
        elif labelled and not _simulation_suits(labelled, schema):
            count = 0
        elif labelled and recipe.epochs:
            # A user who asks for many epochs of a few dialogues does not mean as many of thousands more.
            count = min(count, max(_SIMULATED_PASSES // recipe.epochs, _SIMULATED_LEAST))
        if not table.rows or why_unusable(table, schema):
            count = 0
        if not count and not labelled:
            raise InputError(f"{source} is only a table, so dialogues must be simulated. Remove `simulated: 0`.")
        corpus = _with_simulated(replace(corpus, schema=schema), count, recipe.seed)
        if not many and any(dialogue.simulated for dialogue in corpus.train):
            budget = _TURNS["simulated"]
    return Plan(replace(corpus, schema=schema), table, recipe.changed(model=model, simulated=count), budget)


def _finder_plan(corpus: Corpus, recipe: Recipe) -> Plan:
    """Simulated dialogues of every kind go with any real ones, so that what those lack is not forgotten."""
    if corpus.table is None or any(dialogue.kb is not None for dialogue in corpus.train):
        raise InputError(
            f"{corpus.source or 'The data'}: Finder learns on one shared table. Give one, or use --model sbcn."
        )
    table, dev = corpus.table, tuple(dialogue for dialogue in corpus.dev if dialogue.labelled)
    require_usable(table, corpus.schema, corpus.source or "The table")
    count = 0 if recipe.epochs == 0 else _FINDER_SIMULATED if recipe.simulated is None else recipe.simulated
    if recipe.epochs != 0 and not count and not corpus.train:
        raise InputError(f"{corpus.source} is only a table, so dialogues must be simulated. Remove `simulated: 0`.")
    if recipe.finder.preset and "learning_rate" not in recipe.model_fields_set:
        recipe = recipe.changed(learning_rate=FINDER_RATE)
    schema = with_aliases(table, corpus.schema, corpus.train) if corpus.train and recipe.epochs != 0 else corpus.schema
    corpus = _with_simulated(replace(corpus, dev=dev, schema=schema), count, recipe.seed, full=True)
    return Plan(
        corpus, table, recipe.changed(simulated=count), _TURNS["finder"] + 2 * _turns(corpus.train[: -count or None])
    )


def _digest(texts: list[str]) -> str:
    digest = hashlib.sha256()
    for text in texts:
        digest.update(text.encode(errors="replace"))
    return digest.hexdigest()


def _turns(dialogues: tuple[Dialogue, ...]) -> int:
    return sum(len(dialogue.turns) for dialogue in dialogues)


def _simulation_suits(dialogues: tuple[Dialogue, ...], schema: Schema) -> bool:
    """The simulator speaks English about the shared table, and is not needed if its dialogues are there already."""
    return is_english(schema.language) and not any(
        dialogue.simulated or dialogue.kb is not None for dialogue in dialogues
    )


def _with_simulated(corpus: Corpus, count: int, seed: int, full: bool = False) -> Corpus:
    if not count or not corpus.table:
        return corpus
    table = corpus.table
    if not corpus.train and len(table.rows) > _SIMULATED_ROWS:
        table = visible(table, corpus.schema)
    if not corpus.train and len(table.rows) > _SIMULATED_ROWS:
        table = replace(table, rows=tuple(random.Random(seed).sample(table.rows, _SIMULATED_ROWS)))
    # Finder proposes its own synonyms for whatever table it is given, so its schema keeps the user's alone.
    schema = propose_synonyms(table, corpus.schema, full) if full else corpus.schema
    made = tuple(simulate(table, schema, count + (_FINDER_DEV if full else _SIMULATED_DEV), seed, full))
    # A handful of real dialogues is too few to choose an epoch by.
    dev = corpus.dev if _turns(corpus.dev) >= 200 else corpus.dev + made[count:]
    return replace(corpus, table=table, train=corpus.train + made[:count], dev=dev)
