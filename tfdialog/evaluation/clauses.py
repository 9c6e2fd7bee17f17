"""Free English as clauses, and the conditions on a table that a clause holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tfdialog.data.query import Condition, Operator
from tfdialog.evaluation.facts import COMPARISONS, CUES, Facts, Rows, cue, key_of

_SIGNS = "|".join(CUES[sign] for sign in COMPARISONS)
_TERM = (
    r"(?:(?P<header>H\d+) (?:number )?(?:(?:of|for|at) (?:the )?N\d+ )?"
    rf"(?:(?P<link><link>) |(?=(?:{_SIGNS}) )))?"
    rf"(?:(?P<sign>{_SIGNS}) |(?P<negation><negation>) (?:<before_value> )*?(?:(?P<negated_sign>{_SIGNS}) )?)?"
    r"(?:(?P<roughly><roughly>) )?"
    r"(?P<operand>V\d+|(?:[$€£¥] )?\d[\d.,]*|(?(header)<plain_cell>|(?!))|H\d+(?! <link> ))"
    r"(?: (?P<or_less><or_less>)| (?P<or_more><or_more>))?"
)


@dataclass(frozen=True)
class Clause:
    """A part of a sentence, as `Facts.mark` writes it."""

    text: str
    asks: bool

    def has(self, pattern: str) -> bool:
        return bool(cue(pattern).search(self.text))


@dataclass(frozen=True)
class Term:
    """One condition, such as "not in the west", on any of `columns`.

    Attributes:
        headed: Whether the text names the column, as in "its food is thai".
    """

    columns: tuple[str, ...]
    condition: Condition
    headed: bool

    @property
    def value(self) -> str:
        return self.condition.operands[0]

    def rows(self, facts: Facts) -> Rows:
        first, *others = (facts.meeting(column, self.condition) for column in self.columns)
        for rows in others:
            first = Rows(first.sure & rows.sure, first.possible | rows.possible)
        return first


@dataclass(frozen=True)
class Description:
    """The conditions in a text. It is `whole` if no word is left that could be another."""

    terms: Sequence[Term]
    whole: bool

    def rows(self, facts: Facts) -> Rows:
        """Returns the rows described. Several values of one column are alternatives."""
        parts: dict[object, Rows] = {} if self.whole else {None: facts.undecided}
        for term in self.terms:
            group = term.columns if term.condition.operator is Operator.IS else term
            parts[group] = parts.get(group, term.rows(facts)) | term.rows(facts)
        return facts.meeting_all(parts.values())


def read_clauses(facts: Facts, text: str) -> list[Clause]:
    """Splits a text at the ends of sentences, at words such as "but", and where a question begins."""
    marked = re.sub(r'["“][^"“”]*["”]', _unquoted, facts.mark(text))
    clauses = []
    for sentence, end in re.findall(r"(.+?)(?: ([.?!])(?: [.?!])*(?: |$)|$)", marked):
        question = cue("<asking>").search(sentence)
        start = question.start() if question else 0 if end == "?" else len(sentence)
        told = re.split(cue(r"(?<!anything )<turn>(?! (?:its|whose) )"), sentence[:start])
        clauses += [Clause(part.strip(" ,"), asks=False) for part in told]
        clauses.append(Clause(sentence[start:], asks=True))
    return [clause for clause in clauses if clause.text]


def describe(facts: Facts, text: str) -> Description:
    """Reads the conditions in a marked text."""
    text = cue(r"(?:between|from) ((?:\S+ ){1,3}?)(?:and|to)").sub(r"at least \1and at most", text)
    terms: list[Term] = []
    unread, end = [], 0
    for match in cue(_TERM).finditer(text):
        gap = text[end : match.start()].strip()
        previous = terms[-1] if terms and cue("<joiner>").fullmatch(gap) else None
        if term := _term(facts, match, previous):
            terms.append(term)
            unread.append(gap)
            end = match.end()
    unread.append(text[end:])
    # In "18 or 21" only the first stands beside its header, and it alone would describe too few rows.
    if any(cue("(?:, )?(?:or|nor|,) <plain_cell>").match(gap.strip()) for gap in unread[1:]):
        return Description((), whole=False)
    rest = cue(r"<filler>|\S+(?= whose )").sub("", " ".join(unread))
    return Description(terms, whole=not rest.strip())


def headers(facts: Facts, text: str) -> Iterator[str]:
    return (facts.meanings[symbol] for symbol in re.findall(r"H\d+", text))


def _unquoted(quotation: re.Match[str]) -> str:
    """A quotation claims nothing, unless it is just a name or a cell."""
    inner = quotation[0][1:-1].strip()
    return inner if re.fullmatch(r"[NV]\d+", inner) else "Q"


def _term(facts: Facts, match: re.Match[str], previous: Term | None) -> Term | None:
    """Returns the condition that was matched, if it is one. `previous` is the one that "and" or "or" joins it to."""
    operand, negated = match["operand"], bool(match["negation"])
    if operand.startswith("H"):
        return None if match["header"] else _feature(facts, facts.meanings[operand], negated)
    sign = next((sign for sign in COMPARISONS if re.fullmatch(CUES[sign], match["sign"] or "")), Operator.IS)
    sign = Operator.AT_MOST if match["or_less"] else Operator.AT_LEAST if match["or_more"] else sign
    is_cell = operand.startswith("V")
    value = facts.spelling[facts.meanings[operand]] if is_cell else operand.replace(" ", "")
    columns = facts.columns_of(key_of(value)) if is_cell else ()
    header = facts.meanings.get(match["header"] or "")
    headed = header is not None and (match["link"] != "of" or header in columns or not is_cell)
    # In "the address and postcode are ...", the value may be either's.
    headed &= not re.search(r"H\d+ and $", match.string[: match.start()]) or match["link"] != "are"
    if header and headed:
        columns = (header,)
    elif previous and (set(previous.columns) & set(columns) or (not is_cell and sign is not Operator.IS)):
        columns, headed = previous.columns, previous.headed
        negated |= previous.condition.operator is Operator.NOT
    if not columns or match["negated_sign"] or (match["roughly"] and any(map(str.isdigit, value))):
        return None
    if not is_cell and not facts.is_number(columns[0]) and key_of(value) not in facts.holders[columns[0]]:
        return None
    if negated and sign is not Operator.IS:
        return None
    return Term(columns, Condition(Operator.NOT if negated else sign, (value,)), headed)


def _feature(facts: Facts, column: str, negated: bool) -> Term | None:
    """Reads the bare header of a yes/no column, as in "with a touchscreen"."""
    keys = facts.holders[column].keys() - {""}
    if not all(map(cue("<true_cell>|<false_cell>").fullmatch, keys)):
        return None
    cells = tuple(sorted(filter(cue("<true_cell>").fullmatch, keys)))
    return Term((column,), Condition(Operator.NOT if negated else Operator.IS, cells), headed=True) if cells else None
