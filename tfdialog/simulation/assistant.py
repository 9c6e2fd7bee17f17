"""The simulated assistant: what it does on each turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from tfdialog.data.query import DONTCARE
from tfdialog.data.schema import Schema
from tfdialog.language.english import is_plural, listed
from tfdialog.simulation.columns import Column
from tfdialog.simulation.search import Search, State
from tfdialog.simulation.wording import Wording

FEW_MATCHES = 3
MOST_CHOICES = 4
ASKING_RATE = 0.75
# With few matches or two columns set an offer must stay the likeliest reply, but trackers meet questions there too.
LATE_ASKING_RATE = 0.27
STYLES = {"question": 44, "preference": 22, "options": 19, "pair": 9, "suggestion": 6}


@dataclass(frozen=True)
class Move:
    """A user's turn and its labels.

    Attributes:
        courtesy: `greet`, `approve`, `thanks`, `bye` or `restart` when the turn is no more than that.
        named_row: The row that `name` means; None if the table lacks it.
    """

    text: str
    state: State
    requested: tuple[str, ...] = ()
    act: str | None = None
    name: str | None = None
    named_row: int | None = None
    courtesy: str = ""


@dataclass(frozen=True)
class Reply:
    """What the assistant said, as the user understands it.

    Attributes:
        situation: Which of the user's ways of going on apply.
        column: The column that it asked about, listed or advised relaxing.
        values: The values that it listed or suggested.
        details: The columns that it offered to give.
        second: A further column that the same question asked about.
    """

    text: str
    situation: str
    column: Column | None = None
    values: Sequence[str] = ()
    details: tuple[str, ...] = ()
    second: Column | None = None


class Assistant:
    """Answers one conversation at a time; `begin` starts the next."""

    def __init__(
        self, columns: Mapping[str, Column], names: Sequence[str], schema: Schema, search: Search, rng: Random
    ):
        self._columns, self._names, self._search, self._rng = columns, names, search, rng
        self._searched = [column for column in columns.values() if column.searched]
        self._asked_only = [column for column in columns.values() if not column.searched and column.kind != "flag"]
        self._wording = Wording(columns, schema, rng)
        self._say, self._noun = self._wording.say, schema.noun
        self._subjects = {column: _subject(column) for column in columns.values()}
        self.begin()

    def begin(self) -> None:
        self.state: State = {}
        self.row: int | None = None
        self._offered: list[int] = []
        self._questions: list[Column] = []

    @property
    def has_named_row(self) -> bool:
        """Whether the row being talked about came from the user rather than from the latest offer."""
        return self.row is not None and [self.row] != self._offered[-1:]

    def reply(self, move: Move) -> Reply:
        changes = self.state.items() ^ move.state.items()
        if any(value != DONTCARE or name in self.state for name, value in changes):
            self.row, self._offered = None, []
        self.state = move.state
        if move.courtesy:
            return Reply(self._say(move.courtesy), move.courtesy)
        if move.act == "aside":
            columns = listed([column.words for column in self._searched[:3]], "or")
            return Reply(self._say("aside" if columns else "aside_without_search", columns=columns), "aside")
        if move.name is not None:
            if move.named_row is None:
                return Reply(self._say("not_found"), "not_found")
            self.row = move.named_row
            return self._details(self.row, move.requested) if move.requested else self._offer(self.row, "describe")
        if move.requested and not move.act:
            if self.row is not None:
                return self._details(self.row, move.requested)
            if not self.state:
                return Reply(self._say("which"), "which")
        return self._answer_from_matches(move)

    def _answer_from_matches(self, move: Move) -> Reply:
        matches = self._search.matches(self.state)
        if not matches.count:
            column = self._search.obstacle(self.state)
            if column is None:
                return Reply(self._say("no_match"), "no_match")
            rule = "relax" if column.kind == "text" else "relax_condition"
            text = f"{self._wording.found(self.state, 0)} {self._wording.question(rule, column)}"
            return Reply(text, "no_match", column)
        if move.act == "count":
            return Reply(self._say("count" if matches.count > 1 else "count_one", count=str(matches.count)), "count")
        if move.act == "choices":
            return self._choices(self._columns[move.requested[0]])
        if self.row is not None and move.act != "another":
            return self._offer(self.row, "describe" if self.has_named_row else "offer")
        if not (move.act or move.requested) and matches.count > 1 and len(self.state) < 3:
            rate = ASKING_RATE if matches.count > FEW_MATCHES and len(self.state) < 2 else LATE_ASKING_RATE
            column = self._search.narrowing(self.state)
            if column and column not in self._questions and self._rng.random() < rate:
                return self._question(column, matches.count)
        row = next((row for row in matches.first if row not in self._offered), None)
        if row is None:
            return Reply(self._say("no_other"), "details")
        rule = "offer_another" if self._offered else "offer"
        self.row = row
        self._offered.append(row)
        if move.requested:
            facts = self._facts(row, move.requested, "its")
            return Reply(self._say("offer_with_details", name=self._name(row), facts=facts), "details")
        return self._offer(row, rule)

    def _question(self, column: Column, count: int) -> Reply:
        self._questions.append(column)
        rule = self._rng.choices(list(STYLES), list(STYLES.values()))[0]
        values: list[str] = []
        second = None
        if column.kind == "flag":
            rule = "ask_is" if column.is_adjective else "ask_has"
        elif column.kind == "number":
            rule = rule if rule == "preference" else "question"
        elif count == 2 and self._rng.random() < 0.4:
            rule, values = "either", self._search.choices(self.state, column, 2)
        elif rule in ("options", "suggestion"):
            values = self._search.choices(self.state, column, MOST_CHOICES if rule == "options" else 1)
        elif rule == "pair":
            second = self._search.narrowing({**self.state, column.name: DONTCARE})
            if second is None or second.kind != "text":
                rule, second = "preference", None
        text = self._wording.question(rule, column, values, second)
        if rule == "either" or self._rng.random() < 0.85:
            text = f"{self._wording.found(self.state, count)} {text}"
        situation = "flag_question" if column.kind == "flag" else "options" if rule == "either" else rule
        return Reply(text, situation, column, values, second=second)

    def _choices(self, column: Column) -> Reply:
        values = self._search.choices(self.state, column, MOST_CHOICES)
        text = self._say("choices" if values else "no_choices", column=column.words, values=listed(values))
        return Reply(text, "choices" if values else "count", column, values)

    def _offer(self, row: int, rule: str) -> Reply:
        filled = [column.name for column in self._searched if column.cells[row]]
        wanted = [name for name in filled if self.state.get(name, DONTCARE) != DONTCARE]
        shown = (wanted + [name for name in filled if name not in wanted])[: 3 if len(wanted) > 1 else 2]
        text = self._say(rule, name=self._name(row))
        if shown:
            text += " " + self._facts(row, shown, "its")
        if self._asked_only and self._rng.random() < 0.25:
            picked = self._rng.choices(self._asked_only, k=1 if len(shown) > 2 else self._rng.randint(1, 2))
            details = [column for column in self._asked_only if column in picked]
            text += " " + self._say("offer_details", columns=listed([column.words for column in details]))
            return Reply(text, "details_offered", details=tuple(column.name for column in details))
        return Reply(text, "offer")

    def _details(self, row: int, requested: Sequence[str]) -> Reply:
        name = self._name(row)
        if any(self._columns[column].cells[row] for column in requested):
            facts = self._facts(row, requested, "the")
            text = self._say("details", name=name, facts=facts[0].lower() + facts[1:])
        else:
            columns = listed([self._columns[column].words for column in requested], "or")
            text = self._say("no_details", name=name, columns=columns)
        if len(requested) < 3 and self._rng.random() < 0.3:
            return Reply(f"{text} {self._say('anything_else')}", "anything_else")
        return Reply(text, "details")

    def _facts(self, row: int, names: Sequence[str], determiner: str) -> str:
        """Returns a sentence that gives the filled cells and one that owns up to the empty ones."""
        facts, missing = [], []
        for column in map(self._columns.__getitem__, names):
            if cell := column.cells[row]:
                unit = f" {column.unit}" if column.unit and cell[0].isdigit() and cell[-1].isdigit() else ""
                facts.append(f"{determiner} {self._subjects[column]} {cell}{unit}")
            else:
                missing.append(column.words)
        sentences = [listed(facts) + "."] if facts else []
        if missing:
            sentences.append(self._say("missing", columns=listed(missing, "or")))
        text = " ".join(sentences)
        return text[0].upper() + text[1:]

    def _name(self, row: int) -> str:
        return self._names[row] or f"an unnamed {self._noun}"


def _subject(column: Column) -> str:
    """Returns the words between "its" and a cell."""
    if column.kind == "flag":
        return f"entry for {column.words} is"
    if not is_plural(column.words):
        return f"{column.words} is"
    counts_things = column.kind == "number" and not column.unit and all(map(str.isdigit, column.values))
    return f"number of {column.words} is" if counts_things else f"{column.words} are"
