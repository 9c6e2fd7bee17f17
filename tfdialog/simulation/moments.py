"""Wishes for dates and times, as users state them."""

from datetime import date
from random import Random

from tfdialog.data.query import BOTH, Operator
from tfdialog.data.types.format import ColumnType
from tfdialog.data.types.moments import DAY, EPOCH, NOON
from tfdialog.language.cell_words import MONTHS, WEEKDAYS
from tfdialog.language.english import ordinal_digits, part_of_day
from tfdialog.simulation.columns import Column
from tfdialog.simulation.grammar import Grammar
from tfdialog.simulation.mentions import NUMBER_WORDS, SIGNS
from tfdialog.simulation.typist import Typist

_OF_TIMES = ("is", "is", "over", "over", "over", "under", "at_most", "at_most", "at_least", "roughly", "between")
_OF_DATES = ("is",) * 6 + ("over", "under", "at_most", "at_least", "between", "month", "month", "weekday")


class Moments:
    """Attributes:
    today: The day of the conversation, which the simulator sets.
    """

    def __init__(self, grammar: Grammar, typist: Typist, rng: Random) -> None:
        self._grammar, self._typist, self._rng = grammar, typist, rng
        self.today = date.fromordinal(EPOCH)

    def wish(self, column: Column, number: float) -> tuple[str, str]:
        """Returns a condition near a cell's value, and its words."""
        type, rng = column.typed.format.type, self._rng
        if type is ColumnType.TIME or (type is ColumnType.DATE_TIME and rng.random() < 0.3):
            return self._of_time(round(number if type is ColumnType.TIME else number % 1 * DAY))
        return self._of_date(int(number), with_year=column.spread > 300)

    def upcoming(self) -> tuple[str, str]:
        return f"{Operator.AT_LEAST}{self.today}{BOTH}{Operator.MIN}", self._grammar.say("moment_next")

    def _of_time(self, minutes: int) -> tuple[str, str]:
        relation = self._rng.choice(_OF_TIMES)
        if relation != "is":
            step = self._rng.choice((15, 30, 60))
            minutes = minutes // step * step + step * (relation in ("under", "at_most"))
        ends = (minutes % DAY, min(minutes % DAY + 60 * self._rng.randint(1, 3), DAY - 30))
        return self._related(relation, "time", *((f"{end // 60:02}:{end % 60:02}", self._clock(end)) for end in ends))

    def _of_date(self, days: int, with_year: bool) -> tuple[str, str]:
        relation = self._rng.choice(_OF_DATES)
        first, last = (date.fromordinal(EPOCH + days + later) for later in (0, self._rng.randint(2, 20)))
        if relation in ("month", "weekday"):
            name = MONTHS[first.month - 1] if relation == "month" else WEEKDAYS[first.weekday()]
            return name, self._grammar.say(f"{relation}_is", n=self._typist.keep(name.lower()))
        return self._related(relation, "date", *((str(day), self._day(day, with_year)) for day in (first, last)))

    def _related(self, relation: str, kind: str, first: tuple[str, str], last: tuple[str, str]) -> tuple[str, str]:
        start, end = self._typist.keep(first[1]), self._typist.keep(last[1])
        if relation == "between":
            return Operator.BETWEEN.join((first[0], last[0])), self._grammar.say("moment_between", m=start, n=end)
        if relation == "is":
            return first[0], self._grammar.say(f"{kind}_is", n=start).strip()
        return SIGNS.get(relation, Operator.ABOUT) + first[0], self._grammar.say(f"moment_{relation}", n=start)

    def _clock(self, time: int) -> str:
        hours, minutes = divmod(time, 60)
        rule = f"time_{minutes}" if f"time_{minutes}" in self._grammar and self._rng.random() < 0.5 else "time"
        hour = hours % 12 or 12
        return self._grammar.say(
            rule,
            hours=f"{hours:02}",
            hour=str(hour),
            word=NUMBER_WORDS[hour],
            minutes=f"{minutes:02}",
            half="am" if time < NOON else "pm",
            part=part_of_day(hours),
        )

    def _day(self, day: date, with_year: bool) -> str:
        ahead = (day - self.today).days
        week = (ahead + self.today.weekday()) // 7
        rules = {
            f"date_{ahead}": ahead <= 2,
            "date_this_week": week == 0,
            "date_next_week": week == 1,
            "date_this_month": ahead < 31 and day.month == self.today.month,
        }
        rule = self._rng.choice(["date", *(rule for rule, fits in rules.items() if fits and ahead >= 0)])
        words = self._grammar.say(
            rule,
            day=str(day.day),
            nth=ordinal_digits(day.day),
            month=MONTHS[day.month - 1],
            weekday=WEEKDAYS[day.weekday()],
        )
        return f"{words} {day.year}" if with_year and rule == "date" else words
