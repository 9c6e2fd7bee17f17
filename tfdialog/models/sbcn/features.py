"""The token ids and feature sizes that SBCN's network and its preprocessor agree on."""

from dataclasses import dataclass

from tfdialog.decoding.greedy import FIRST_TAG

# A slot's value is decoded as an optional operator, then copied tokens and END, or one token that says it all.
VALUE_TOKENS = ("", "", "", "", "dontcare", "min", "max", "!", "<", "<=", ">", ">=", "..")
VALUE_END, COPIED, SAME, DONTCARE, MIN, MAX, NOT, LESS, AT_MOST, MORE, AT_LEAST, BETWEEN = range(1, len(VALUE_TOKENS))
VALUE_STEPS = 5

# A reply's tags: the count in digits and as a word, a placeholder per column, then one per column that first moves
# on to the next row with another value there.
COUNT_DIGITS, COUNT_WORD, FIRST_PLACEHOLDER = range(FIRST_TAG, FIRST_TAG + 3)
LISTED_ROWS = 4

MATCH_BITS = 7
COLUMN_BITS = 10
TURN_BITS = 10
# Whether a cell can be said: no, yes, or yes and all the rows listed so far share it.
UNSAYABLE, SAYABLE, COMMON = range(3)
# What a reply token is to the rules: a plain word, one that a count may follow, a value, a count, or the end of what
# the count covers.
WORD, CUE, VALUE, COUNT, STOP = range(5)


@dataclass(frozen=True)
class SBCNLayout:
    """Attributes:
    slots: Each informable slot's column.
    values: For each slot, the value tokens that it may generate.
    column_words: The reply token that is each column's name, or 0.
    name: The naming column, or -1.
    searched: Whether each column is searched.
    acts: How many acts follow the columns among the requestable slots.
    """

    input_size: int
    reply_size: int
    slots: tuple[int, ...]
    values: tuple[tuple[bool, ...], ...]
    column_words: tuple[int, ...]
    name: int
    searched: tuple[bool, ...]
    acts: int
    roles: tuple[int, ...]

    @property
    def columns(self) -> int:
        return len(self.searched)

    @property
    def segments(self) -> int:
        """The previous reply, each slot's previous value, the previous requests and the utterance."""
        return len(self.slots) + 3
