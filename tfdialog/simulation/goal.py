"""What a simulated user wants."""

from collections.abc import Mapping
from random import Random

from tfdialog.data.query import DONTCARE
from tfdialog.simulation.assistant import Assistant
from tfdialog.simulation.columns import Column
from tfdialog.simulation.mentions import Mention, Mentions

ABSENT_RATE = 0.12
# Users most often ask in vain of the column with the most values.
VARIED_ABSENT_RATE = 0.25
STRAY_RATE = 0.12


class Goal:
    """A row that the user has in mind. Most constraints come from it, so most searches succeed on any table."""

    def __init__(self, columns: Mapping[str, Column], rows: int, assistant: Assistant, mentions: Mentions, rng: Random):
        self._columns, self._rows, self._assistant, self._mentions, self._rng = columns, rows, assistant, mentions, rng
        self._ask_weights = [1 if column.searched else 3 for column in columns.values()]
        self.searched = [column for column in columns.values() if column.searched and column.values]
        self.row = 0

    def change(self) -> None:
        self.row = self.any_row()

    def constraints(self, count: int, but: Column | None = None, rejecting: float = 0.05) -> list[Mention]:
        """Returns up to `count` constraints on open columns. `rejecting` is the share that turn a value away."""
        if not count:
            return []
        rng, mentions = self._rng, []
        columns = [column for column in self.open_columns() if column is not but]
        columns = rng.sample(columns, min(count, len(columns)))
        texts = [column for column in columns if column.kind == "text"]
        lacking = None
        if self._mentions.most_varied in texts and rng.random() < VARIED_ABSENT_RATE * self._mentions.absent_scale:
            lacking = self._mentions.most_varied
        elif texts and rng.random() < ABSENT_RATE * self._mentions.absent_scale:
            lacking = rng.choices(texts, [min(len(column.values), 30) for column in texts])[0]
        for place, column in enumerate(columns):
            draw = rng.random()
            if column is lacking:
                mentions.append(self._mentions.absent(column))
            elif place and draw < 0.16:
                mentions.append(self._mentions.dontcare(column))
            elif column.kind == "text" and draw > 1 - rejecting and (cell := rng.choice(column.cells)):
                mentions.append(self._mentions.rejection(column, cell))
            else:
                row = self.any_row() if rng.random() < STRAY_RATE else self.row
                mentions.append(self._mentions.of_row(column, row))
        return mentions

    def restated(self, chance: float, but: Column | None = None) -> list[Mention]:
        """Returns some of the constraints that already hold, to be said again."""
        held = [(self._columns[name], value) for name, value in self._assistant.state.items()]
        return [
            self._mentions.of_cell(column, value)
            for column, value in held
            if column is not but and column.kind == "text" and value.casefold() in column.values
            if self._rng.random() < chance
        ]

    def details(self) -> list[Column]:
        count = self._rng.choice((1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3))
        return list(dict.fromkeys(self._rng.choices(list(self._columns.values()), self._ask_weights, k=count)))

    def open_columns(self) -> list[Column]:
        return [column for column in self.searched if column.name not in self._assistant.state]

    def held(self) -> list[Column]:
        """Returns the columns that constrain the search, flags aside."""
        state = self._assistant.state
        return [
            column for column in self.searched if state.get(column.name, DONTCARE) != DONTCARE and column.kind != "flag"
        ]

    def any_row(self) -> int:
        return self._rng.randrange(self._rows)
