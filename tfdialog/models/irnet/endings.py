"""Inflected values in a recorded reply: "hotels" is the cell "hotel" and the ending "s"."""

import tensorflow as tf

from tfdialog.tables.index import Index
from tfdialog.tables.recorded import Template
from tfdialog.text.folding import fold
from tfdialog.text.sequences import compact

# Begins an ending in the reply vocabulary. No word can, since punctuation is a token of its own.
ENDING = "+"


def is_ending(word: str) -> bool:
    return word.startswith(ENDING) and word != ENDING


def endings(words: tf.Tensor, cells: tf.Tensor) -> tf.Tensor:
    """Returns the one to three letters that each folded word has after its cell's text, or an empty string."""
    cells = fold(cells)
    words = tf.broadcast_to(words, tf.shape(cells))
    size = tf.minimum(tf.strings.length(cells), tf.strings.length(words))
    stem, rest = tf.strings.substr(words, tf.zeros_like(size), size), tf.strings.substr(words, size, size + 16)
    return tf.where((stem == cells) & (size > 2) & tf.strings.regex_full_match(rest, r"\pL{1,3}"), rest, "")


def split_endings(template: Template, index: Index) -> Template:
    """Makes each value's ending a piece of its own, so that the value can be pointed to and still be inflected."""
    found = endings(template.tokens.words, index.cell(template.rows, tf.maximum(template.columns, 0)))
    words = tf.where(found == "", "", ENDING + found)
    extra = tf.nest.map_structure(tf.zeros_like, template)
    extra = extra._replace(tokens=extra.tokens._replace(surface=found, words=words), columns=extra.columns - 1)
    both = tf.nest.map_structure(
        lambda *pair: tf.reshape(tf.stack(pair, -1), [tf.shape(found)[0], -1]), template, extra
    )
    places, real = compact(both.tokens.words != "")
    places = tf.where(real, places, tf.argmax(both.tokens.words == "", 1, tf.int32)[:, None])
    return tf.nest.map_structure(lambda field: tf.gather(field, places, batch_dims=1), both)
