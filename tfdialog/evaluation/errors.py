"""The wrong turns by kind, after appendix B.3 of the IR-Net paper.

The paper's authors sorted replies by reading them. Here each kind is a rule, so a broken sentence is only one that
is empty, loops or leaks a placeholder.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.evaluation.overlap import Words
from tfdialog.evaluation.responses import Reply, compare_replies
from tfdialog.evaluation.statements import false_statements
from tfdialog.evaluation.tokens import printable
from tfdialog.evaluation.tracking import PLACEHOLDER, column_key, plain_state
from tfdialog.evaluation.values import ValueIndex, index_values


class Kind(StrEnum):
    """The kinds of fault, each before those that it may cause. A false statement is never hidden by its cause."""

    REFUSED = "refused"
    FALSE_STATEMENT = "false statement"
    WRONG_STATE = "wrong state"
    WRONG_REQUEST = "wrong request"
    BROKEN_SENTENCE = "broken sentence"
    UNGROUNDED_VALUE = "ungrounded value"
    WRONG_FACT = "wrong fact"
    MISMATCHED_VALUE = "mismatched value"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class WrongTurn:
    """A turn under the first kind of fault that it shows.

    Attributes:
        dialogue: The dialogue's id, or its place in the data if it has none.
        turn: The turn's place in the dialogue. Places count from 1.
    """

    kind: Kind
    detail: str
    dialogue: str
    turn: int
    user: str
    expected: str
    response: str


def list_errors(
    dialogues: Sequence[Dialogue],
    predictions: Sequence[Sequence[Prediction]],
    table: Table | None = None,
    schema: Schema | None = None,
) -> list[WrongTurn]:
    """Returns the wrong turns in the order of the data."""
    index = index_values(dialogues, table)
    compared = compare_replies(dialogues, predictions, index)
    false = false_statements(dialogues, predictions, table, schema)
    errors = []
    for place, (dialogue, predicted, replies) in enumerate(zip(dialogues, predictions, compared, strict=True), 1):
        for number, (turn, prediction, reply) in enumerate(zip(dialogue.turns, predicted, replies, strict=True), 1):
            if fault := next(_faults(turn, prediction, reply, false[place - 1][number - 1], index), None):
                name = dialogue.id or str(place)
                errors.append(WrongTurn(*fault, name, number, turn.user, turn.system, prediction.response))
    return errors


def format_errors(errors: Sequence[WrongTurn]) -> str:
    """Returns the number and share of each kind, then its turns."""
    if not errors:
        return "No wrong turns."
    groups = {kind: found for kind in Kind if (found := [error for error in errors if error.kind == kind])}
    lines = [f"Wrong turns: {len(errors)}"]
    lines += [f"  {kind:<16} {len(found):>6} {len(found) / len(errors):>5.0%}" for kind, found in groups.items()]
    for kind, found in groups.items():
        lines += ["", kind.capitalize()]
        for error in found:
            lines += [
                f"  dialogue {error.dialogue}, turn {error.turn}: {error.detail}",
                f"    user      {error.user}",
                f"    recorded  {error.expected}",
                f"    model     {error.response}",
            ]
    return "\n".join(map(printable, lines))


def _faults(
    turn: Turn, prediction: Prediction, reply: Reply, false: Sequence[str], index: ValueIndex
) -> Iterator[tuple[Kind, str]]:
    if prediction.error:
        yield Kind.REFUSED, prediction.error
    if false:
        yield Kind.FALSE_STATEMENT, "; ".join(false)
    tracked = turn.state is not None and prediction.state is not None
    requested = set(map(column_key, turn.requested))
    if tracked:
        yield from _state_faults(plain_state(prediction.state or {}), plain_state(turn.state or {}))
        if (ours := set(map(column_key, prediction.requested or ()))) != requested:
            yield Kind.WRONG_REQUEST, f"{_listed(ours)} instead of {_listed(requested)}"
    if reply.words != reply.reference:
        yield from _sentence_faults(reply.words)
    if ungrounded := reply.ungrounded - reply.gold - set(reply.reference):
        yield Kind.UNGROUNDED_VALUE, f"neither its rows nor the conversation have {_listed(ungrounded)}"
    if tracked:
        # Any row that meets the state is a right answer, so columns are compared rather than values.
        unanswered = index.columns(reply.gold) - index.columns(reply.named)
        if lacking := requested & set(map(column_key, unanswered)):
            yield Kind.INCOMPLETE, f"lacks {_listed(lacking)}"
    else:
        yield from _value_faults(reply, index)


def _state_faults(ours: Mapping[str, str], gold: Mapping[str, str]) -> Iterator[tuple[Kind, str]]:
    slots = sorted(slot for slot in {*ours, *gold} if ours.get(slot) != gold.get(slot))
    if slots:
        differences = (f"{slot}: {ours.get(slot, 'nothing')} instead of {gold.get(slot, 'nothing')}" for slot in slots)
        yield Kind.WRONG_STATE, "; ".join(differences)


def _sentence_faults(words: Words) -> Iterator[tuple[Kind, str]]:
    if not words:
        yield Kind.BROKEN_SENTENCE, "the reply is empty"
    if leaked := {word for word in words if word.endswith(PLACEHOLDER)}:
        yield Kind.BROKEN_SENTENCE, f"holds {_listed(leaked)}"
    # A word may fairly come twice running; a phrase may not.
    for length, times in [(1, 3), *((length, 2) for length in range(2, 9))]:
        for start in range(len(words) - length * times + 1):
            phrase = list(words[start : start + length])
            if words[start : start + length * times] == phrase * times and any(map(str.isalpha, phrase)):
                yield Kind.BROKEN_SENTENCE, f'repeats "{" ".join(phrase)}"'


def _value_faults(reply: Reply, index: ValueIndex) -> Iterator[tuple[Kind, str]]:
    extra, missed = reply.named - reply.gold, reply.gold - reply.named
    if extra:
        kind = Kind.WRONG_FACT if index.columns(extra) & index.columns(missed) else Kind.MISMATCHED_VALUE
        yield kind, f"{_listed(extra)} instead of {_listed(missed)}"
    if missed:
        yield Kind.INCOMPLETE, f"lacks {_listed(missed)}"


def _listed(items: Iterable[str]) -> str:
    return ", ".join(sorted(items)) or "nothing"
