"""A task whose answers need two or three hops across tables, over entities unseen in training.

    python -m benchmarks.hops_task OUT

Each dialogue is one question about its own three tables:

    event -> venue, host        person -> home        place -> address, phone

Every place is the venue of one event and the home of one person, and every person hosts one event. So no count singles
out the answer, and a model that skips a hop can only guess among four or five rows.
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from benchmarks.variations import made_up_words, write_splits
from tfdialog.data.dialogue import Corpus, Dialogue, Turn
from tfdialog.data.prediction import Prediction
from tfdialog.data.table import Table
from tfdialog.evaluation.tokens import tokenize

# A reference and the subject that it points to have different names, so a row's subject is its first filled cell.
COLUMNS = ("event", "venue", "host", "person", "home", "place", "address", "phone")
# By the columns that lead from the word in the question to the answer.
QUESTIONS = {
    ("venue", "address"): ("what is the address of the venue for {} ?", "give me the address where {} is held"),
    ("venue", "phone"): ("what is the phone number of the venue for {} ?", "i need to phone the place that holds {}"),
    ("home", "address"): ("what is the address of the home of {} ?", "give me the address where {} lives"),
    ("home", "phone"): ("what is the home phone number of {} ?", "i need to phone the place where {} lives"),
    ("host", "home"): ("which place is home to the host of {} ?", "name the place where the host of {} lives"),
    ("host", "home", "address"): (
        "what is the address of the home of the host of {} ?",
        "give me the address where the host of {} lives",
    ),
    ("host", "home", "phone"): (
        "what is the home phone number of the host of {} ?",
        "i need to phone the place where the host of {} lives",
    ),
}
REPLIES = {"address": "the address is {}", "phone": "the number is {}", "home": "the place is {}"}
HOPS = {"two": 2, "three": 3}
WORDS_PER_SPLIT = 600


def generate(train: int = 4000, dev: int = 300, test: int = 500, seed: int = 0) -> Corpus:
    """Returns that many dialogues per split, in the domains `two` and `three` by turns. Splits share no entity."""
    words = made_up_words(random.Random(seed))

    def split(name: str, size: int) -> tuple[Dialogue, ...]:
        pool, rng = list(islice(words, WORDS_PER_SPLIT)), random.Random(f"{seed} {name}")
        return tuple(_dialogue(f"{name}-{place}", list(HOPS)[place % 2], pool, rng) for place in range(size))

    return Corpus(split("train", train), split("dev", dev), split("test", test))


def accuracy(dialogues: Sequence[Dialogue], predictions: Sequence[Sequence[Prediction]]) -> dict[str, float]:
    """Returns, per domain and for `all`, the share of replies that give the answer and no other cell."""
    right = defaultdict(list)
    for dialogue, predicted in zip(dialogues, predictions, strict=True):
        cells = {cell for row in (dialogue.kb or Table()).rows for cell in row}
        for turn, prediction in zip(dialogue.turns, predicted, strict=True):
            for domain in ("all", dialogue.domain):
                right[domain].append(cells & set(tokenize(prediction.response)) == cells & set(tokenize(turn.system)))
    return {domain: sum(marks) / len(marks) for domain, marks in right.items()}


def _dialogue(name: str, domain: str, pool: Sequence[str], rng: random.Random) -> Dialogue:
    size = rng.choice((4, 5))
    words = rng.sample(pool, 5 * size)
    events, people, places, addresses, phones = (words[start::5] for start in range(5))
    # If an event were held at its host's home, two hops would answer a question that is meant to need three.
    homes = list(places)
    while any(home == venue for home, venue in zip(homes, places, strict=True)):
        rng.shuffle(homes)
    records = {}
    for place in range(size):
        records[events[place]] = {"event": events[place], "venue": places[place], "host": people[place]}
        records[people[place]] = {"person": people[place], "home": homes[place]}
        records[places[place]] = {"place": places[place], "address": addresses[place], "phone": phones[place]}
    rows = [tuple(record.get(column, "") for column in COLUMNS) for record in records.values()]
    rng.shuffle(rows)

    path = rng.choice([path for path in QUESTIONS if len(path) == HOPS[domain]])
    answer = start = rng.choice([subject for subject, record in records.items() if path[0] in record])
    for column in path:
        answer = records[answer][column]
    turn = Turn(rng.choice(QUESTIONS[path]).format(start), REPLIES[path[-1]].format(answer))
    return Dialogue((turn,), name, Table(COLUMNS, tuple(rows)), domain)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the two- and three-hop task as a JSON Lines folder.")
    parser.add_argument("out", type=Path)
    parser.add_argument("--train", type=int, default=4000, help="the number of training dialogues")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    write_splits(generate(arguments.train, seed=arguments.seed), arguments.out)


if __name__ == "__main__":
    main()
