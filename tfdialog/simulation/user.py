"""The simulated user: what they do next, given what the assistant has just said."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random

from tfdialog.data.schema import Schema
from tfdialog.language import lexicon
from tfdialog.simulation.assistant import Assistant, Move, Reply
from tfdialog.simulation.columns import Column
from tfdialog.simulation.constraint_moves import ConstraintMoves
from tfdialog.simulation.question_moves import QuestionMoves
from tfdialog.simulation.social_moves import SocialMoves


class User(ConstraintMoves, QuestionMoves, SocialMoves):
    """Chooses moves by the weights in moves.yaml, until one makes sense."""

    def __init__(
        self, columns: Mapping[str, Column], names: Sequence[str], schema: Schema, assistant: Assistant, rng: Random
    ):
        super().__init__(columns, names, schema, assistant, rng)
        self._moves = {
            situation: ([getattr(self, move) for move in weights], list(accumulate(map(int, weights.values()))))
            for situation, weights in lexicon.read("moves", __package__).items()
        }

    def move(self, heard: Reply) -> Move:
        if heard.situation in ("start", "restart"):
            self._goal.change()
        moves, weights = self._moves[heard.situation]
        while True:
            if move := self._rng.choices(moves, cum_weights=weights)[0](heard):
                return move
