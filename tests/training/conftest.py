import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from tfdialog.training.recipe import Recipe

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def tiny():
    """Makes a recipe under which the cafes take over 100 steps, and some batches are short."""

    def make(model, dropout=True, **changes):
        settings = {"units": 16} | ({} if dropout else {"dropout": 0, "word_dropout": 0, "value_dropout": 0})
        recipe = Recipe(model=model, epochs=4, batch_size=4, learning_rate=0.01, simulated=0)
        return recipe.changed(**{model: settings} | changes)

    return make


@pytest.fixture(scope="session")
def launch(tmp_path_factory):
    """Runs a function of jobs.py in one new process per environment, and returns what each returned, or its status."""

    def run(job, *arguments, environments=({},)):
        folder = tmp_path_factory.mktemp(job)
        (folder / "job").write_bytes(pickle.dumps((job, arguments)))
        results = [folder / f"result-{number}" for number in range(len(environments))]
        processes = [
            subprocess.Popen(
                [sys.executable, HERE / "jobs.py", folder / "job", result],
                env=os.environ | {"PYTHONPATH": str(HERE.parents[1])} | environment,
            )
            for result, environment in zip(results, environments, strict=True)
        ]
        try:
            statuses = [process.wait(900) for process in processes]
        finally:
            for process in processes:
                process.kill()
        return [status or pickle.loads(result.read_bytes()) for status, result in zip(statuses, results, strict=True)]

    return run
