"""Further ways in which a simulated user of Finder states several wishes at once, or seems to and does not."""

from tfdialog.data.query import Act
from tfdialog.data.types.format import ColumnType
from tfdialog.simulation.assistant import Move, Reply
from tfdialog.simulation.mentions import Mention
from tfdialog.simulation.moves import Moves

_STOPS = {"origin": "origin", "destination": "destination", "leaves": "leaving", "arrives": "arriving"}


class WishMoves(Moves):
    def terse(self, heard: Reply) -> Move | None:
        """Says "2 door 4 seat, red"."""
        rng, columns = self._rng, self._goal.open_columns()
        counts = [column for column in columns if column.kind == "number" and column.is_count]
        chosen = rng.sample(counts, min(len(counts), 2)) + rng.sample(columns, min(len(columns), 2))
        mentions, said = [], []
        for column in list(dict.fromkeys(chosen))[: rng.randint(2, 3)]:
            if column in counts and (number := column.numbers[self._goal.row]) is not None:
                mentions.append(self._mentions.exactly(column, number))
                said.append(self._say("counted", v=mentions[-1].words, col=self._speaker.vocabulary.column(column)))
            else:
                mentions.append(self._mentions.of_row(column, self._goal.row))
                said.append(self._speaker.phrase(mentions[-1], "alone"))
        return (
            self._turn([self._say("terse", x=rng.choice((" ", " ", ", ", " and ")).join(said))], mentions)
            if said
            else None
        )

    def journey(self, heard: Reply) -> Move | None:
        """Says "leave York after 5 and be in Leeds by 7"."""
        stops = {slot: self._mentions.owner(concept) for slot, concept in _STOPS.items()}
        if not (stops["origin"] and stops["destination"]):
            return None
        days = [
            each for each in self._goal.searched if each.holds_weekdays or each.typed.format.type is ColumnType.DATE
        ]
        wishes: dict[str, Mention] = {}
        for slot, column in (stops | {"day": next(iter(days), None)}).items():
            if column and column.searched and (cell := column.cells[self._goal.row]):
                is_text = column.kind == "text"
                wishes[slot] = (
                    self._mentions.of_cell(column, cell) if is_text else self._mentions.of_row(column, self._goal.row)
                )
        marks = {slot: f"\0{slot}\0" for slot in (*stops, "day")}
        text = self._say("journey", **marks)
        used = [slot for slot, mark in marks.items() if mark in text]
        if any(
            text.count(marks[slot]) > 1 or slot not in wishes or wishes[slot].form in ("superlative", "extreme", "any")
            for slot in used
        ):
            return None
        for slot in used:
            words = wishes[slot].words
            text = text.replace(
                marks[slot], self._say("on_day", v=words) if slot == "day" and days[0].kind == "text" else words
            )
        return self._turn([self._maybe("filler", 0.15), text], [wishes[slot] for slot in used])

    def rebook(self, heard: Reply) -> Move | None:
        """Goes on about a booking, where no column could take its numbers or its day."""
        if not self._counts_nobody or any(each.kind == "moment" or each.holds_weekdays for each in self._goal.searched):
            return None
        return self._turn([self._maybe("pity", 0.3), self._say("rebooking")], act=Act.ACTION)
