"""A table's words, found in spite of a typo or a short ending."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.text.lookup import Lookup, fingerprint, first_of_each
from tfdialog.text.running import traced_once
from tfdialog.text.sequences import pick

SPELLED_WORDS = 200_000
_SPELLED_BYTES = 16
_SHORTEST_MISSPELT, _SHORTEST_STEM = 5, 4
_ENDINGS = [1, 2, 3]
# The entry of a variant that two words share.
_AMBIGUOUS = -1


class Spellings(NamedTuple):
    variants: Lookup  # the fingerprint of a word, or of a copy that lacks a byte, + its table -> its place in `words`
    words: tf.Tensor


def index_spellings(words: tf.Tensor, owners: tf.Tensor, tables: tf.Tensor) -> Spellings:
    """Takes the keys of words, and each one's table. A word with a digit is a code, and has no near miss."""
    owners = tf.cast(owners, tf.int64)
    first, group = first_of_each(fingerprint(words) + owners)
    first = tf.boolean_mask(first, tf.strings.regex_full_match(tf.gather(words, first), r"\D+"))
    # Frequent words come first, so a huge table gives up typos in its rarest words alone.
    first = tf.gather(first, tf.argsort(-tf.gather(tf.math.bincount(group), tf.gather(group, first)), stable=True))
    first = first[: SPELLED_WORDS * tables]
    words, owners = tf.gather(words, first), tf.gather(owners, first)

    variants = tf.transpose(tf.concat([words[:, None], _deletions(words)[1]], 1))
    filled = tf.where(variants != "")
    is_whole, word = filled[:, 0] == 0, tf.cast(filled[:, 1], tf.int32)
    hashes = fingerprint(tf.gather_nd(variants, filled)) + tf.gather(owners, word)
    first, group = first_of_each(hashes)
    others = tf.cast(word != tf.gather(word, tf.gather(first, group)), tf.int32)
    shared = (tf.math.unsorted_segment_sum(others, group, tf.size(first)) > 0) & ~tf.gather(is_whole, first)
    entries = tf.where(shared, _AMBIGUOUS, tf.gather(word, first) + 1)
    return Spellings(Lookup.build(tf.gather(hashes, first), entries), tf.concat([[""], words], 0))


@traced_once
def respell(keys: tf.Tensor, owners: tf.Tensor, spellings: Spellings) -> tf.Tensor:
    """Replaces each of `[batch, tokens]` words that is a short ending, or else a typo, away from just one word."""
    first, which = first_of_each(tf.reshape(fingerprint(keys) + owners[:, None], [-1]))
    typed = tf.gather(tf.reshape(keys, [-1]), first)
    prefixes, shorter = _deletions(typed)
    cut = tf.strings.length(typed)[:, None] - _ENDINGS
    stems = tf.gather(prefixes, tf.clip_by_value(cut, 0, _SPELLED_BYTES - 1), batch_dims=1)
    stems = tf.concat([typed[:, None], tf.where(cut >= _SHORTEST_STEM, stems, "")], 1)
    hashes = fingerprint(tf.concat([stems, shorter], 1)) + tf.gather(owners, first // tf.shape(keys)[1])[:, None]
    by_stem, by_typo = tf.split(spellings.variants.find(hashes), [1 + len(_ENDINGS), _SPELLED_BYTES], 1)

    # A stem must begin the word that it finds: "noth", of "nothing", is also "north" less a letter.
    found = tf.gather(spellings.words, tf.maximum(by_stem, 0))
    size = tf.strings.length(stems)
    begins = (tf.strings.substr(found, tf.zeros_like(size), size) == stems) & (by_stem > 0)
    by_typo = tf.concat([by_stem[:, :1], by_typo], 1)
    typo = tf.reduce_max(by_typo, 1)
    typo = tf.where(tf.reduce_all((by_typo == 0) | (by_typo == typo[:, None]), 1), typo, 0)
    word = tf.where(tf.reduce_any(begins, 1), pick(by_stem, tf.argmax(begins, 1, tf.int32)), typo)
    respelled = tf.where(word > 0, tf.gather(spellings.words, tf.maximum(word, 0)), typed)
    return tf.reshape(tf.gather(respelled, which), tf.shape(keys))


def _deletions(words: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns `[words, n]` prefixes, and copies that lack one byte; two words a typo apart share such a copy."""
    length = tf.strings.length(words)[:, None]
    cut = tf.minimum(tf.range(_SPELLED_BYTES), tf.maximum(length - 1, 0))
    tiled = tf.broadcast_to(words[:, None], tf.shape(cut))
    prefixes = tf.strings.substr(tiled, tf.zeros_like(cut), cut)
    rest = tf.minimum(cut + 1, length)
    return prefixes, tf.where(
        length >= _SHORTEST_MISSPELT, prefixes + tf.strings.substr(tiled, rest, length - rest), ""
    )
