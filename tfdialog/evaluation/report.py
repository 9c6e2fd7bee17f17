"""Scores as text for the terminal."""

from collections.abc import Mapping
from typing import Any

from rich.cells import cell_len

_WORDS = {"bleu": "BLEU", "f1": "F1", "rouge": "ROUGE"}


def format_scores(scores: Mapping[str, Any]) -> str:
    """Returns what `score` gave as an aligned table: a line per measure, and a column per domain."""
    parts = [("all", scores), *scores.get("domains", {}).items()]
    lines = [["", *(domain for domain, _ in parts)]]
    for measure in scores:
        if measure != "domains":
            percent = "joint_goal" not in scores and not measure.endswith("_rate")
            label = " ".join(_WORDS.get(word, word) for word in measure.split("_")).replace("ROUGE ", "ROUGE-")
            lines.append([label, *(_figure(part.get(measure), 2 if percent else 4) for _, part in parts)])
    first, *widths = (max(map(cell_len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        label.ljust(first)
        + "".join(" " * (2 + width - cell_len(cell)) + cell for cell, width in zip(cells, widths, strict=True))
        for label, *cells in lines
    )


def _figure(value: float | None, decimals: int) -> str:
    if value is None:
        return "-"
    return str(value) if isinstance(value, int) else f"{value:.{decimals}f}"
