import re
from pathlib import Path

from tfdialog import layers

PAGE = Path(__file__).resolve().parents[2] / "docs" / "layers.md"


def test_the_page_lists_exactly_the_public_layers():
    assert sorted(re.findall(r"^\| `(\w+)", PAGE.read_text(encoding="utf-8"), re.MULTILINE)) == sorted(layers.__all__)


def test_the_example_prints_what_its_comment_says(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)
