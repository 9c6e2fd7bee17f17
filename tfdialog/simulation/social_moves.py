"""The moves in which a simulated user asks nothing of the table: greetings, thanks, asides and goodbyes."""

from tfdialog.data.query import Act
from tfdialog.simulation.assistant import Move, Reply
from tfdialog.simulation.moves import Moves


class SocialMoves(Moves):
    def greet(self, heard: Reply) -> Move:
        return self._courtesy("greet", [self._say("greeting")])

    def vague(self, heard: Reply) -> Move:
        return self._turn([self._maybe("hello", 0.3), self._say("vague")])

    def aside(self, heard: Reply) -> Move:
        return self._turn([self._maybe("filler", 0.15), self._say("aside")], act=Act.ASIDE)

    def approve(self, heard: Reply) -> Move:
        return self._courtesy("approve", [self._say("approval")])

    def thanks(self, heard: Reply) -> Move:
        return self._courtesy("thanks", [self._maybe("approval", 0.4), self._say("thanks")])

    def bye(self, heard: Reply) -> Move:
        was_asked = heard.situation in ("anything_else", "details_offered", "thanks", "no_match")
        if was_asked and self._rng.random() < 0.35:
            return self._courtesy("bye", [self._say("decline")])
        sentences = [
            self._maybe("decline", 0.6 if was_asked else 0.15) or self._maybe("approval", 0.2 * (not was_asked))
        ]
        if self._columns and self._rng.random() < 0.08:
            sentences.append(self._say("unneeded", cols=self._speaker.columns(self._goal.details()[:2])))
        endings = [self._say("enough"), self._maybe("thanks", 0.7)][:: self._rng.choice((1, -1))]
        if self._rng.random() < 0.65:
            endings = [self._maybe("enough", 0.3), self._maybe("thanks", 0.75), self._say("bye")]
        return self._courtesy("bye", sentences + endings)

    def _courtesy(self, kind: str, sentences: list[str]) -> Move:
        return Move(self._speaker.typist.type(sentences), self._assistant.state, courtesy=kind)
