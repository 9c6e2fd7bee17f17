"""Dialogues, and the corpus that a reader returns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tfdialog.data.query import Act
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table

# The acts that a label may give, in the order in which SBCN has weights for them.
# It has weights for the usual ones whether or not any turn is labelled with them.
USUAL_ACTS = (Act.ANOTHER, Act.COUNT, Act.CHOICES, Act.ASIDE)
ACTS = (*USUAL_ACTS, Act.VERIFY, Act.ACTION, Act.AVERAGE, Act.TOTAL)
MAX_UTTERANCE_BYTES = 4 * 1024
SIMULATED = "simulated-"
_REAL_PER_SIMULATED, _MOST_REPEATS = 0.35, 4
SPLITS = ("train", "dev", "test")


@dataclass(frozen=True)
class Turn:
    """What the user said, what the assistant answered, and any labels.

    Attributes:
        state: Every constraint so far, by slot; None in a plain chat log.
        requested: The columns that the user asks about in this turn.
        act: One of `ACTS`.
        name: The row that the user names in this turn, whether or not the table has it.
        entities: A benchmark's gold entities, for scoring only.
        checks: With the act `verify`, the conditions that the user asks whether a row meets, by column.
        other: A second row that the user names.
        place: Which of the rows last shown the user refers to: a number from 1, `last` or `all`.
        unread: The user's words for a wish or a question that the table cannot meet.
    """

    user: str
    system: str
    state: Mapping[str, str] | None = None
    requested: tuple[str, ...] = ()
    act: str | None = None
    name: str | None = None
    entities: tuple[str, ...] | None = None
    checks: Mapping[str, str] | None = None
    other: str | None = None
    place: str | None = None
    unread: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Dialogue:
    """A conversation.

    Attributes:
        kb: Its own rows; None means that it uses the shared table.
        today: The ISO date on which it took place, if that is known.
    """

    turns: tuple[Turn, ...]
    id: str = ""
    kb: Table | None = None
    domain: str = ""
    today: str | None = None

    @property
    def labelled(self) -> bool:
        return any(turn.state is not None for turn in self.turns)

    @property
    def simulated(self) -> bool:
        return self.id.startswith(SIMULATED)


@dataclass(frozen=True)
class Corpus:
    """What one or more `DATA` paths hold. A bare table gives a corpus with no dialogues.

    Attributes:
        schema: As the user gave it, so any key may be absent.
        source: The file or folder that it was read from, where a benchmark keeps its scoring files.
    """

    train: tuple[Dialogue, ...] = ()
    dev: tuple[Dialogue, ...] = ()
    test: tuple[Dialogue, ...] = ()
    table: Table | None = None
    schema: Schema = field(default_factory=Schema)
    source: Path | None = None


def has_many_real_turns(dialogues: Iterable[Dialogue]) -> bool:
    """Whether there are enough real turns for a model to speak as they do, with simulated ones only filling in."""
    return sum(len(dialogue.turns) for dialogue in dialogues if not dialogue.simulated) >= 1000


def repeats_of_real(dialogues: Sequence[Dialogue]) -> int:
    """Returns how often to repeat the real turns, so that simulated ones do not drown them out."""
    real, simulated = (sum(len(each.turns) for each in dialogues if each.simulated == flag) for flag in (False, True))
    return min(max(round(_REAL_PER_SIMULATED * simulated / max(real, 1)), 1), _MOST_REPEATS)
