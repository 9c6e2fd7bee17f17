"""Fingerprints of strings, and maps from them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf


def fingerprint(keys: tf.Tensor) -> tf.Tensor:
    """Hashes strings to int64, and the empty string to 0."""
    return tf.where(tf.equal(keys, ""), tf.constant(0, tf.int64), tf.strings.to_hash_bucket_fast(keys, 2**62))


def first_of_each(hashes: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns where each distinct one of `[n]` numbers first stands, and which of those each number is."""
    distinct, group = tf.unique(hashes)
    return tf.math.unsorted_segment_min(tf.range(tf.size(group)), group, tf.size(distinct)), group


class Lookup(NamedTuple):
    """A map from fingerprints to numbers. Being plain sorted tensors, it can be built inside a request."""

    hashes: tf.Tensor
    entries: tf.Tensor

    @classmethod
    def build(cls, hashes: tf.Tensor, entries: tf.Tensor) -> "Lookup":
        """Of equal hashes, `find` gives the first one's entry."""
        order = tf.argsort(hashes, stable=True)
        return cls(
            tf.concat([tf.gather(hashes, order), [tf.int64.max]], 0), tf.concat([tf.gather(entries, order), [0]], 0)
        )

    @classmethod
    def of(cls, words: Sequence[str]) -> "Lookup":
        """Numbers words from 1."""
        with tf.init_scope():
            return cls.build(
                fingerprint(tf.constant(list(words), tf.string)), np.arange(1, len(words) + 1, dtype="int32")
            )

    def first(self, hashes: tf.Tensor) -> tf.Tensor:
        """Returns where each hash stands, or would stand."""
        return tf.reshape(tf.searchsorted(self.hashes, tf.reshape(hashes, [-1])), tf.shape(hashes))

    def find(self, hashes: tf.Tensor) -> tf.Tensor:
        """Returns each hash's entry, or 0."""
        place = self.first(hashes)
        return tf.where(tf.gather(self.hashes, place) == hashes, tf.gather(self.entries, place), 0)
