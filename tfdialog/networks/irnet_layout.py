"""The token ids and feature sizes that IR-Net's network and its preprocessor agree on."""

from dataclasses import dataclass

from tfdialog.networks.decoding import FIRST_TAG

# A reply's tags: a word copied from the conversation, then a value of each column.
SAID, FIRST_COLUMN = FIRST_TAG, FIRST_TAG + 1
TOKEN_BITS = 6
CELL_BITS = 20
# Set on the cells of the rows that best match what the user has said.
BEST_ROW_BIT = 10
# A token's age counts the utterances after its own, so the user's are even.
AGES = 8


@dataclass(frozen=True)
class IRNetLayout:
    """Attributes:
    echoes: The reply tokens that may be used only if the conversation has used them.
    open_columns: Whether each column has so many values that new ones are to be expected.
    """

    input_size: int
    reply_size: int
    echoes: tuple[int, ...]
    open_columns: tuple[bool, ...]

    @property
    def columns(self) -> int:
        return len(self.open_columns)
