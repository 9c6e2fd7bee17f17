"""The reference for written replies: a plan in the words of a phrasebook."""

import re
from collections.abc import Mapping

from tfdialog.data.policy import LISTED_CHOICES, SUMS, Sentence
from tfdialog.data.query import EXTREMES, Act, Condition, Operator
from tfdialog.data.schema import Schema
from tfdialog.data.wording import BARE_NUMBER, DOUBLE_STOP, Phrase, Phrasebook
from tfdialog.simulation.planner import Plan
from tfdialog.simulation.search import Conditions, Search


class Writer:
    def __init__(self, phrasebook: Phrasebook, search: Search, schema: Schema) -> None:
        self._book, self._values, self._name = phrasebook, search.values, schema.name or ""

    def write(self, plan: Plan) -> str:
        slots = self.slots(plan)
        refuses = plan.query.act is Act.ACTION and plan.main is not Sentence.REFUSAL
        sentences = (*[Sentence.REFUSAL] * refuses, plan.main, plan.closing)
        return " ".join(filter(None, (self.sentence(each, slots) for each in sentences)))

    def sentence(self, sentence: Sentence, slots: Mapping[str, str]) -> str:
        pieces = self._book.sentences[sentence]
        filled = (
            piece.before + slots.get(piece.slot, "") + piece.after
            for piece in pieces
            if not piece.slot or slots.get(piece.slot)
        )
        return re.sub(*DOUBLE_STOP, "".join(filled))

    def slots(self, plan: Plan) -> dict[str, str]:
        book, column, words = self._book, plan.column or "", plan.query.words
        values = [self._with_unit(column, value) for value in plan.choices[:LISTED_CHOICES]]
        rows = [self._listed_row(plan, row) for row in plan.rows] if len(plan.rows) > 1 else []
        searched = [book.words.around(book.or_.join(f"“{word}”" for word in words.split()))] if words else []
        amount = "" if plan.amount is None else f"{plan.amount:.2f}".rstrip("0").rstrip(".")
        return {
            "name": self._title(plan.row),
            "other": self._title(plan.anchor),
            "count": str(plan.count),
            "shown": str(len(plan.rows)),
            "wishes": book.listed([*self._conditions(plan.wishes, EXTREMES), *searched]),
            "checks": book.listed(self._conditions(plan.query.checks)),
            "order": book.then.join(book.orders[name][each.operator] for name, each in plan.order.items()),
            "facts": book.listed(self._cells(plan, plan.row, book.facts, book.flag_facts)),
            "details": book.listed(self._cells(plan, plan.row, book.details, book.flag_facts)),
            "rows": self._cut_short(rows, plan.topic.namesakes),
            "column": book.labels.get(column, ""),
            "values": self._cut_short(values, len(plan.choices)) or book.missing,
            "amount": (self._with_unit(column, amount) or book.missing) if plan.kind in SUMS.values() else amount,
            "typed": plan.topic.unknown or "",
        }

    def _cut_short(self, items: list[str], count: int) -> str:
        more = [self._book.more.around(limit=str(count - len(items)))] if count > len(items) else []
        return self._book.listed(items + more)

    def _naming(self, row: int | None) -> tuple[str, str]:
        """Returns a row's name, and what tells it from others of that name."""
        names = self._values[self._name].column if self._name in self._values else None
        if row is None or names is None or not names.cells[row]:
            return self._book.unnamed, ""
        return names.cells[row], names.distinctions[row]

    def _title(self, row: int | None) -> str:
        name, distinction = self._naming(row)
        return f"{name} ({distinction})" if distinction else name

    def _listed_row(self, plan: Plan, row: int) -> str:
        book, (name, distinction) = self._book, self._naming(row)
        if sum(self._naming(each)[0] == name for each in plan.rows) == 1:
            distinction = ""
        cells = book.comma.join(filter(None, (distinction, *self._cells(plan, row, book.briefs, book.flag_briefs))))
        return book.row.around(name, cells) if cells else name

    def _conditions(self, conditions: Conditions, but: tuple[Operator, ...] = ()) -> list[str]:
        clauses = ((name, each, whole.is_plain) for name, whole in conditions.items() for each in whole.clauses)
        return [self._clause(*clause) for clause in clauses if clause[1].operator not in (Operator.ANY, *but)]

    def _clause(self, name: str, condition: Condition, is_plain: bool) -> str:
        if is_plain and isinstance(truth := self._values[name].find(condition.operands[0]), bool):
            return self._book.flag_wishes[name][truth]
        phrase = self._book.wishes[name][condition.operator]
        if condition.operator is Operator.BETWEEN:
            return phrase.around(*(self._with_unit(name, end) for end in condition.operands))
        return phrase.around(self._with_unit(name, self._book.or_.join(condition.operands)))

    def _cells(
        self, plan: Plan, row: int | None, phrases: Mapping[str, Phrase], flags: Mapping[str, Mapping[bool, str]]
    ) -> list[str]:
        def said(name: str, row: int) -> str:
            if isinstance(truth := self._values[name].of_cell(row), bool):
                return flags[name][truth]
            return phrases[name].around(
                self._with_unit(name, self._values[name].column.cells[row]) or self._book.missing
            )

        return [] if row is None else [said(name, row) for name in plan.shown]

    def _with_unit(self, name: str, text: str) -> str:
        prefix, suffix = self._values[name].column.format.spoken_unit
        return prefix + text + suffix if re.fullmatch(BARE_NUMBER, text) else text
