"""The tokens and flags that SBCN's network and its preprocessor agree on. Saved weights depend on their order."""

from dataclasses import dataclass
from enum import IntEnum, auto

from tfdialog.decoding.greedy import FIRST_TAG


class ValueToken(IntEnum):
    """A slot's value is decoded as an optional operator, then copied tokens and END, or as one token that says it all.

    The tokens of the values that a slot may generate come after these. Those from ANY on are named as `Operator`s.
    """

    PAD = 0
    END = auto()
    COPIED = auto()
    SAME = auto()
    ANY = auto()
    MIN = auto()
    MAX = auto()
    NOT = auto()
    LESS = auto()
    AT_MOST = auto()
    MORE = auto()
    AT_LEAST = auto()
    BETWEEN = auto()


VALUE_STEPS = 5
# The operators that an operand follows.
FIRST_PREFIX, LAST_PREFIX = int(ValueToken.NOT), int(ValueToken.BETWEEN)

# A reply's tags: the count in digits and as a word, a placeholder per column, then one per column for another row's
# value there. Those last are how people list things, and lists are left to the written replies.
COUNT_DIGITS, COUNT_WORD, FIRST_PLACEHOLDER = range(FIRST_TAG, FIRST_TAG + 3)


class ColumnFlag(IntEnum):
    """What the query found of each column."""

    WISHED = 0
    DONTCARE = auto()
    FILLED = auto()
    REQUESTED = auto()
    CHANGED = auto()
    NARROWS_MOST = auto()
    TO_RELAX = auto()
    HAS_SECOND_VALUE = auto()
    HAS_THIRD_VALUE = auto()
    HAS_FOURTH_VALUE = auto()


class TurnFlag(IntEnum):
    """What the query found beside d_t."""

    HAS_ROW = 0
    ROW_IS_KEPT = auto()
    ROW_IS_NAMED = auto()
    NAME_IS_UNKNOWN = auto()
    EXHAUSTED = auto()
    ASKS_OF_NO_ROW = auto()
    ANOTHER = auto()
    COUNT = auto()
    CHOICES = auto()
    ASIDE = auto()


@dataclass(frozen=True)
class SBCNLayout:
    """Attributes:
    slots: Each informable slot's column.
    values: For each slot, the value tokens that it may generate.
    column_words: The reply token that is each column's name, or 0.
    name: The naming column, or -1.
    acts: How many acts follow the columns among the requestable slots.
    speaks: Whether there were real replies to learn, and so whether there is a response decoder.
    banned: The reply tokens that decoding never takes.
    """

    input_size: int
    reply_size: int
    slots: tuple[int, ...]
    values: tuple[tuple[bool, ...], ...]
    column_words: tuple[int, ...]
    name: int
    acts: int
    speaks: bool
    banned: tuple[int, ...]

    @property
    def columns(self) -> int:
        return len(self.column_words)

    @property
    def segments(self) -> int:
        """The previous reply, each slot's previous value, the previous requests and the utterance."""
        return len(self.slots) + 3


def tag_count(columns: int) -> int:
    return FIRST_PLACEHOLDER - FIRST_TAG + 2 * columns
