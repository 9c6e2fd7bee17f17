"""Single constraints as users state them: the label, and the words that carry it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

import numpy as np

from tfdialog.data.query import DONTCARE, Operator
from tfdialog.language import lexicon
from tfdialog.language.lexicon import Concept
from tfdialog.simulation.columns import Column
from tfdialog.simulation.grammar import Grammar
from tfdialog.simulation.typist import Typist
from tfdialog.simulation.vocabulary import Vocabulary

NUMBER_WORDS = dict(enumerate(lexicon.words("numbers"), 1))
CURRENCIES = dict(zip(lexicon.words("currencies")[::2], lexicon.words("currencies")[1::2], strict=True))
# Users know the values of a column this small (1, 2 or 3 rooms) and use them, not round numbers, as bounds.
FEW_VALUES = 9
SIGNS = {"under": Operator.LESS, "at_most": Operator.AT_MOST, "over": Operator.MORE, "at_least": Operator.AT_LEAST}
RELATIONS: tuple[str, ...] = ("under",) * 5 + ("at_most", "over", "at_least", "exactly", "between", "min", "max") * 2
RELATIONS += ("min", "over", "at_most", "at_most", "at_least", "roughly")


@dataclass(frozen=True)
class Mention:
    """A constraint ready to be worded.

    Attributes:
        value: Its state value.
        form: The family of rules in phrases.yaml that words it.
        words: What fills those rules' `{v}`.
        absent: Whether the table lacks the value, so that the label is the words as typed.
    """

    column: Column
    value: str
    form: str
    words: str = ""
    absent: bool = False


@dataclass(frozen=True)
class Scale:
    """A number column's range, the ways to write its unit, and those of them that no other column shares."""

    low: float
    high: float
    units: tuple[str, ...]
    own_units: tuple[str, ...]


class Mentions:
    """Makes constraints. `asked` means that the assistant has just named the column, so the user need not."""

    roughly = Operator.AT_MOST
    exact_rate = 0.3  # of the wishes for a number with few values
    absent_scale = 1.0  # of the rates in `Goal`

    def __init__(
        self, columns: Mapping[str, Column], vocabulary: Vocabulary, grammar: Grammar, typist: Typist, rng: Random
    ):
        self._vocabulary, self._grammar, self._typist, self._rng = vocabulary, grammar, typist, rng
        self.most_varied = vocabulary.most_varied
        self._concepts = _assign_concepts(list(columns.values()))
        self._scales = _measure([column for column in columns.values() if column.searched and column.kind == "number"])

    def concept_rule(self, column: Column, purpose: str) -> str | None:
        """Returns a rule that speaks of this column without naming it, such as "how much is it"."""
        rules = [rule for name in self._concepts[column] if (rule := f"{name}.{purpose}") in self._grammar]
        return self._rng.choice(rules) if rules else None

    def covers(self, concept: Concept) -> bool:
        return any({concept.name, *concept.also}.intersection(names) for names in self._concepts.values())

    def owner(self, concept: str) -> Column | None:
        return next((column for column, names in self._concepts.items() if concept in names), None)

    def exactly(self, column: Column, number: float) -> Mention:
        return Mention(column, column.cell_of.get(number, plain(number)), "number", self._write(number, "{}"))

    def of_row(self, column: Column, row: int, asked: bool = False) -> Mention:
        """Returns a constraint drawn from a row's cell, or indifference if the cell is empty."""
        if column.kind == "number":
            number = column.numbers[row]
            return self.dontcare(column) if number is None else self._number(column, number, asked)
        return self.of_cell(column, column.cells[row], asked) if column.cells[row] else self.dontcare(column)

    def of_cell(self, column: Column, cell: str, asked: bool = False) -> Mention:
        value = column.values[cell.casefold()]
        if column.kind == "flag":
            return Mention(column, value, "with" if column.says_yes(value) else "without")
        form = "cued" if self._vocabulary.is_shared(value) and not asked else "value"
        return Mention(column, value, form, self._typist.keep(self._vocabulary.value(value)))

    def rejection(self, column: Column, cell: str) -> Mention:
        mention = self.of_cell(column, cell)
        words = f"{mention.words} {column.words}" if mention.form == "cued" else mention.words
        return Mention(column, Operator.NOT + mention.value, "not", words)

    def absent(self, column: Column, asked: bool = False) -> Mention:
        value, evident = self._vocabulary.absent_value(column)
        words = self._typist.keep(value.title() if self._rng.random() < 0.3 else value)
        return Mention(column, value, "value" if asked or evident else "cued", words, absent=True)

    def dontcare(self, column: Column) -> Mention:
        return Mention(column, DONTCARE, "either" if column.kind == "flag" else "any")

    def _number(self, column: Column, number: float, asked: bool) -> Mention:
        rng, scale = self._rng, self._scales[column]
        relation = (
            "exactly" if len(column.values) < FEW_VALUES and rng.random() < self.exact_rate else rng.choice(RELATIONS)
        )
        own_rule = self.concept_rule(column, relation) if rng.random() < 0.65 else None
        if relation in ("min", "max"):
            words = self._grammar.say(own_rule) if own_rule else ""
            if words and words not in self._vocabulary.terms:
                return Mention(column, relation, "superlative", words)
            form = "superlative" if asked and rng.random() < 0.5 else "extreme"
            return Mention(column, relation, form, self._grammar.say(relation))

        below, above = self._bounds(number, scale)
        if relation != "between" and len(column.values) < FEW_VALUES and ("at_" in relation or rng.random() < 0.4):
            below = above = number
        bound = below if relation in ("over", "at_least") else above
        if relation in ("exactly", "roughly") and rng.random() < (0.9 if relation == "exactly" else 0.5):
            bound = number
        unit = rng.choice(scale.units) if scale.units and rng.random() < 0.7 else "{}"
        written = self._write(bound, unit)
        # A bare sum of money is a limit, so an exact one has to say that it is.
        is_money = "price" in self._concepts[column] and len(column.values) >= FEW_VALUES
        if relation == "at_most" and is_money and rng.random() < 0.45:
            return Mention(column, Operator.AT_MOST + plain(bound), "budget", written)
        if relation == "exactly":
            value = column.cell_of.get(bound, plain(bound))
            words = self._grammar.say("precisely" if is_money else relation, n=written)
        elif relation == "roughly":
            value, words = self.roughly + plain(bound), self._grammar.say(relation, n=written)
        elif relation == "between":
            value = Operator.BETWEEN.join((plain(below), plain(above)))
            words = self._grammar.say(relation, m=self._write(below, unit if rng.random() < 0.3 else "{}"), n=written)
        else:
            value = SIGNS[relation] + plain(bound)
            own_rule = own_rule if rng.random() < 0.4 else None
            words = self._grammar.say(own_rule or relation, n=written)
        rivals = (other for other in self._scales.values() if other is not scale)
        only_fit = relation != "exactly" and not any(other.low / 2 <= bound <= other.high * 2 for other in rivals)
        evident = asked or own_rule or unit in scale.own_units or only_fit
        return Mention(column, value, "amount" if evident and rng.random() < 0.7 else "number", words)

    def _bounds(self, number: float, scale: Scale) -> tuple[float, float]:
        """Returns round numbers on either side of a number."""
        rng = self._rng
        spread = min(scale.high - scale.low, 2 * abs(number)) or abs(number) or 1
        step = 10.0 ** int(f"{spread / 2:e}".partition("e")[2]) * rng.choice((1, 1, 0.5))
        if number.is_integer() and scale.low.is_integer() and scale.high.is_integer():
            step = max(1, int(step))
        below = (-(-number // step) - rng.choice((1, 1, 2))) * step
        above = (number // step + rng.choice((1, 1, 2))) * step
        return round(below if below > 0 or number <= 0 else number, 6), round(above, 6)

    def _write(self, number: float, unit: str) -> str:
        draw, text = self._rng.random(), plain(number)
        if number in NUMBER_WORDS and draw < 0.25 and unit[:3] in ("{}", "{} "):
            text = NUMBER_WORDS[int(number)]
        elif number >= 1000 and number % 100 == 0 and draw < 0.15 and unit.endswith("{}"):
            text = plain(number / 1000) + "k"
        elif number >= 1000 and number % 50 == 0 and draw < 0.4:
            text = f"{number:,.0f}"
        return self._typist.keep(unit.replace("{}", text))


def plain(number: float) -> str:
    return str(int(number)) if float(number).is_integer() else np.format_float_positional(number)


def _assign_concepts(columns: list[Column]) -> dict[Column, list[str]]:
    """Gives each concept to one column, so that its wording is never ambiguous."""
    ranked = sorted(columns, key=lambda column: not column.names_concept)
    claims = [(column.concept.name, column) for column in ranked if column.concept]
    # Earlier concepts borrow first: "largest" is about floor area before it is about bedrooms.
    places = {concept.name: place for place, concept in enumerate(lexicon.concepts())}
    ranked.sort(key=lambda column: places.get(column.concept.name, 0) if column.concept else 0)
    claims += [(name, column) for column in ranked if column.concept for name in column.concept.also]
    owners = dict(reversed(claims))
    return {column: [name for name, owner in owners.items() if owner is column] for column in columns}


def _measure(columns: list[Column]) -> dict[Column, Scale]:
    units = {column: _units(column) for column in columns}
    uses = Counter(unit for forms in units.values() for unit in set(forms))
    scales = {}
    for column, forms in units.items():
        numbers = [number for number in column.numbers if number is not None] or [0.0]
        scales[column] = Scale(min(numbers), max(numbers), forms, tuple(unit for unit in forms if uses[unit] == 1))
    return scales


def _units(column: Column) -> tuple[str, ...]:
    """Returns patterns such as `${}` and `{} kg`."""
    if column.concept and (own := column.concept.rules.get(f"{column.concept.name}.units")):
        return tuple(own.splitlines())
    prefix, suffix = column.typed.format.spoken_unit
    if sign := next((sign for sign in CURRENCIES if sign in prefix + suffix), None):
        return (sign + "{}",) * 3 + ("{} " + CURRENCIES[sign], "{}" + sign)
    if unit := (prefix + suffix).strip().lower():
        group = lexicon.topics()["unit"].get(unit)
        return ("{} " + unit, "{}" + unit, *("{} " + other for other in (group.spoken if group else ())))
    if column.concept and column.concept.name == "price":
        return ("${}", "£{}", "€{}", "{} dollars", "{} pounds", "{} euros")
    return ()
