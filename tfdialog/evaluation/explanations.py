"""What lies behind a reply, as text."""

from collections.abc import Mapping, Sequence

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Fact, Prediction, Weights
from tfdialog.evaluation.tokens import printable

_MOST_FACTS = 8


def explain(prediction: Prediction) -> str:
    """Returns a line for each thing that the prediction has: the state and the row, or the facts and the chains."""
    lines = []
    if prediction.error:
        lines.append(f"refused: {prediction.error}")
    if prediction.state is not None:
        lines.append(f"state: {_pairs(prediction.state)}")
        lines.append(f"row: {_pairs(prediction.row or {})}")
    if prediction.requested:
        lines.append(f"requested: {', '.join(prediction.requested)}")
    if prediction.weights:
        facts = sorted(selected_facts(prediction.weights), key=lambda pair: -pair[1])
        lines += [f"fact: {describe(fact)} {weight:.2f}" for fact, weight in facts[:_MOST_FACTS]]
        if len(facts) > _MOST_FACTS:
            lines.append(f"and {len(facts) - _MOST_FACTS} more")
    for grounds in prediction.grounds or ():
        lines.append(f"{grounds.value}: {' -> '.join(map(describe, grounds.chain)) or 'from the conversation'}")
    if prediction.grounds == ():
        lines.append("the reply holds no value")
    return "\n".join(map(printable, lines))


def transcript(dialogue: Dialogue, predictions: Sequence[Prediction]) -> str:
    """Returns a dialogue beside the model's replies as Markdown."""
    lines = []
    for turn, prediction in zip(dialogue.turns, predictions, strict=True):
        lines += [f"user      {turn.user}", f"recorded  {turn.system}", f"model     {prediction.response}"]
        lines += [f"          {line}" for line in explain(prediction).splitlines()]
        lines.append("")
    # Nothing in an indented code block is markup, and unlike a fenced one no text can close it.
    return "\n".join(f"    {printable(line)}" for line in lines[:-1])


def selected_facts(weights: Weights) -> list[tuple[Fact, float]]:
    """Returns the facts that the global pointer lets through, each with its weight."""
    return [(fact, weight) for fact, weight in zip(weights.facts, weights.global_pointer, strict=True) if weight > 0.5]


def describe(fact: Fact) -> str:
    """Returns a fact as the paper writes it: (head, relation, tail)."""
    return f"({fact.head}, {fact.relation}, {fact.tail})"


def _pairs(cells: Mapping[str, str]) -> str:
    return "; ".join(f"{column} = {cell}" for column, cell in cells.items()) or "none"
