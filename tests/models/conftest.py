from dataclasses import replace

import pytest

from tfdialog import Recipe, train


@pytest.fixture(scope="session")
def learned(cafes, tmp_path_factory):
    """SBCN trained on dialogues simulated from the cafes' table alone."""
    recipe = Recipe(simulated=3000, epochs=4, learning_rate=0.006, sbcn={"units": 64, "dropout": 0.05})
    return train(replace(cafes, train=(), dev=()), tmp_path_factory.mktemp("learned") / "run", recipe).model
