"""English words that claim a number of rows, and the counts for which they are false.

Digits and the number words from two up are not in the reply vocabulary at all: only the count tags can say them.
"""

import numpy as np
import tensorflow as tf

from tfdialog.networks.sbcn_layout import COUNT_DIGITS, COUNT_WORD
from tfdialog.preprocessing.vocabulary import ReplyVocabulary

# After one of these, "one" and "no" are counts: "there is one", "I found no".
_CUES = ("is", "'s", "are", "only", "just", "have", "found", "see", "show")
_LEAST = {"both": 2, "couple": 2, "several": 2, "few": 2, "multiple": 2, "numerous": 3}


def count_masks(vocabulary: ReplyVocabulary, count: tf.Tensor, lacking: tf.Tensor) -> dict[str, tf.Tensor]:
    """Returns the masks that `with_placeholder_rules` takes. `lacking` says that something asked for is not there."""

    def among(*words: str) -> np.ndarray:
        return np.isin(np.arange(vocabulary.size), [vocabulary.id(word) or 0 for word in words])

    least = np.zeros(vocabulary.size, "int32")
    least[[COUNT_DIGITS, COUNT_WORD]] = 2
    for word, number in _LEAST.items():
        least[among(word)] = number
    count = count[:, None]
    banned = count < least
    return {
        "banned": banned,
        "cues": tf.zeros_like(banned) | among(*_CUES),
        "banned_after_cue": (among("one") & (count != 1)) | (among("no") & (count > 0) & ~lacking[:, None]),
    }
