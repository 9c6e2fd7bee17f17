"""The wording file: templates for the written replies, checked and made ready for one schema."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from tfdialog.data.errors import InputError, located
from tfdialog.data.policy import Sentence
from tfdialog.data.query import Operator
from tfdialog.data.schema import Schema, read_keys
from tfdialog.data.types.format import MOMENTS, ColumnType
from tfdialog.language import lexicon
from tfdialog.language.english import article, is_plural, plural
from tfdialog.language.headers import is_adjective, read_header
from tfdialog.language.languages import is_english

# The keys that a user has replaced, and their templates.
Wording = Mapping[str, str]

# What a turn fills in. The other slots are the same in every turn.
SLOTS = (
    *("name", "count", "wishes", "checks", "facts", "details", "column", "values", "typed", "unread"),
    *("rows", "shown", "order", "amount", "other", "doubted", "readings"),
)
_FIXED_SLOTS = ("noun", "a_noun", "nouns", "searchable", "naming", "examples")
_MOST_SEARCHABLE = 5
_LONGEST_TEMPLATE = 1000
BARE_NUMBER = r"-?[0-9][0-9.,]*(-[0-9][0-9.,]*)?"
# A cell such as `Acme Ltd.` ends its sentence.
DOUBLE_STOP = (r"([^.][.!?])\.$", r"\1")
_OF_LISTS = {Operator.IS: "has", Operator.NOT: "lacks"}
_OF_PAIRS = {Operator.IS: "either", Operator.NOT: "neither"}
_OF_MOMENTS = {
    Operator.LESS: "before",
    Operator.AT_MOST: "until",
    Operator.MORE: "after",
    Operator.AT_LEAST: "since",
    Operator.MIN: "earliest",
    Operator.MAX: "latest",
}
_ORDERS = {Operator.MIN: "lowest", Operator.MAX: "highest"}
_PIECE = re.compile(r"\[([^\[\]{}]*)\{(\w+)\}([^\[\]{}]*)\]|\{(\w+)\}|([^\[\]{}]+)")


class Piece(NamedTuple):
    """Part of a template: `before`, the slot if there is one, and `after`. With an empty slot, it says nothing."""

    before: str
    slot: str = ""
    after: str = ""


class Phrase(NamedTuple):
    """The text around a phrase's value and its limit."""

    before: str
    between: str
    after: str

    def around(self, value: str = "", limit: str = "") -> str:
        return self.before + value + self.between + limit + self.after


def read_wording(path: str | Path) -> Wording:
    """Reads a YAML file of templates. The keys that it leaves out keep the built-in wording."""
    wording = read_keys(path)
    with located(str(path)):
        check_wording(wording)
    return wording


def check_wording(wording: Mapping[str, object]) -> None:
    """Raises `InputError` unless every template has a known key, and only slots that are true where it is said."""
    english, wordless = lexicon.read("replies"), lexicon.read("wordless")
    for key, template in wording.items():
        if key not in english:
            likely = get_close_matches(str(key), english, 1) or english
            raise InputError(f"the wording has no key {key!r}. Use {', '.join(likely)}.")
        if not isinstance(template, str) or len(template) > _LONGEST_TEMPLATE or re.search("[\x00-\x1f]", template):
            raise InputError(f"{key!r} must be one line of text, in quotes, of up to {_LONGEST_TEMPLATE:,} characters.")
        if _PIECE.sub("", template):
            raise InputError(f"{key!r} has a stray bracket. Write a slot as {{name}}, or as [text {{name}} text].")
        own = dict.fromkeys(_slots(english[key]) + _slots(wordless[key]))
        allowed = [*own, *(slot for slot in _FIXED_SLOTS if slot not in own)]
        if unknown := [slot for slot in _slots(template) if slot not in allowed]:
            raise InputError(f"{key!r} has no slot {{{unknown[0]}}}. Choose from {', '.join(allowed)}.")
        values = [slot for slot in _slots(template) if slot in ("value", "limit")]
        if values != (needed := [slot for slot in own if slot in ("value", "limit")]):
            raise InputError(f"{key!r} must have {' and then '.join(f'{{{slot}}}' for slot in needed)}, once.")


class Phrasebook:
    """The templates with all filled in that is known before a turn. The graph and the simulator both write from it.

    Args:
        examples: Questions that the table can answer.

    Attributes:
        labels: What a reply calls each column.
        sentences: Each sentence's pieces.
        wishes: By column and operator, the phrase for a condition.
        facts, details: By column, the phrase for a cell that is offered, and for one that was asked for.
        briefs: By column, the phrase for a cell of one of several rows.
        flag_wishes, flag_facts, flag_briefs: By yes/no column and truth, what takes the place of those.
        orders: By column, and `min` or `max`, what the first row has.
        words: The phrase for a search of the text.
        row: The phrase for one of several rows, around its name and its cells.
        more: The phrase that ends a list which was cut short, around the number left out.
    """

    def __init__(self, schema: Schema, columns: Sequence[str], wording: Wording, examples: Sequence[str] = ()) -> None:
        english = is_english(schema.language)
        self._templates = lexicon.read("replies" if english else "wordless") | dict(wording)
        self.labels = spoken_labels(columns) if english else {column: column for column in columns}
        self.comma, self.and_, self.or_, self.then, self.missing = (
            self._templates[key] for key in ("comma", "and", "or", "then", "missing")
        )
        noun = schema.noun or ""
        searched = [self.labels[column] for column in schema.search or () if column in self.labels]
        self._fixed = {
            "noun": noun,
            "a_noun": f"{article(noun)} {noun}" if english else noun,
            "nouns": plural(noun) if english else noun,
            "searchable": self.listed(searched[:_MOST_SEARCHABLE], self.or_),
            "naming": self.labels.get(schema.name or "", ""),
            "examples": self.listed([f"“{example}”" for example in examples], self.or_),
        }
        self.sentences = {each: self._pieces(each.name.lower()) if each else [] for each in Sentence}
        self.unnamed = self._phrase("unnamed").around()
        self.more, self.row = self._phrase("more"), self._phrase("row")
        prose = [self.labels[name] for name in schema.prose if name in self.labels]
        prose[:1] = [self._templates["made_name"]] if schema.name_parts else prose[:1]
        self.words = self._phrase("wish_words", {"column": self.listed(prose, self.or_)})
        self.orders: dict[str, dict[Operator, str]] = {}
        self.briefs: dict[str, Phrase] = {}
        self.flag_briefs: dict[str, dict[bool, str]] = {}
        self.wishes: dict[str, dict[Operator, Phrase]] = {}
        self.facts: dict[str, Phrase] = {}
        self.details: dict[str, Phrase] = {}
        self.flag_wishes: dict[str, dict[bool, str]] = {}
        self.flag_facts: dict[str, dict[bool, str]] = {}
        for column, label in self.labels.items():
            slots = {"column": label, "is": self._templates["plural" if english and is_plural(label) else "singular"]}
            type = schema.type_of(column)
            own = (
                _OF_PAIRS
                if column in (schema.either or ())
                else _OF_LISTS
                if type is ColumnType.LIST
                else _OF_MOMENTS
                if type in MOMENTS
                else {}
            )
            keys = {each: own.get(each, each.name.lower()) for each in Operator if each is not Operator.ANY}
            self.wishes[column] = {operator: self._phrase(f"wish_{key}", slots) for operator, key in keys.items()}
            self.facts[column], self.details[column] = self._phrase("fact", slots), self._phrase("detail", slots)
            self.briefs[column] = self._phrase("brief", slots)
            orders = {each: (_OF_MOMENTS if type in MOMENTS else _ORDERS)[each] for each in _ORDERS}
            self.orders[column] = {each: self._phrase(key, slots).around() for each, key in orders.items()}
            yes, no = ("marked", "unmarked") if is_adjective(column) else ("with", "without")
            self.flag_wishes[column], self.flag_facts[column], self.flag_briefs[column] = (
                {truth: self._phrase(f"{kind}_{key}", slots).around() for truth, key in ((True, yes), (False, no))}
                for kind in ("wish", "fact", "brief")
            )

    def fixed(self, sentence: Sentence) -> str:
        """Returns a sentence that has no slot."""
        return "".join(piece.before for piece in self.sentences[sentence])

    def listed(self, items: Sequence[str], last: str | None = None) -> str:
        """Returns `a, b and c`."""
        return (self.and_ if last is None else last).join(filter(None, (self.comma.join(items[:-1]), *items[-1:])))

    def _pieces(self, key: str, slots: Mapping[str, str] | None = None) -> list[Piece]:
        known, pieces = self._fixed | dict(slots or {}), []
        for before, optional, after, slot, text in _PIECE.findall(self._templates[key]):
            piece = Piece(before or text, optional or slot, after)
            if piece.slot in known:
                piece = Piece(known[piece.slot] and piece.before + known[piece.slot] + piece.after)
            pieces.append(piece)
        return pieces

    def _phrase(self, key: str, slots: Mapping[str, str] | None = None) -> Phrase:
        marked = "".join(piece.before + "\0" * bool(piece.slot) + piece.after for piece in self._pieces(key, slots))
        before, *rest = marked.split("\0", 2)
        return Phrase(before, *[""] * (2 - len(rest)), *rest)


def _slots(template: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", template)


def spoken_labels(columns: Sequence[str]) -> dict[str, str]:
    """Gives each header's words, with its unit only if two would otherwise be alike."""
    headers = {column: read_header(column) for column in columns}
    uses = Counter(header.words for header in headers.values())
    return {column: header.words if uses[header.words] == 1 else header.full for column, header in headers.items()}
