"""The token ids and feature sizes that IR-Net's network and its preprocessor agree on."""

from dataclasses import dataclass
from enum import IntEnum, auto

from tfdialog.decoding.greedy import FIRST_TAG
from tfdialog.tables.mentions import MatchFlag

# A reply's tags: a word copied from the conversation, then a value of each column.
SAID, FIRST_COLUMN = FIRST_TAG, FIRST_TAG + 1
TOKEN_FLAGS = tuple(flag for flag in MatchFlag if flag is not MatchFlag.IN_RANGE)
# A token's age counts the utterances after its own, so the user's are even.
AGES = 8


class CellFlag(IntEnum):
    """How a cell matches the conversation. Rules read the first four; saved weights depend on the order of all."""

    BEST_ROW = 0  # its row is among those that best match what the user has said
    TOPIC = auto()  # its row is the one being talked about
    CONFLICT = auto()  # the user has asked for another value in its column, or turned its own away
    BARRED = auto()  # it would offer a row that the user has ruled out
    ROW_CONFLICTS = auto()
    FIRST_BEST_ROW = auto()
    ONLY_BEST_ROW = auto()  # which decides between naming a row and asking or listing
    NAME = auto()
    ROW_MATCHES = auto()
    ROW_MATCHES_ALL = auto()
    LEAST = auto()
    GREATEST = auto()
    SAID_NOW = auto()
    SAID_BY_USER_BEFORE = auto()
    SAID_IN_LAST_REPLY = auto()
    SAID_IN_EARLIER_REPLIES = auto()
    PARTLY_SAID_NOW = auto()
    PARTLY_SAID_BY_USER_BEFORE = auto()
    PARTLY_SAID_IN_LAST_REPLY = auto()
    PARTLY_SAID_IN_EARLIER_REPLIES = auto()
    COLUMN_ASKED_NOW = auto()
    ROW_LEADS_NOW = auto()  # no row has more of its cells said in the utterance
    ROW_LEADS_EVER = auto()
    ROW_LEADS_IN_LAST_REPLY = auto()
    ROW_LEADS_AMONG_OFFERS = auto()


@dataclass(frozen=True)
class IRNetLayout:
    """Attributes:
    echoes: The reply tokens that may be used only if the conversation has used them.
    endings: The reply tokens that inflect a value, and may follow nothing else.
    plurals: The reply tokens that claim several rows.
    binding_columns: Whether a row must have the value that the user gave for each column.
    open_columns: Whether each column has so many values that new ones are to be expected.
    """

    input_size: int
    reply_size: int
    echoes: tuple[int, ...]
    endings: tuple[int, ...]
    plurals: tuple[int, ...]
    binding_columns: tuple[bool, ...]
    open_columns: tuple[bool, ...]

    @property
    def columns(self) -> int:
        return len(self.open_columns)

    @property
    def tag_margins(self) -> tuple[tuple[int, int], ...]:
        """The padding that spreads `[batch, tags]` over the reply's tokens."""
        return (0, 0), (SAID, self.reply_size - FIRST_COLUMN - self.columns)
