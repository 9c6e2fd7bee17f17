"""What a user's words show without a network: negation, everyday words, and the patterns of `language.cues`."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from enum import IntEnum, auto

import tensorflow as tf

from tfdialog.data.spelling import fold
from tfdialog.language import cues
from tfdialog.layers.flags import has, pack
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.sequences import previous

_NOUN_STEM = 4


class Word(IntEnum):
    """The classes of cues.yaml that users' words are sorted into, and `KNOWN` for a tracker's own vocabulary."""

    EVERYDAY = 0
    NEGATORS = auto()
    PAIRED_NEGATORS = auto()
    OPENERS = auto()
    WEAK_NEGATORS = auto()
    WONDERING = auto()
    FILLERS = auto()
    CONDITIONALS = auto()
    PRONOUNS = auto()
    INDIFFERENT = auto()
    NAME_LEADS = auto()
    WISH_LEADS = auto()
    ARTICLES = auto()
    POSSESSIVE = auto()
    MARKS = auto()
    KNOWN = auto()


def class_flags(classes: Mapping[IntEnum, Collection[str]]) -> Counter[str]:
    """Returns each word's packed classes."""
    flags = Counter[str]()
    for flag, words in classes.items():
        flags.update(dict.fromkeys(words, 2 ** int(flag)))
    return flags


class Cues:
    """Reads one language's cues. The schema's `noun` is an everyday word, even when its ending is misspelt."""

    def __init__(self, language: str | None, noun: str = "", known: Collection[str] = ()) -> None:
        self._language = language
        classes: dict[IntEnum, Collection[str]] = {Word.KNOWN: known, Word.EVERYDAY: cues.everyday(language)}
        flags = class_flags(
            {each: cues.word_class(each.name.lower(), language) for each in Word if each not in classes} | classes
        )
        self._words = Lookup.build(fingerprint(tf.constant(list(flags), tf.string)), tf.constant(list(flags.values())))
        self._noun = "|".join(re.escape(word[:_NOUN_STEM]) + ".*" for word in fold(noun).split())

    def classes(self, words: tf.Tensor) -> tf.Tensor:
        """Returns each folded word's packed `Word` flags."""
        is_noun = pack({Word.EVERYDAY: tf.strings.regex_full_match(words, self._noun)})
        return tf.bitwise.bitwise_or(self._words.find(fingerprint(words)), is_noun)

    def shows(self, name: str, utterance: tf.Tensor) -> tf.Tensor:
        return matches(utterance, cues.utterance_pattern(name, self._language))


def matches(texts: tf.Tensor, pattern: str | None) -> tf.Tensor:
    """Returns which texts hold the pattern, whatever their case."""
    if not pattern:
        return tf.zeros_like(texts, tf.bool)
    return tf.strings.regex_full_match(texts, "(?is).*(?:" + pattern.replace("'", "['’]") + ").*")


def negated(classes: tf.Tensor, weakly: bool = False) -> tf.Tensor:
    """Returns the `[batch, tokens]` that a negator leads to: `west` in "not in the west", but not in "if not, west"."""
    paired = has(classes, Word.PAIRED_NEGATORS) & has(previous(classes), Word.OPENERS)
    negator = has(classes, Word.NEGATORS, *[Word.WEAK_NEGATORS] * weakly) | paired
    negator &= ~has(previous(classes, skipping=has(classes, Word.PRONOUNS)), Word.CONDITIONALS)
    return previous(negator, skipping=has(classes, Word.FILLERS) & ~negator)
