"""The IR-Net paper's Figure 7: the global pointer and each hop's intention weights, fact by fact."""

import warnings

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray

from tfdialog.data.prediction import Weights
from tfdialog.evaluation.explanations import describe
from tfdialog.evaluation.tokens import printable

_MOST_FACTS = 24
_LONGEST_LABEL = 60


def heat_map(weights: Weights) -> NDArray[np.uint8]:
    """Returns an RGB image of shape [height, width, 3] that shows the heaviest facts; darker is heavier."""
    grid = np.array([weights.global_pointer, *weights.intention], dtype=float).T
    shown = np.sort(np.argsort(-grid.max(axis=1), kind="stable")[:_MOST_FACTS])
    headings = ["G", *(f"hop {hop}" for hop in range(1, grid.shape[1]))]

    # Sizes are in inches, and set by hand since a layout engine draws everything twice.
    labels, top, width, height = 4.4, 0.4, 0.6 * len(headings), 0.25 * max(len(shown), 1)
    figure = Figure(figsize=(labels + width + 0.1, top + height + 0.1), dpi=100)
    across, down = figure.get_size_inches()
    axes = figure.add_axes((labels / across, 0.1 / down, width / across, height / down))
    if len(shown):
        axes.imshow(grid[shown], cmap="Blues", vmin=0, vmax=1, aspect="auto")
    for (row, column), weight in np.ndenumerate(grid[shown]):
        colour = "white" if weight > 0.6 else "black"
        axes.text(column, row, f"{weight:.2f}", ha="center", va="center", color=colour, size=8)
    axes.set_xticks(range(len(headings)), headings)
    axes.set_yticks(range(len(shown)), [_label(describe(weights.facts[place])) for place in shown], parse_math=False)
    axes.tick_params(length=0, labelsize=8, labeltop=True, labelbottom=False)

    canvas = FigureCanvasAgg(figure)
    with warnings.catch_warnings():
        # The bundled font lacks some scripts, and matplotlib would warn of every such character in every epoch.
        warnings.filterwarnings("ignore", message="Glyph .* missing from|Matplotlib currently does not support")
        canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3].copy()


def _label(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…")
