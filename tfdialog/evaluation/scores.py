"""Scores for a model's predictions. Which measures apply depends only on the fields and labels present."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.evaluation.benchmark_protocol import compare_benchmark
from tfdialog.evaluation.camrest_protocol import compare_camrest
from tfdialog.evaluation.overlap import bleu, ratio, rouge
from tfdialog.evaluation.responses import compare_replies, measure_responses
from tfdialog.evaluation.statements import false_statements
from tfdialog.evaluation.tokens import tokenize
from tfdialog.evaluation.tracking import compare_states, measure_tracking
from tfdialog.evaluation.values import index_values

_Compared = TypeVar("_Compared")
_TRACKER_WEIGHTS = {"joint_goal": 0.35, "success_f1": 0.3, "bleu": 0.35}
_RESPONSE_WEIGHTS = {"micro_f1": 0.85, "bleu": 0.15}


def score(
    dialogues: Sequence[Dialogue],
    predictions: Sequence[Sequence[Prediction]],
    *,
    table: Table | None = None,
    schema: Schema | None = None,
    source: Path | None = None,
    split: str = "test",
    references: Sequence[Sequence[str]] | None = None,
    quick: bool = False,
) -> dict[str, Any]:
    """Returns the measures of docs/evaluation.md, ready for JSON.

    As in the papers, a state tracker's figures run from 0 to 1 and the others from 0 to 100.

    Args:
        predictions: One list per dialogue, with one prediction per turn.
        table: The shared table, for dialogues without their own.
        schema: What the columns and rows are called, for reading the replies. Without it, that is inferred.
        source: Where the dialogues were read from. If it holds a benchmark's scoring files for `split`, that
            benchmark's published protocol is used.
        references: The recorded replies as templates, one list per dialogue. Without them, or a benchmark's own,
            a state tracker gets no BLEU, entity match or success F1.
        quick: Leave out ROUGE, repetitiveness, false statements, the written rate and the domains.
    """
    if [len(dialogue.turns) for dialogue in dialogues] != [len(predicted) for predicted in predictions]:
        raise ValueError("predictions must hold one list per dialogue, with one prediction per turn")
    false = [] if quick else false_statements(dialogues, predictions, table, schema)
    in_full = partial(_in_full, dialogues, predictions, false)
    folder = source.parent if source and source.is_file() else source
    tracks = any(each.state is not None for predicted in predictions for each in predicted)
    if tracks and any(dialogue.labelled for dialogue in dialogues):
        states = compare_camrest(dialogues, predictions, folder, split) if folder else None
        states = states or compare_states(dialogues, predictions, table, references)
        return measure_tracking(states) if quick else in_full(states, measure_tracking, 1)
    replies = compare_benchmark(dialogues, predictions, folder, split) if folder else None
    replies = replies or compare_replies(dialogues, predictions, index_values(dialogues, table))
    return measure_responses(replies) if quick else in_full(replies, measure_responses, 100)


def selection(scores: Mapping[str, Any]) -> float:
    """Returns the figure that picks the best epoch, from 0 to 1: a weighted mean of the measures that matter most."""
    weights, scale = (_TRACKER_WEIGHTS, 1) if "joint_goal" in scores else (_RESPONSE_WEIGHTS, 100)
    present = [name for name in weights if name in scores]
    return sum(weights[name] * scores[name] for name in present) / sum(weights[name] for name in present) / scale


def _in_full(
    dialogues: Sequence[Dialogue],
    predictions: Sequence[Sequence[Prediction]],
    false: Sequence[Sequence[Sequence[str]]],
    compared: Sequence[_Compared],
    measure: Callable[[Sequence[_Compared]], dict[str, float]],
    scale: int,
) -> dict[str, Any]:
    def rounded(figures: Mapping[str, float]) -> dict[str, float]:
        return {name: round(scale * value, 4 if scale == 1 else 2) for name, value in figures.items()}

    def measure_part(places: Sequence[int]) -> dict[str, Any]:
        turns = [pair for place in places for pair in zip(dialogues[place].turns, predictions[place], strict=True)]
        answers = [(tokenize(prediction.response), tokenize(turn.system)) for turn, prediction in turns]
        echoes = [(tokenize(prediction.response), tokenize(turn.user)) for turn, prediction in turns]
        repetitiveness = {"bleu": bleu(echoes)} | rouge(echoes)
        rates = {"false_statement_rate": [bool(reasons) for place in places for reasons in false[place]]}
        if written := [prediction.written for _, prediction in turns if prediction.written is not None]:
            rates["written_rate"] = written
        return {
            **measure([compared[place] for place in places]),
            **{name: round(ratio(sum(flags), len(flags)), 4) for name, flags in rates.items()},
            **rounded(rouge(answers)),
            **rounded({f"repetitiveness_{name}": value for name, value in repetitiveness.items()}),
            "dialogues": len(places),
            "turns": len(turns),
        }

    domains: dict[str, list[int]] = {}
    for place, dialogue in enumerate(dialogues):
        if dialogue.domain:
            domains.setdefault(dialogue.domain, []).append(place)
    by_domain = {domain: measure_part(domains[domain]) for domain in sorted(domains)}
    return measure_part(range(len(dialogues))) | {"domains": by_domain}
