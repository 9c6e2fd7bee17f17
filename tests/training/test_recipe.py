import re
from pathlib import Path

import pytest

from tfdialog import InputError, Recipe, read_recipe
from tfdialog.settings import FinderSettings, IRNetSettings, SBCNSettings

ROOT = Path(__file__).parents[2]
INCLUDED = sorted(file.stem for file in (ROOT / "pipelines").glob("*.yaml"))
PAGE = (ROOT / "docs" / "training.md").read_text("utf-8")


@pytest.mark.parametrize("name", INCLUDED)
def test_an_included_recipe_is_found_by_name_and_documented(name):
    assert read_recipe(name).model == name.split("-")[0]
    assert f"`{name}`" in PAGE


def test_the_page_lists_every_key():
    listed = set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", PAGE, re.MULTILINE))))
    keys = {key for each in (Recipe, FinderSettings, SBCNSettings, IRNetSettings) for key in each.model_fields}
    assert keys - listed == set()


def test_options_override_a_file_and_other_keys_keep_their_defaults(tmp_path):
    (tmp_path / "mine.yaml").write_text("epochs: 3\nseed: 5\nlearning_rate: 1e-3\nsbcn: {units: 16}")
    recipe = read_recipe(tmp_path / "mine.yaml").changed(seed=0, epochs=None)
    assert recipe == Recipe(epochs=3, learning_rate=0.001, sbcn=SBCNSettings(units=16))


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("epoch: 3", "epoch: Extra"),
        ("sbcn: {dropout: 1}", "sbcn.dropout"),
        ("learning_rate: .inf", "learning_rate"),
        ("- 1", "the recipe"),
        ("a: [", "line 1"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, content, place):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(InputError, match=f"mine.yaml.*{place}"):
        read_recipe(tmp_path / "mine.yaml")


def test_an_unknown_recipe_gets_the_list():
    with pytest.raises(InputError, match="no such recipe.*sbcn-paper"):
        read_recipe("paper")
