"""The token ids and feature sizes that IR-Net's network and its preprocessor agree on."""

from dataclasses import dataclass

from tfdialog.networks.decoding import FIRST_TAG

# A reply's tags: a word copied from the conversation, then a value of each column.
SAID, FIRST_COLUMN = FIRST_TAG, FIRST_TAG + 1
TOKEN_BITS = 6
CELL_BITS = 20
# A token's age counts the utterances after its own, so the user's are even.
AGES = 8


@dataclass(frozen=True)
class IRNetLayout:
    input_size: int
    reply_size: int
    columns: int
