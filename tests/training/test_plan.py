from dataclasses import replace

import pytest

from benchmarks.variations import without_labels
from tfdialog import Dialogue, InputError, Recipe, Table, Turn
from tfdialog.training.plan import make_plan


def test_labels_choose_sbcn_and_plain_logs_irnet(cafes):
    assert make_plan(cafes, Recipe(simulated=0)).recipe.model == "sbcn"
    plan = make_plan(replace(cafes, train=without_labels(cafes.train)), Recipe())
    assert (plan.recipe.model, plan.recipe.simulated) == ("irnet", 0)


@pytest.mark.parametrize(
    ("keys", "model"), [({}, "finder"), ({"model": "sbcn"}, "sbcn"), ({"sbcn": {"units": 64}}, "sbcn")]
)
def test_a_table_alone_chooses_finder_unless_the_recipe_is_for_sbcn(cafes, keys, model):
    assert make_plan(replace(cafes, train=(), dev=()), Recipe(simulated=5, **keys)).recipe.model == model


def test_only_finder_may_have_no_epochs_and_then_nothing_is_simulated(cafes):
    assert make_plan(replace(cafes, train=(), dev=()), Recipe(epochs=0)).corpus.train == ()
    with pytest.raises(InputError, match="Only Finder"):
        make_plan(cafes, Recipe(epochs=0))


def test_many_epochs_of_real_dialogues_get_fewer_simulated_ones(cafes):
    plan = make_plan(cafes, Recipe(epochs=60))
    assert sum(dialogue.simulated for dialogue in plan.corpus.train) == 400
    assert plan.corpus.train[: len(cafes.train)] == cafes.train


def test_english_is_not_simulated_for_dialogues_in_another_language(cafes):
    dialogue = Dialogue((Turn("Etwas im Norden", "Saffron liegt im Norden.", {"area": "north"}),))
    assert make_plan(replace(cafes, train=(dialogue,)), Recipe()).corpus.train == (dialogue,)


def test_a_large_table_is_sampled_for_training_and_kept_whole_for_the_model(cafes):
    rows = tuple((f"Cafe {number}", *cafes.table.rows[number % 6][1:]) for number in range(3000))
    table = Table(cafes.table.columns, rows)
    plan = make_plan(replace(cafes, train=(), dev=(), table=table), Recipe(simulated=5))
    assert (len(plan.corpus.table.rows), plan.table) == (2000, table)


def test_a_model_that_does_not_suit_the_data_is_refused(cafes):
    with pytest.raises(InputError, match="no state labels"):
        make_plan(replace(cafes, train=without_labels(cafes.train)), Recipe(model="sbcn"))
    with pytest.raises(InputError, match="only a table"):
        make_plan(replace(cafes, train=(), dev=()), Recipe(model="irnet"))
