import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tfdialog
from tfdialog.cli.main import app

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with the files that the manual's examples name."""
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(ROOT / "pipelines", folder / "pipelines")
    app(
        ["simulate", str(folder / "pipelines/laptops.csv"), "--out", str(folder / "dialogues"), "--dialogues", "12"],
        standalone_mode=False,
    )
    shutil.copytree(folder / "dialogues", folder / "shop")
    return folder


@pytest.mark.parametrize(
    "page", ["finder.md", "python.md", "data-formats.md", "schema.md", "evaluation.md", "simulator.md"]
)
def test_a_pages_examples_run_and_print(page, home, monkeypatch, capsys):
    monkeypatch.chdir(home)
    for example in examples(page):
        exec(example, {})
        assert capsys.readouterr().out.strip()


def test_the_fit_script_saves_a_model_that_answers(home):
    command = [sys.executable, ROOT / "pipelines/fit.py", home / "dialogues", home / "script.keras", "1"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "dev_joint_goal" in result.stdout
    assert isinstance(tfdialog.load_model(home / "script.keras"), tfdialog.SBCN)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
