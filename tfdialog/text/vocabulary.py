"""The words of replies, and how the training replies spell and space them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, TypedDict

import numpy as np
import tensorflow as tf

from tfdialog.decoding.greedy import END, FIRST_TAG, PAD, UNKNOWN
from tfdialog.language import cues
from tfdialog.language.languages import is_english
from tfdialog.text.lookup import Lookup, fingerprint

MAX_WORDS = 8000
_SENTENCE_ENDS = (".", "?", "!")


class Piece(NamedTuple):
    """One token of a recorded reply; `tag` counts from 1 and is 0 for a plain word."""

    word: str
    surface: str
    spaced: bool
    tag: int


class Spelling(TypedDict):
    """What `ReplyVocabulary` stores. The last two lists cover the tags, then the words."""

    words: list[str]
    forms: list[str]
    capitals: bool
    space_before: list[bool]
    space_after: list[bool]


def states_a_number(word: str) -> bool:
    return bool(re.search(rf"\d|^[二两三四五六七八九十]$|^({cues.NUMBERS_FROM_TWO})$", word))


def frequent(counts: Counter[str], least: int) -> list[str]:
    """Returns the commonest words, in an order that does not depend on the order of counting."""
    ranked = sorted((word for word, count in counts.items() if word and count >= least), key=lambda w: (-counts[w], w))
    return ranked[:MAX_WORDS]


def learn_spelling(replies: Iterable[Sequence[Piece]], tags: int, banned: Collection[str]) -> Spelling:
    """Learns the reply vocabulary. A word that states a number, or is `banned`, can never be generated."""
    counts: Counter[str] = Counter()
    forms: defaultdict[str, Counter[str]] = defaultdict(Counter)
    before: Counter[str | int] = Counter()
    after: Counter[str | int] = Counter()
    capitals = 0
    for reply in replies:
        for previous, piece in zip([None, *reply], reply, strict=False):
            if not piece.tag:
                counts[piece.word] += 1
                if previous is None or previous.word in _SENTENCE_ENDS:
                    capitals += piece.surface[0].isupper() - piece.surface[0].islower()
                else:
                    forms[piece.word][piece.surface] += 1
            # A gap beside punctuation is the punctuation's doing, and says nothing of its neighbour.
            if previous is not None and (previous.tag or previous.word[-1:].isalnum()):
                before[piece.tag or piece.word] += 1 if piece.spaced else -1
            if previous is not None and (piece.tag or piece.word[:1].isalnum()):
                after[previous.tag or previous.word] += 1 if piece.spaced else -1
    # With little data a word seen once is worth keeping; with more it is mostly a typo.
    least = 2 if counts.total() > 5000 else 1
    words = [word for word in frequent(counts, least) if word not in banned and not states_a_number(word)]
    usual = before.total() >= 0
    tokens: list[str | int] = [*range(1, tags + 1), *words]
    inner = [max(sorted(forms[word]), key=forms[word].__getitem__, default=word) for word in words]
    return Spelling(
        words=words,
        forms=[cues.capitalise_pronoun(form) if capitals > 0 else form for form in inner],
        capitals=capitals > 0,
        space_before=[before[token] > 0 if before[token] else usual for token in tokens],
        space_after=[after[token] > 0 if after[token] else usual for token in tokens],
    )


class ReplyVocabulary:
    """Token ids for replies: padding, end, unknown, then the tags that stand for values, then words."""

    def __init__(self, spelling: Spelling, language: str | None = None) -> None:
        self._has_articles = is_english(language) and "an" in spelling["words"]
        self.words = spelling["words"]
        self.first_word = FIRST_TAG + len(spelling["space_before"]) - len(self.words)
        self.size = self.first_word + len(self.words)
        self._lookup = Lookup.of(self.words)
        forms = [""] * self.first_word + spelling["forms"]
        initial = [form[:1].upper() + form[1:] if spelling["capitals"] else form for form in forms]
        self._forms = tf.constant(forms + initial)
        self._before, self._after = (
            tf.constant([False] * FIRST_TAG + gaps) for gaps in (spelling["space_before"], spelling["space_after"])
        )
        ends = [place for place, word in enumerate(self.words, self.first_word - FIRST_TAG) if word in _SENTENCE_ENDS]
        self.between_sentences = " " * any(spelling["space_after"][place] for place in ends)
        self._opens = tf.constant(np.isin(forms, _SENTENCE_ENDS) | (np.arange(self.size) == PAD))

    def id(self, word: str) -> int | None:
        return self.first_word + self.words.index(word) if word in self.words else None

    def knows(self, words: tf.Tensor) -> tf.Tensor:
        return self._lookup.find(fingerprint(words)) > 0

    def ids(self, words: tf.Tensor) -> tf.Tensor:
        found = self._lookup.find(fingerprint(words))
        return tf.where(found > 0, found + self.first_word - 1, UNKNOWN)

    def plain_words(self, ids: tf.Tensor) -> tf.Tensor:
        """Writes `[batch, tokens]` ids as folded words between spaces, with an underscore for each value."""
        words = [*[""] * FIRST_TAG, *["_ "] * (self.first_word - FIRST_TAG), *(f"{word} " for word in self.words)]
        return tf.strings.reduce_join(tf.gather(words, ids), 1)

    def _ends_sentence(self, ids: tf.Tensor) -> tf.Tensor:
        """Padding counts, since a reply begins after it."""
        return tf.gather(self._opens, ids)

    def render(self, ids: tf.Tensor, values: tf.Tensor) -> tf.Tensor:
        """Writes `[batch, tokens]` ids as text, with `values` in the places of tags."""
        previous = tf.pad(ids, [[0, 0], [1, 0]])[:, :-1]
        is_tag = (ids >= FIRST_TAG) & (ids < self.first_word)
        pieces = tf.gather(self._forms, ids + self.size * tf.cast(self._ends_sentence(previous), tf.int32))
        # Control characters mark where values begin and end, for the mending below.
        pieces = tf.where(is_tag, "\x02" + values + "\x03", pieces)
        gaps = tf.where(tf.gather(self._before, ids) & tf.gather(self._after, previous), " ", "")
        reply = tf.strings.reduce_join(gaps + pieces, 1)
        if self._has_articles:
            reply = tf.strings.regex_replace(reply, r"(^|\s)([aA])n? \x02", "\\1\\2 \x02")
            reply = tf.strings.regex_replace(reply, rf"(^|\s)([aA]) \x02({cues.VOWEL_START})", "\\1\\2n \x02\\3")
        return tf.strings.regex_replace(reply, r"([.!?])\x03\.|[\x02\x03]", r"\1")


def end_reply(ids: tf.Tensor, real: tf.Tensor) -> tf.Tensor:
    """Puts the end token after each row's real tokens, and padding after that."""
    length = tf.reduce_sum(tf.cast(real, tf.int32), 1, keepdims=True)
    ids = tf.pad(tf.where(real, ids, PAD), [[0, 0], [0, 1]])
    return tf.where(tf.range(tf.shape(ids)[1]) == length, END, ids)
