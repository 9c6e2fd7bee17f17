"""BERT's input for a dialogue's history."""

from typing import Any, TypedDict

import tensorflow as tf
import tensorflow_text as tf_text

from tfdialog.text import tokens as text
from tfdialog.text.folding import fold
from tfdialog.text.sequences import compact

_PIECES_PER_TOKEN = 6


class Bert(TypedDict):
    """What a model keeps of a BERT preset, so that it loads with no download."""

    config: dict[str, Any]
    pieces: list[str]
    lowercase: bool


class WordPieces:
    def __init__(self, bert: Bert) -> None:
        self.lowercase = bert["lowercase"]
        self.tokenizer = tf_text.FastWordpieceTokenizer(bert["pieces"], token_out_type=tf.int32)
        self.opening, self.closing = (bert["pieces"].index(piece) for piece in ("[CLS]", "[SEP]"))

    def __call__(self, tokens: tf.Tensor, rounds: tf.Tensor, speakers: tf.Tensor) -> dict[str, tf.Tensor]:
        """Splits `[batch, tokens]` texts into `piece_*` features; `token_pieces` is each token's first piece."""
        words = tf.strings.regex_replace(tf.reshape(tokens, [-1]), "_", " ")
        if self.lowercase:
            # keras-nlp's converter drops the accent stripping that uncased BERT was trained with.
            words = tf.strings.regex_replace(tf_text.normalize_utf8(fold(words), "NFD"), r"\p{Mn}", "")
        pieces = self.tokenizer.tokenize(words).to_tensor(shape=[None, _PIECES_PER_TOKEN])
        pieces = tf.reshape(pieces, [tf.shape(tokens)[0], -1, _PIECES_PER_TOKEN])
        pieces = tf.where((tokens == text.SEPARATOR)[..., None], [self.closing] + [0] * (_PIECES_PER_TOKEN - 1), pieces)
        opens = rounds > tf.pad(rounds, [[0, 0], [1, 0]])[:, :-1]
        pieces = tf.concat([tf.where(opens, self.opening, 0)[..., None], pieces], -1)
        flat = tf.reshape(pieces, [tf.shape(tokens)[0], -1])
        places, real = compact(flat > 0)
        owner = places // (_PIECES_PER_TOKEN + 1)
        before = tf.cumsum(tf.cast(flat > 0, tf.int32), 1)[:, :: _PIECES_PER_TOKEN + 1]
        return {
            "piece_ids": tf.where(real, tf.gather(flat, places, batch_dims=1), 0),
            "piece_rounds": tf.where(real, tf.gather(rounds, owner, batch_dims=1), 0),
            "piece_speakers": tf.where(real, tf.gather(speakers, owner, batch_dims=1), 0),
            "token_pieces": tf.where(pieces[..., 1] > 0, before, 0),
        }
