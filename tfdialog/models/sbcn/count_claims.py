"""English words that claim a number of rows, and the counts for which they are false.

Digits and the number words from two up are not in the reply vocabulary at all: only the count tags can say them.
"""

import numpy as np
import tensorflow as tf

from tfdialog.models.sbcn.features import COUNT, COUNT_DIGITS, COUNT_WORD, CUE, FIRST_PLACEHOLDER, STOP, VALUE, WORD
from tfdialog.text.vocabulary import ReplyVocabulary

# After one of these, "one" and "no" are counts: "there is one", "I found no".
_CUES = ("is", "'s", "are", "only", "just", "have", "found", "see", "show")
_STOPS = (".", "?", "!", ":", ";", "。", "one", "or", "including")
LEAST_ROWS = {"both": 2, "couple": 2, "several": 2, "few": 2, "multiple": 2, "numerous": 3}


def token_roles(vocabulary: ReplyVocabulary, name: int) -> tuple[int, ...]:
    """Returns what each reply token is to `with_placeholder_rules`, given the naming column."""
    roles = np.full(vocabulary.size, WORD)
    roles[_among(vocabulary, *_CUES)] = CUE
    roles[FIRST_PLACEHOLDER : vocabulary.first_word] = VALUE
    roles[[COUNT_DIGITS, COUNT_WORD]] = COUNT
    roles[_among(vocabulary, *_STOPS)] = STOP
    if name >= 0:
        roles[FIRST_PLACEHOLDER + name] = STOP
    return tuple(roles.tolist())


def count_masks(vocabulary: ReplyVocabulary, count: tf.Tensor, lacking: tf.Tensor) -> dict[str, tf.Tensor]:
    """Returns the masks that `with_placeholder_rules` takes. `lacking` says that something asked for is not there."""
    least = np.zeros(vocabulary.size, "int32")
    least[[COUNT_DIGITS, COUNT_WORD]] = 2
    for word, number in LEAST_ROWS.items():
        least[_among(vocabulary, word)] = number
    count = count[:, None]
    one, no = _among(vocabulary, "one"), _among(vocabulary, "no")
    return {"banned": count < least, "banned_after_cue": (one & (count != 1)) | (no & (count > 0) & ~lacking[:, None])}


def _among(vocabulary: ReplyVocabulary, *words: str) -> np.ndarray:
    return np.isin(np.arange(vocabulary.size), [vocabulary.id(word) or -1 for word in words])
