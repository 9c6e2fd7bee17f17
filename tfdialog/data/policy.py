"""The one policy: what to say, given what the user did and what the table holds.

It is a pure function of a few small values. The simulator calls it, and the graph holds it as a table.
"""

from enum import IntEnum, auto
from typing import NamedTuple

from tfdialog.data.query import Act

# A question is asked beside the first offer while a search has more rows and fewer wishes than these.
FEW_ROWS, ENOUGH_WISHES = 3, 3
# The column to ask about is chosen on this many of the matching rows.
CANDIDATES = 32
LISTED_ROWS = 10
# Finder offers this many rows at once, and shows this many that share a name. SBCN speaks of one at a time.
OFFERED_ROWS, NAMESAKES = 3, 5
# `THAT` stands for this many of a list's items.
ITEMS_REFERRED_TO = 4
LISTED_CHOICES = 12
# An offer gives the cells that were asked for or compared, and this many others.
OTHER_FACTS = 2
DESCRIBED_FACTS = 6


class Sentence(IntEnum):
    """What a reply can say. Each is a key of the wording file, in lower case."""

    NOTHING = 0
    GREET = auto()
    THANKS = auto()
    BYE = auto()
    HELP = auto()
    REFUSAL = auto()
    UNREAD = auto()
    UNKNOWN_NAME = auto()
    WHICH = auto()
    YES = auto()
    NO = auto()
    UNSURE = auto()
    DETAILS = auto()
    DESCRIBE = auto()
    LACKING = auto()
    INCOMPARABLE = auto()
    NO_MATCH = auto()
    CHOICES = auto()
    COUNT = auto()
    COUNT_ONE = auto()
    OFFER = auto()
    OFFER_ONE = auto()
    ANOTHER = auto()
    NO_OTHER = auto()
    ALSO = auto()  # gives the cells that a learned reply left out
    QUESTION = auto()
    RELAX = auto()
    RELAX_SEVERAL = auto()
    AVERAGE = auto()
    TOTAL = auto()
    BEST = auto()
    LIST = auto()
    LIST_ALL = auto()
    OTHERS = auto()
    EACH = auto()
    YES_EACH = auto()
    NO_EACH = auto()
    WINNER = auto()
    WHICH_ONE = auto()
    COMPARED = auto()
    DOUBT = auto()


ABOUT_A_ROW = (Sentence.YES, Sentence.NO, Sentence.UNSURE, Sentence.DETAILS, Sentence.DESCRIBE)
OFFERS = (Sentence.OFFER, Sentence.OFFER_ONE, Sentence.ANOTHER)
SUMS = {Act.AVERAGE: Sentence.AVERAGE, Act.TOTAL: Sentence.TOTAL}
ABOUT_THE_MATCHES = (*OFFERS, *SUMS.values(), Sentence.COUNT, Sentence.COUNT_ONE, Sentence.CHOICES, Sentence.NO_OTHER)
DECLINING = (
    Sentence.HELP,
    Sentence.REFUSAL,
    Sentence.UNKNOWN_NAME,
    Sentence.UNSURE,
    Sentence.LACKING,
    Sentence.INCOMPARABLE,
)


class Subject(IntEnum):
    """The row that the turn is about, if any."""

    NONE = 0
    KEPT = auto()  # from an earlier turn
    NAMED = auto()
    UNKNOWN = auto()  # named, but not in the table


class Found(IntEnum):
    """What the wishes so far find."""

    LACKING = 0  # nothing, since a wish is of a column that no row fills
    INCOMPARABLE = auto()  # nothing, since a wish compares what cannot be compared
    STUCK = auto()  # nothing, whichever one wish is dropped
    NONE = auto()
    ONE = auto()
    SOME = auto()
    MANY = auto()  # enough to ask about a column, and there is one to ask about
    NO_MORE = auto()  # another row was asked for, and all have been offered


class Verdict(IntEnum):
    """Whether the subject meets the query's checks."""

    UNASKED = 0
    YES = auto()
    NO = auto()
    UNSURE = auto()  # a cell is empty


class Shape(IntEnum):
    """The rows that a reply speaks of."""

    ONE = 0
    FIRST = auto()  # one, which is first in the order that was asked for
    SOME = auto()
    ALL = auto()  # several, which are all the matches
    RIVALS = auto()  # several, the first of which wins the comparison that was asked for


class Situation(NamedTuple):
    """Attributes:
    changed: The turn changed the wishes, by more than a `dontcare`.
    searching: There is a wish or a `dontcare`.
    requested: The user asks about a column.
    unread: Some of the user's words went unused.
    """

    act: Act | None
    subject: Subject
    found: Found
    verdict: Verdict
    changed: bool
    searching: bool
    requested: bool
    unread: bool


class Outline(NamedTuple):
    """A reply's main sentence, and the one after it."""

    main: Sentence
    closing: Sentence = Sentence.NOTHING


_COURTESIES = {Act.GREET: Sentence.GREET, Act.THANKS: Sentence.THANKS, Act.BYE: Sentence.BYE}
_VERDICTS = {Verdict.YES: Sentence.YES, Verdict.NO: Sentence.NO, Verdict.UNSURE: Sentence.UNSURE}
_COUNTS = {
    Found.LACKING: Sentence.LACKING,
    Found.INCOMPARABLE: Sentence.INCOMPARABLE,
    Found.STUCK: Sentence.NO_MATCH,
    Found.NONE: Sentence.NO_MATCH,
    Found.ONE: Sentence.COUNT_ONE,
}
_ADVICE = {
    Found.LACKING: Sentence.NOTHING,
    Found.INCOMPARABLE: Sentence.NOTHING,
    Found.STUCK: Sentence.RELAX_SEVERAL,
    Found.NONE: Sentence.RELAX,
}


def decide(situation: Situation) -> Outline:
    act, subject, found, verdict, changed, searching, requested, unread = situation
    count = _COUNTS.get(found, Sentence.COUNT)
    # A wish given beside a question about a row is confirmed after the answer.
    confirmation = count if changed else Sentence.NOTHING

    if subject is Subject.UNKNOWN:
        return Outline(Sentence.UNKNOWN_NAME, confirmation)
    if subject is not Subject.NONE and verdict is not Verdict.UNASKED:
        return Outline(_VERDICTS[verdict], confirmation)
    if not changed and not requested:
        if act is Act.ACTION:
            return Outline(Sentence.REFUSAL)
        if act in _COURTESIES and subject is not Subject.NAMED:
            return Outline(_COURTESIES[act])
        if (act is Act.ASIDE or (act is None and unread)) and subject is not Subject.NAMED:
            return Outline(Sentence.HELP)
    if subject is Subject.NAMED:
        return Outline(Sentence.DETAILS if requested else Sentence.DESCRIBE, confirmation)
    if act is Act.CHOICES and requested:
        return Outline(count, _ADVICE[found]) if found in _ADVICE else Outline(Sentence.CHOICES)
    if act in SUMS and requested:
        return Outline(count, _ADVICE[found]) if found in _ADVICE else Outline(SUMS[act])
    if subject is Subject.KEPT and act is not Act.ANOTHER and (requested or act is not Act.COUNT):
        return Outline(Sentence.DETAILS if requested else Sentence.DESCRIBE)
    if found in _ADVICE:
        return Outline(count, _ADVICE[found] if searching else Sentence.NOTHING)
    if act is Act.COUNT and not requested:
        return Outline(count)
    if requested and not searching and act is not Act.ANOTHER:
        return Outline(Sentence.WHICH)
    if found is Found.NO_MORE:
        return Outline(Sentence.NO_OTHER)
    if act is Act.ANOTHER and subject is Subject.KEPT:
        return Outline(Sentence.ANOTHER)
    if found is Found.ONE:
        return Outline(Sentence.OFFER_ONE)
    return Outline(Sentence.OFFER, Sentence.QUESTION if found is Found.MANY and not requested else Sentence.NOTHING)


_OF_SEVERAL = {
    **dict.fromkeys(ABOUT_A_ROW, Sentence.EACH),
    Sentence.YES: Sentence.YES_EACH,
    Sentence.NO: Sentence.NO_EACH,
    Sentence.OFFER: Sentence.LIST,
    Sentence.ANOTHER: Sentence.OTHERS,
}
_BY_SHAPE = {
    Shape.ONE: {},
    Shape.FIRST: {Sentence.OFFER: Sentence.BEST},
    Shape.SOME: _OF_SEVERAL,
    Shape.ALL: _OF_SEVERAL | {Sentence.OFFER: Sentence.LIST_ALL},
    Shape.RIVALS: _OF_SEVERAL | dict.fromkeys(_VERDICTS.values(), Sentence.WINNER),
}


def fitted(main: Sentence, shape: Shape) -> Sentence:
    """Returns the form of what `decide` chose that suits the rows which it speaks of."""
    return _BY_SHAPE[shape].get(main, main)
