"""What Finder's network and its preprocessor agree on. Saved weights depend on every order here."""

from enum import IntEnum, auto

from tfdialog.data.query import Act, Operator
from tfdialog.tables.mentions import MatchFlag

# The network reads the end of the previous reply, and then the utterance.
REPLY_TOKENS, UTTERANCE_TOKENS = 14, 128
PIECES_PER_TOKEN, PIECES_PER_COLUMN = 4, 8
# The most columns that it reads in a turn, and in a training example. Text search counts as one.
COLUMNS, TRAINING_COLUMNS = 16, 11


class TokenFlag(IntEnum):
    IN_REPLY = 0
    SPACED = auto()
    CAPITALISED = auto()
    IN_CAPITALS = auto()
    EVERYDAY = auto()
    NEGATED = auto()
    IS_NOUN = auto()  # what the table's rows are
    BEGINS_NUMBER = auto()
    IN_NUMBER = auto()
    IS_SMALL = auto()
    HAS_UNIT = auto()
    IS_ORDINAL = auto()
    IN_CLOCK = auto()
    IN_DATE = auto()


class CellFlag(IntEnum):
    """How a token bears on a column. The first are `MatchFlag`'s."""

    IN_VALUE = MatchFlag.IN_VALUE
    IN_NEAR_VALUE = MatchFlag.IN_NEAR_VALUE
    IN_PART = MatchFlag.IN_PART
    IN_SHARED_PART = MatchFlag.IN_SHARED_PART
    IN_COLUMN_NAME = MatchFlag.IN_COLUMN_NAME
    BEGINS_VALUE = MatchFlag.BEGINS_VALUE
    IN_RANGE = MatchFlag.IN_RANGE
    BEGINS_MENTION = auto()
    BEGINS_LONGEST = auto()  # no longer mention of any column begins here, or runs over this token
    AS_SPELLED = auto()  # it is a cell, capitals and all
    IS_WISHED = auto()  # its operand is what the column is wished to be already
    HAS_OPERAND = auto()  # a cell that it mentions or resembles, a day of the week, or a literal
    HAS_LITERAL = auto()
    NEAR_RANGE = auto()
    IN_ITS_UNIT = auto()
    IN_WORDS = auto()  # of some name, or of some row's prose


class Likeness(IntEnum):
    """A token's greatest cosine with each of these words of a column."""

    HEADER = 0
    CUE = auto()  # such as "cost" and "pay" for a price
    LOW = auto()  # "cheapest"
    HIGH = auto()
    VALUE = auto()
    VALUES = auto()  # their mean
    RUNNER_UP = auto()  # the second likest value


# Stored as float16, likenesses come in pairs.
LIKENESSES = len(Likeness) + len(Likeness) % 2


class ColumnFlag(IntEnum):
    PRESENT = 0
    NAME = auto()
    WORDS = auto()  # text search
    CATEGORY = auto()
    LIST = auto()
    YES_NO = auto()
    NUMBER = auto()
    DATE = auto()
    TIME = auto()
    RANGE = auto()
    MADE = auto()
    PART = auto()  # of a made column
    SEARCHED = auto()  # for text search: the table has descriptions
    FEW_VALUES = auto()
    MANY_VALUES = auto()
    MONEY = auto()
    YEARS = auto()
    WISHED = auto()
    WAIVED = auto()
    ORDERED = auto()
    EXCLUDING = auto()
    WAS_REQUESTED = auto()


class Tag(IntEnum):
    """What a token is, if it is not a column's."""

    NONE = 0
    UNREAD = auto()
    LIMIT = auto()
    PLACE = auto()


class Role(IntEnum):
    """What a token is to a column. Its operand begins there; all but the last are named as `Operator`s."""

    IS = 0
    NOT = auto()
    LESS = auto()
    AT_MOST = auto()
    MORE = auto()
    AT_LEAST = auto()
    ABOUT = auto()
    TYPED = auto()  # a word of a name, of a search of the text, or of a value that the table lacks


OPERATORS = {role: Operator[role.name] for role in Role if role is not Role.TYPED}


class Change(IntEnum):
    """What becomes of a column's wish."""

    USUAL = 0  # its operands, if it has any, replace it
    DROP = auto()
    ANY = auto()
    YES = auto()
    NO = auto()
    BOTH = auto()  # its operands must all hold
    ADD_EITHER = auto()
    ADD_BOTH = auto()
    SAME = auto()  # as the row referred to
    OTHER = auto()
    BELOW = auto()
    ABOVE = auto()
    UPCOMING = auto()


RELATIVE = {
    Change.SAME: Operator.IS,
    Change.OTHER: Operator.NOT,
    Change.BELOW: Operator.LESS,
    Change.ABOVE: Operator.MORE,
}
ORDERS = (None, Operator.MIN, Operator.MAX)
ACTS = (None, Act.ANOTHER, Act.COUNT, Act.CHOICES, Act.ASIDE, Act.VERIFY, Act.ACTION, Act.AVERAGE, Act.TOTAL)


class TurnFlag(IntEnum):
    LISTS = 0  # it asks for as many rows as can be shown
    OF_ALL_SHOWN = auto()


def tag_of(column: int, role: Role) -> int:
    """Numbers a column's role among a token's choices."""
    return len(Tag) + column * len(Role) + role
