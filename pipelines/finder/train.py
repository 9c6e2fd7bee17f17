"""Trains Finder's preset: `python -m pipelines.finder.train SEEN`, where SEEN has a folder for each table of real
dialogues. docs/finder.md describes the data.
"""

import json
import multiprocessing
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from pipelines.finder.conversations import conversations
from pipelines.finder.trades import DEV_TRADES, TRADES, draw, read_trade
from tfdialog.cli.startup import import_tensorflow
from tfdialog.data.corpus import read_corpus
from tfdialog.data.dialogue import Corpus, Dialogue, Turn
from tfdialog.data.rows import full_schema
from tfdialog.data.types.format import MOMENTS
from tfdialog.simulation.simulator import simulate
from tfdialog.simulation.synonyms import propose_synonyms

if TYPE_CHECKING:
    from tfdialog.models import Finder
    from tfdialog.models.finder.examples import Examples
    from tfdialog.models.preprocessor import Arrays

# Of the tables drawn from a trade, some have its written conversations, and each has some simulated ones.
TABLES_PER_TRADE, WITH_CONVERSATIONS, SIMULATED_PER_TABLE = 6, 5, 32
REAL_PASSES = 2
BATCH_SIZE, LEARNING_RATE, WEIGHT_DECAY, WARM_UP = 64, 2e-3, 0.05, 0.04


def of_trade(file: Path, number: int) -> Corpus:
    rng, trade = Random(f"{file.stem} {number}"), read_trade(file)
    drawn = draw(trade, rng, whole=number < WITH_CONVERSATIONS)
    simulation = drawn.simulation(rng)
    written = conversations(trade, drawn, simulation.assistant, rng) if number < WITH_CONVERSATIONS else []
    simulated = map(simulation.dialogue, range(SIMULATED_PER_TABLE))
    return Corpus((*written, *simulated), table=drawn.table, schema=drawn.schema)


def of_real_table(folder: Path, number: int) -> Corpus:
    corpus = read_corpus(folder)
    assert corpus.table
    schema = full_schema(corpus, corpus.table)
    simulated = simulate(
        corpus.table, propose_synonyms(corpus.table, schema, full=True), SIMULATED_PER_TABLE, number, True
    )
    # Where the table has dates or times, those of a booking could as well be wishes.
    has_moments = any(schema.type_of(name) in MOMENTS for name in schema.shown)
    bookings = {} if has_moments else dict(_bookings(folder / "train.jsonl"))
    real = (_with_booking(dialogue, bookings.get(dialogue.id, [])) for dialogue in corpus.train)
    return Corpus((*real, *simulated), table=corpus.table, schema=schema)


def _bookings(file: Path) -> Iterator[tuple[str, list[dict[str, str]]]]:
    for record in map(json.loads, file.read_text("utf-8").splitlines()):
        yield record["id"], record.get("booking", {}).get("turns", [])


def _with_booking(dialogue: Dialogue, booking: list[dict[str, str]]) -> Dialogue:
    """A booking's numbers, dates and times are no wish. Its questions have no labels, so it is cut at the first."""
    turns = list(dialogue.turns)
    for turn in booking[:3]:
        if "?" in turn["user"] or turn["confirms"]:
            break
        turns.append(Turn(turn["user"], turn["system"], turns[-1].state))
    return replace(dialogue, turns=tuple(turns))


def examples_of(corpus: Corpus, seed: int) -> "Examples":
    from tfdialog.models.finder.examples import Examples

    assert corpus.table
    preprocessor = _preprocessing()(corpus.table, corpus.schema)
    return Examples(preprocessor, corpus.table, preprocessor.index(corpus.table), seed)


@cache
def _preprocessing() -> partial:
    from tfdialog.models.finder.encoder import Splitter, load_encoder
    from tfdialog.models.finder.preprocessor import FinderPreprocessor

    return partial(FinderPreprocessor, split=Splitter(load_encoder().pieces), embed=untrained().network.embed)


def untrained() -> "Finder":
    from tfdialog.models import Finder

    return Finder.from_corpus(of_trade(TRADES[0], 0), preset=False)


def _batches(job: tuple[Path, int]) -> list["Arrays"]:
    source, number = job
    corpus = (of_real_table if source.is_dir() else of_trade)(source, number)
    return list(examples_of(corpus, number)(corpus.train))


def all_batches(seen: Path) -> Iterator["Arrays"]:
    jobs = [(file, number) for file in TRADES if file not in DEV_TRADES for number in range(TABLES_PER_TRADE)]
    jobs += [(folder, number) for folder in sorted(seen.iterdir()) for number in range(REAL_PASSES)]
    Random(0).shuffle(jobs)
    with multiprocessing.get_context("spawn").Pool(2, import_tensorflow, (True, True)) as pool:
        for batches in pool.imap(_batches, jobs):
            yield from batches


def main(
    seen: Annotated[Path, typer.Argument(help="The folder of real dialogues' folders.")],
    out: Annotated[Path | None, typer.Option(help="By default, the package's own preset.")] = None,
    epochs: int = 4,
) -> None:
    import_tensorflow(small_matrices=True)
    import keras

    from tfdialog.models.finder.preset import PRESET, save_preset
    from tfdialog.models.records import Records

    keras.utils.set_random_seed(0)
    with tempfile.TemporaryDirectory(prefix="tfdialog-") as folder:
        records, model = Records(all_batches(seen), Path(folder)), untrained()
        steps = epochs * records.steps(BATCH_SIZE)
        warm_up = int(WARM_UP * steps)
        rate = keras.optimizers.schedules.CosineDecay(
            0.0, steps - warm_up, warmup_target=LEARNING_RATE, warmup_steps=warm_up
        )
        model.compile(keras.optimizers.Adam(rate, beta_2=0.98, weight_decay=WEIGHT_DECAY, global_clipnorm=5.0))
        model.fit(records.dataset(BATCH_SIZE), epochs=epochs, verbose=2)
    save_preset(model.network, out or PRESET)


if __name__ == "__main__":
    typer.run(main)
