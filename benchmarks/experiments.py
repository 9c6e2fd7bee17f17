"""The scores that `tfdialog evaluate` does not give. docs/results.md has each one's command."""

import argparse
import json
import random
from dataclasses import replace
from pathlib import Path

from benchmarks import hops_task, variations
from benchmarks.trades import judge
from tfdialog import Corpus, load_model, read_corpus, score
from tfdialog.training.run import model_file


def talk(model, lines):
    session, replies = "", []
    for line in lines:
        prediction = model.reply(line, session)
        session = prediction.session
        replies.append(prediction)
    return replies


def swapped_table(model, arguments):
    """The share of rows that users find by their searched values, in a table of made-up values."""
    original, figures = model.table, {}
    openings = ["I am looking for {}.", "Do you have something {}?", "{} please", "Hello, I need a place, {}."]
    for words in (1, 2, 3):
        model.table = variations.swap_values(original, model.schema, seed=words, words=words)
        rng, found = random.Random(words), []
        for row in model.table.records():
            wanted = {column: row[column] for column in rng.sample(model.schema.search, 2) if column in row}
            phrases = [rng.choice(["{1}", "{1} {0}", "with {0} {1}"]).format(*pair) for pair in wanted.items()]
            detail = model.schema.ask[0]
            reply = talk(model, [rng.choice(openings).format(" and ".join(phrases)), f"What is the {detail}?"])[-1]
            fits = bool(reply.row) and all(reply.row.get(column) == value for column, value in wanted.items())
            found.append(fits and reply.row.get(detail, "") in reply.response)
        figures[f"{words} words"] = sum(found) / len(found)
    return figures


def trade(model, arguments):
    """The share of a trade's conversations that end well."""
    conversations, succeeded = judge.read_conversations(arguments.data.stem, arguments.split), 0
    for conversation in conversations:
        replies = talk(model, conversation["say"])
        if judge.succeeded(model.table, conversation, [reply.response for reply in replies]):
            succeeded += 1
        elif arguments.show:
            for line, reply in zip(conversation["say"], replies, strict=True):
                print(f"> {line}\n  {reply.response} {reply.state}")
            print(f"  wanted: {conversation.get('want') or conversation.get('name')}, {conversation['ask']}\n")
    return {"succeeded": succeeded, "of": len(conversations)}


def hops(model, arguments):
    dialogues = getattr(read_corpus(arguments.data), arguments.split)
    return hops_task.accuracy(dialogues, model.replay(dialogues).predictions)


def varied(model, arguments):
    """SMD's micro-F1 as it is, with unseen places, and with rows of all three domains in every table."""
    original, figures = getattr(read_corpus(arguments.data), arguments.split), {}
    for name, change in (("plain", tuple), ("renamed", variations.rename_places), ("mixed", variations.mix_domains)):
        dialogues = change(original)
        predictions = model.replay(dialogues).predictions
        figures[name] = score(dialogues, predictions, source=arguments.data, split=arguments.split, quick=True)[
            "micro_f1"
        ]
    return figures | {"selected": variations.selected_domains(dialogues, predictions)}


def first_dialogues(corpus: Corpus, count: int, folder: Path) -> None:
    """Writes a corpus with only its first training dialogues, and no more dev ones than a quarter as many."""
    variations.write_splits(replace(corpus, train=corpus.train[:count], dev=corpus.dev[: count // 4], test=()), folder)


EXPERIMENTS = {"swap": swapped_table, "trade": trade, "hops": hops, "varied": varied}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiment", choices=[*EXPERIMENTS, "first"])
    parser.add_argument("run", type=Path, help="a run; for `first`, the folder to write")
    parser.add_argument("data", type=Path, nargs="?")
    parser.add_argument("--split", default="test")
    parser.add_argument("--count", type=int, default=10, help="how many dialogues `first` keeps")
    parser.add_argument("--show", action="store_true", help="print the conversations that `trade` fails")
    arguments = parser.parse_args()
    if arguments.experiment == "first":
        first_dialogues(read_corpus(arguments.data), arguments.count, arguments.run)
    else:
        print(json.dumps(EXPERIMENTS[arguments.experiment](load_model(model_file(arguments.run)), arguments)))


if __name__ == "__main__":
    main()
