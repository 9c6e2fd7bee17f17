from collections import Counter

from benchmarks.hops_task import HOPS, accuracy, generate
from benchmarks.variations import write_splits
from tfdialog.data.corpus import read_corpus
from tfdialog.data.prediction import Prediction

CORPUS = generate(train=200, dev=40, test=40)


def cells(dialogues):
    return {cell for dialogue in dialogues for row in dialogue.kb.rows for cell in row if cell}


def test_the_shortest_chain_to_the_answer_has_the_stated_hops_once_written_and_read(tmp_path):
    write_splits(CORPUS, tmp_path)
    dialogues = read_corpus(tmp_path).train
    assert Counter(dialogue.domain for dialogue in dialogues) == {"two": 100, "three": 100}
    for dialogue in dialogues:
        tails = {subject: rest for subject, *rest in (row.values() for row in dialogue.kb.records())}
        assert len(tails) in (12, 15)
        reached = cells([dialogue]) & set(dialogue.turns[0].user.split())
        (answer,) = cells([dialogue]) & set(dialogue.turns[0].system.split())
        assert len(reached) == 1
        for _ in range(HOPS[dialogue.domain]):
            assert answer not in reached
            reached = {tail for subject in reached for tail in tails.get(subject, ())}
        assert answer in reached


def test_no_count_singles_out_a_row():
    for dialogue in CORPUS.train:
        for reference, subject in [("venue", "place"), ("home", "place"), ("host", "person")]:
            assert Counter(dialogue.kb.column(reference)) == Counter(dialogue.kb.column(subject))


def test_splits_share_no_entity_and_do_not_depend_on_each_others_size():
    splits = [cells(split) for split in (CORPUS.train, CORPUS.dev, CORPUS.test)]
    assert len(set().union(*splits)) == sum(map(len, splits))
    assert generate(train=2, dev=40, test=0).dev == CORPUS.dev


def test_naming_every_cell_is_not_an_answer():
    two, three = CORPUS.dev[:2]
    predictions = [[Prediction(two.turns[0].system)], [Prediction(" ".join(cells([three])))]]
    assert accuracy([two, three], predictions) == {"all": 0.5, "two": 1, "three": 0}
