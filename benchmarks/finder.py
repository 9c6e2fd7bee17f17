"""Scores Finder, made from a table alone, on its real dialogues: `python -m benchmarks.finder DATA...`"""

import argparse
import logging
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import tfdialog
from tfdialog.cli.startup import import_tensorflow


def measured(corpus, split, recipe):
    """Returns the joint goal and the request F1 in percent, and the seconds that training took."""
    alone, dialogues = replace(corpus, train=(), dev=(), test=()), getattr(corpus, split)
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        model = tfdialog.train(alone, folder, recipe).model if recipe else tfdialog.Finder.from_corpus(alone)
    seconds = time.perf_counter() - start
    scores = tfdialog.score(dialogues, model.replay(dialogues).predictions, table=model.table, quick=True)
    return 100 * scores["joint_goal"], 100 * scores["request_f1"], seconds


def line(name, joint, requests, seconds):
    print(f"{name:24} joint goal {joint:5.1f}  request F1 {requests:5.1f}  {seconds:3.0f} s", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--schema")
    parser.add_argument("--seed", type=int, help="Adapt the preset to each table, with this seed.")
    parser.add_argument("--config", help="The recipe to adapt by.")
    arguments = parser.parse_args()
    import_tensorflow(small_matrices=True)
    logging.getLogger("tfdialog").setLevel(logging.ERROR)
    recipe = tfdialog.read_recipe(arguments.config) if arguments.config else tfdialog.Recipe()
    recipe = None if arguments.seed is None else recipe.changed(seed=arguments.seed)
    results = []
    for data in arguments.data:
        results.append(measured(tfdialog.read_corpus(data, schema=arguments.schema), arguments.split, recipe))
        line(data.name, *results[-1])
    line("mean", *map(statistics.mean, zip(*results, strict=True)))
