"""The simulated user: what they do next, given what the assistant has just said."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate
from random import Random

from tfdialog.data.schema import Schema
from tfdialog.data.types.format import DATES
from tfdialog.data.types.moments import EPOCH
from tfdialog.language import lexicon
from tfdialog.simulation.assistant import Assistant, Move, Reply
from tfdialog.simulation.columns import Column
from tfdialog.simulation.constraint_moves import ConstraintMoves
from tfdialog.simulation.question_moves import QuestionMoves
from tfdialog.simulation.revising_moves import RevisingMoves
from tfdialog.simulation.row_moves import RowMoves
from tfdialog.simulation.social_moves import SocialMoves
from tfdialog.simulation.wish_moves import WishMoves


class User(ConstraintMoves, QuestionMoves, SocialMoves, RowMoves, RevisingMoves, WishMoves):
    """Chooses moves by the weights in moves.yaml, until one makes sense."""

    def __init__(
        self, columns: Mapping[str, Column], names: Sequence[str], schema: Schema, assistant: Assistant, rng: Random
    ):
        super().__init__(columns, names, schema, assistant, rng)
        weighted: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for file in ("moves", "further_moves") if assistant.full else ("moves",):
            for situation, weights in lexicon.read(file, __package__).items():
                weighted[situation] += weights.items()
        self._moves = {
            situation: ([getattr(self, move) for move, _ in pairs], list(accumulate(int(each) for _, each in pairs)))
            for situation, pairs in weighted.items()
        }

    def wake(self) -> str | None:
        """Begins a conversation with Finder on a day near one of the table's dates, and returns that day."""
        dated = [each for each in self._goal.searched if each.kind == "moment" and each.typed.format.type in DATES]
        if not dated or (day := self._rng.choice(dated[0].numbers)) is None:
            return None
        self._mentions.moments.today = date.fromordinal(EPOCH + int(day) - self._rng.randrange(10))
        return str(self._mentions.moments.today)

    def move(self, heard: Reply) -> Move:
        if heard.situation in ("start", "restart"):
            self._goal.change()
        moves, weights = self._moves[heard.situation]
        while True:
            if move := self._rng.choices(moves, cum_weights=weights)[0](heard):
                return move
