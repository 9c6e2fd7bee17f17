"""The published protocols against independent scorers, on damaged copies of the dev references."""

import random
import runpy
from dataclasses import asdict, replace

import pytest

from tfdialog.data.corpus import read_corpus
from tfdialog.data.prediction import Prediction
from tfdialog.data.table import Table
from tfdialog.evaluation.scores import score


def damage(words, others, rate, rng):
    if rng.random() < rate / 4:
        return words[: rng.randrange(3)]
    return [rng.choice(others) if rng.random() < rate else word for word in words if rng.random() > rate / 2]


@pytest.mark.parametrize("rate", [0, 0.15, 0.5])
def test_camrest_scores_equal_the_independent_scorers(shared, rate):
    folder, rng = shared / "data" / "camrest", random.Random(1)
    corpus = read_corpus(folder)
    templates = iter((folder / "dev_templates.txt").read_text().splitlines())
    words = ["Name_slot's", "phone_slot.", "area_slot,", "north indian", "Moderately", "can't", "post_code_slot", '"']
    values = ["north", "Cheap", "modern european", "north indian", "dontcare", "", "martian"]

    def predict(turn):
        state = dict(damage(list(turn.state.items()), [(slot, rng.choice(values)) for slot in turn.state], rate, rng))
        requested = tuple(damage(list(turn.requested), ["name", "phone", "food"], rate, rng))
        template = " ".join(damage(next(templates).split(), words, rate, rng))
        return Prediction("", template=template, state=state, requested=requested)

    predictions = [[predict(turn) for turn in dialogue.turns] for dialogue in corpus.dev]
    scorer = runpy.run_path(shared / "tools" / "score_camrest.py")["score"]
    expected = scorer(folder, [asdict(each) for predicted in predictions for each in predicted], "dev")
    scores = score(corpus.dev, predictions, table=corpus.table, source=folder, split="dev", quick=True)
    assert {name: scores[name] for name in expected} == expected


@pytest.mark.parametrize("name", ["smd", "multiwoz"])
def test_benchmark_scores_equal_the_independent_scorers(shared, name):
    folder, rng = shared / "data" / name, random.Random(2)
    dialogues = read_corpus(folder).dev
    words = [*(folder / "dev.txt").read_text().split(), *["-", "Today", "address"] * 2000]
    scorer = runpy.run_path(shared / "tools" / "score_responses.py")["score"]
    for rate in (0, 0.15, 0.5):
        predictions = [
            [Prediction(" ".join(damage(turn.system.split(), words, rate, rng))) for turn in dialogue.turns]
            for dialogue in dialogues
        ]
        expected = scorer(folder, [each.response for predicted in predictions for each in predicted], "dev")
        scores = score(dialogues, predictions, source=folder, split="dev", quick=True)
        assert {name: scores[name] for name in expected} == expected


def test_rows_added_to_a_benchmark_dialogue_are_entities_and_grounded(shared):
    folder = shared / "data" / "smd"
    dialogue = next(each for each in read_corpus(folder).dev if each.turns[0].entities)
    changed = replace(dialogue, turns=dialogue.turns[:1], kb=Table(("poi",), (("zorbly",),)))
    gold = changed.turns[0].entities
    scores = score([changed], [[Prediction("zorbly")]], source=folder, split="dev", quick=True)
    assert scores["ungrounded_rate"] == 0
    scores = score([changed], [[Prediction(f"zorbly {gold[0]}")]], source=folder, split="dev", quick=True)
    assert scores["micro_precision"] == 50
