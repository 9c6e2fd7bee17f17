"""The token ids and feature sizes that IR-Net's network and its preprocessor agree on."""

from dataclasses import dataclass
from enum import IntEnum, auto

from tfdialog.decoding.greedy import FIRST_TAG

# A reply's tags: a word copied from the conversation, then a value of each column.
SAID, FIRST_COLUMN = FIRST_TAG, FIRST_TAG + 1
TOKEN_BITS = 6
CELL_BITS = 25
# A token's age counts the utterances after its own, so the user's are even.
AGES = 8


class CellBit(IntEnum):
    """The bits of a cell's flags that rules read. The others are only evidence for the network."""

    BEST_ROW = 0  # its row is among those that best match what the user has said
    TOPIC = auto()  # its row is the one being talked about
    CONFLICT = auto()  # the user has asked for another value in its column
    BARRED = auto()  # it would offer a row that the user has ruled out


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
