import json
import socket
import sys
from dataclasses import replace

import numpy as np
import pytest
import tensorflow as tf

from tfdialog import SBCN, Finder, InputError, IRNet, load_model
from tfdialog.training.strategies import make_strategy

# Each model meets one strategy. IR-Net has the workers, each of which makes its own pretrained vectors.
on_devices, on_workers = pytest.mark.parametrize("name", ["sbcn", "finder"]), pytest.mark.parametrize("name", ["irnet"])


@pytest.fixture(scope="module")
def recipes(tiny):
    recipes = {name: tiny(name, dropout=False) for name in ("sbcn", "irnet", "finder")}
    small = {"preset": False, "cell_units": 8, "token_layers": 1, "cell_layers": 1}
    finder = recipes["finder"].finder.model_dump() | small
    return recipes | {"finder": recipes["finder"].changed(finder=finder)}


@pytest.fixture(scope="module")
def mirrored(launch, cafes, recipes):
    (results,) = launch("mirrored", cafes, [recipes["sbcn"], recipes["finder"]])
    return results


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("workers")


@pytest.fixture(scope="module")
def workers(launch, cafes, recipes, folder):
    pytest.importorskip("official")
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        cluster = {"worker": [f"127.0.0.1:{held.getsockname()[1]}" for held in (first, second)]}
    environments = [
        {"TF_CONFIG": json.dumps({"cluster": cluster, "task": {"type": "worker", "index": index}})} for index in (0, 1)
    ]
    return launch("worker", replace(cafes, dev=()), [recipes["irnet"]], folder, environments=environments)


@pytest.fixture(scope="module")
def assert_step_of_one_device(cafes, recipes):
    """Checks a first step's loss and gradients against plain arithmetic on the batch's real examples."""
    models = {
        "finder": Finder.from_corpus(cafes, **recipes["finder"].finder.model_dump()),
        "sbcn": SBCN.from_corpus(cafes, **recipes["sbcn"].sbcn.model_dump()),
        "irnet": IRNet.from_corpus(cafes, **recipes["irnet"].irnet.model_dump() | {"transr": False}),
    }

    def check(name, seen, batch):
        model, real = models[name], batch["turn_weight"] > 0
        model.set_weights(seen["starts"][0])
        with tf.GradientTape() as tape:
            losses = model({key: tf.constant(array[real]) for key, array in batch.items()}, training=True)
            weighed = (factor * losses[part] for part, factor in model.network.loss_weights.items())
            loss = tf.reduce_sum(sum(weighed)) / len(real)
        gradients = tape.gradient(loss, model.trainable_weights, unconnected_gradients="zero")
        assert seen["losses"][0] == pytest.approx(float(loss), rel=1e-5)
        for found, expected in zip(seen["gradients"], gradients, strict=True):
            np.testing.assert_allclose(found, tf.convert_to_tensor(expected), rtol=1e-3, atol=1e-5)

    return check


def same(first, second):
    return all(np.array_equal(*pair) for pair in zip(first, second, strict=True))


@on_devices
def test_a_short_batch_on_two_devices_gives_the_step_of_one(mirrored, assert_step_of_one_device, name):
    assert mirrored[name]["batch"]["turn_weight"].tolist() == [1, 1, 1, 0, 0, 0]
    assert_step_of_one_device(name, mirrored[name], mirrored[name]["batch"])


@on_devices
def test_fit_under_a_users_own_scope_learns_and_keeps_the_replicas_equal(mirrored, name):
    seen = mirrored[name]
    assert len(seen["losses"]) > 100
    assert seen["losses"][-1] < seen["losses"][1] / 2
    assert seen["epochs"][0]["dev_selection"] > 0.5
    assert same(*seen["replicas"])


def test_an_overflow_on_one_replica_skips_the_step_on_all(mirrored):
    assert mirrored["overflow"] == [(1.0, 4.0), (1 - 0.125 * (4 + 8) / 4, 4.0)]


@on_workers
def test_a_step_of_two_workers_is_the_step_of_one_device(workers, assert_step_of_one_device, name):
    assert_step_of_one_device(name, workers[1][name], workers[0][name]["whole"][0])


@on_workers
def test_each_worker_reads_its_own_half_of_every_batch(workers, name):
    chief, other = (results[name] for results in workers)
    assert sum(batch["turn_weight"].sum() for batch in chief["whole"]) == 34 * 3
    assert not all(batch["turn_weight"].all() for batch in chief["whole"])
    for whole, *halves in zip(chief["whole"], chief["own"], other["own"], strict=True):
        assert same(whole.values(), [np.concatenate([half[key] for half in halves]) for key in whole])


@on_workers
def test_two_workers_learn_the_same_weights(workers, name):
    chief, other = (results[name] for results in workers)
    assert len(chief["losses"]) > 100
    assert chief["epochs"][-1]["loss"] < chief["epochs"][0]["loss"] / 2
    assert same(chief["ends"][-1], other["ends"][-1])


def test_every_worker_goes_on_from_the_chiefs_checkpoint(workers):
    for seen in (results["irnet"] for results in workers):
        assert [logs["number"] for logs in seen["epochs"]] == [1, 2, 3, 4]
        assert same(seen["starts"][1], seen["ends"][1])


@on_workers
def test_only_the_chief_writes(workers, folder, name):
    assert [entry.name for entry in folder.iterdir()] == ["0"]
    assert same(load_model(folder / "0" / name / "model.keras").get_weights(), workers[1][name]["ends"][-1])


def test_no_strategy_and_off_are_tensorflows_default():
    assert make_strategy(None) is make_strategy("off") is tf.distribute.get_strategy()


def test_an_unknown_strategy_gets_the_list():
    with pytest.raises(InputError, match="tpu: no such strategy.*mirrored, multi_worker_mirrored"):
        make_strategy("tpu")


def test_without_the_extra_the_error_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "official.common.distribute_utils", None)
    with pytest.raises(InputError, match=r"pip install '\.\[garden\]'"):
        make_strategy("mirrored")


@pytest.mark.parametrize("config", ["", "{", "[]"])
def test_workers_need_a_sound_tf_config(monkeypatch, config):
    pytest.importorskip("official")
    monkeypatch.setenv("TF_CONFIG", config)
    with pytest.raises(InputError, match="TF_CONFIG.*for each worker"):
        make_strategy("multi_worker_mirrored")
