"""Times an export's turns on recorded dialogues: `python -m benchmarks.latency EXPORT DATA`."""

import argparse
import json
import statistics
import time
from itertools import cycle, islice

import tfdialog
from tfdialog.cli.startup import import_tensorflow

DIALOGUES, BATCH = 60, 32


def turn_times(reply, talks):
    """Returns each turn's milliseconds and its inputs. A talk is the user's lines, and its own rows or None."""
    turns = []
    for lines, kb in talks:
        session = ""
        for line in lines:
            start = time.perf_counter()
            prediction = reply(line, session, kb)
            turns.append((1000 * (time.perf_counter() - start), line, session, kb))
            assert not prediction.error, prediction.error
            session = prediction.session
    return turns


def talks(data):
    dialogues = tfdialog.read_corpus(data).dev[:DIALOGUES]
    return [([turn.user for turn in each.turns], each.kb and each.kb.to_tsv()) for each in dialogues]


def summary(turns):
    times = [turn[0] for turn in turns]
    return {"median ms": statistics.median(times), "worst ms": max(times)}


def exported_turns(export, data):
    """One turn at a time in conversation, then the same turns in batches."""
    servable = tfdialog.Servable(export)
    turns = turn_times(servable.reply, talks(data))
    _, *columns = zip(*islice(cycle(turns), 8 * BATCH), strict=True)
    names = ("utterance", "session", "kb")[: 2 if columns[2][0] is None else 3]
    start = time.perf_counter()
    for first in range(0, 8 * BATCH, BATCH):
        inputs = {
            name: [text.encode() for text in columns[place][first : first + BATCH]] for place, name in enumerate(names)
        }
        servable.run("with_kb" if "kb" in names else "serving_default", inputs)
    return summary(turns) | {"batched turns/s": 8 * BATCH / (time.perf_counter() - start)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export")
    parser.add_argument("data")
    arguments = parser.parse_args()
    import_tensorflow(answering=True)
    print(json.dumps(exported_turns(arguments.export, arguments.data)))
