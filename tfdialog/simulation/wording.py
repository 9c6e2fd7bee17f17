"""The reference for written replies: a plan in the words of a phrasebook."""

import re
from collections.abc import Mapping

from tfdialog.data.policy import LISTED_CHOICES, Sentence
from tfdialog.data.query import Act, Condition, Operator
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
            if not piece.slot or slots[piece.slot]
        )
        return re.sub(*DOUBLE_STOP, "".join(filled))

    def slots(self, plan: Plan) -> dict[str, str]:
        book, column = self._book, plan.column or ""
        values = [self._with_unit(column, value) for value in plan.choices[:LISTED_CHOICES]]
        if len(plan.choices) > LISTED_CHOICES:
            values.append(book.more.around(limit=str(len(plan.choices) - LISTED_CHOICES)))
        return {
            "name": self._title(plan.row),
            "count": str(len(plan.matches.rows)),
            "wishes": self._conditions(plan.wishes),
            "checks": self._conditions(plan.query.checks),
            "facts": self._cells(plan, book.facts),
            "details": self._cells(plan, book.details),
            "column": book.labels.get(column, ""),
            "values": book.listed(values) or book.missing,
            "typed": plan.query.name or "",
            "unread": "",
        }

    def _title(self, row: int | None) -> str:
        names = self._values[self._name].column if self._name in self._values else None
        if row is None or names is None or not names.cells[row]:
            return self._book.unnamed
        return f"{names.cells[row]} ({names.distinctions[row]})" if names.distinctions[row] else names.cells[row]

    def _conditions(self, conditions: Conditions) -> str:
        return self._book.listed([self._condition(name, each) for name, each in conditions.items() if each.narrows])

    def _condition(self, name: str, condition: Condition) -> str:
        if condition.is_plain and isinstance(truth := self._values[name].find(condition.operands[0]), bool):
            return self._book.flag_wishes[name][truth]
        phrase = self._book.wishes[name][condition.operator]
        if condition.operator is Operator.BETWEEN:
            return phrase.around(*(self._with_unit(name, end) for end in condition.operands))
        return phrase.around(self._with_unit(name, self._book.or_.join(condition.operands)))

    def _cells(self, plan: Plan, phrases: Mapping[str, Phrase]) -> str:
        def said(name: str, row: int) -> str:
            if isinstance(truth := self._values[name].of_cell(row), bool):
                return self._book.flag_facts[name][truth]
            return phrases[name].around(
                self._with_unit(name, self._values[name].column.cells[row]) or self._book.missing
            )

        return "" if plan.row is None else self._book.listed([said(name, plan.row) for name in plan.shown])

    def _with_unit(self, name: str, text: str) -> str:
        prefix, suffix = self._values[name].column.format.spoken_unit
        return prefix + text + suffix if re.fullmatch(BARE_NUMBER, text) else text
