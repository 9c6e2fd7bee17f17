"""Whether a network's reply claims that something was booked, bought or set."""

import re

import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.language import cues
from tfdialog.text.cues import matches


class Claims:
    """Reads replies whose values have been blanked, so that a cell such as `reserved` claims nothing.

    Attributes:
        declared: The schema's actions.
    """

    def __init__(self, schema: Schema) -> None:
        patterns, actions = cues.claim_patterns(schema.language), schema.actions or {}
        self.declared = list(actions)
        self._idle = cues.utterance_pattern("claims_nothing", schema.language)
        own = [
            [" *".join(map(re.escape, phrase.replace(" ", ""))) for phrase in each.says] for each in actions.values()
        ]
        self._patterns = [
            "|".join(filter(None, (patterns.pop(name, ""), *says))) for name, says in zip(actions, own, strict=True)
        ]
        self._undeclared = "|".join(patterns.values())

    def find(self, words: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns which `[batch, declared]` actions each reply claims, and whether it claims any other."""
        statements = tf.strings.regex_replace(words, self._idle, ".") if self._idle else words
        found = tf.stack([matches(statements, pattern) for pattern in (*self._patterns, self._undeclared)], 1)
        return found[:, :-1], found[:, -1]
