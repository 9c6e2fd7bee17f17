import ast
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import tfdialog

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = [
    "language",
    "data",
    "simulation",
    "layers",
    "decoding",
    "text",
    "tables",
    "replies",
    "models",
    "serving",
    "evaluation",
    "training",
    "cli",
]


def imports(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_imports_only_from_those_above_it(folder):
    used = {name for file in (ROOT / "tfdialog" / folder).rglob("*.py") for name in imports(file)}
    assert {name.split(".")[1] for name in used if name.startswith("tfdialog.")} <= {
        "settings",
        *FOLDERS[: FOLDERS.index(folder) + 1],
    }
    if folder in FOLDERS[:4]:
        assert not any(name.startswith("tensorflow") for name in used)


def test_the_public_names_are_those_in_the_manual():
    table = [line for line in (ROOT / "docs/python.md").read_text().splitlines() if line.startswith("| `")]
    documented = {
        name.split("(")[0]
        for line in table
        for name in line.split("|")[1].split("`")[1::2]
        if "." not in name.split("(")[0]
    }
    assert documented == set(tfdialog.__all__)
    assert all(getattr(tfdialog, name).__name__ == name for name in tfdialog.__all__)


def test_every_included_recipe_is_valid():
    recipes = {file.stem: tfdialog.read_recipe(file.stem) for file in (ROOT / "pipelines").glob("*.yaml")}
    assert all(name.startswith(recipe.model) for name, recipe in recipes.items())
    assert recipes["sbcn-paper"].sbcn.request_weight == 9.5


def test_a_wheel_works_outside_the_checkout_with_its_recipes_and_wording(tmp_path):
    source = tmp_path / "source"
    for name in ("tfdialog", "pipelines"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--no-deps", "-q", "-w", tmp_path, source], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    code = (
        "import tfdialog, tfdialog.pipelines as p, tfdialog.cli.main as m, sys;"
        "print(tfdialog.__file__, tfdialog.read_recipe('sbcn-paper').epochs);"
        "m.app(['simulate', list(p.__path__)[0] + '/laptops.csv', '--out', 'made', '--dialogues', '20'])"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
    )
    assert result.stdout.split() == [str(tmp_path / "site/tfdialog/__init__.py"), "60"]
    assert (tmp_path / "made/train.jsonl").exists()
