"""Which language a schema has. tfdialog has words of its own in English alone."""

import re
from collections.abc import Iterable
from itertools import islice

from tfdialog.language import lexicon

ENGLISH = "en"
UNDETERMINED = "und"
_SAMPLE_TEXTS = 5000
# English text has three to four times this share of the telling words, and other languages next to none.
_LEAST_SHARE = 0.05


def is_english(language: str | None) -> bool:
    return bool(re.fullmatch(r"(?i)en(g|glish)?([-_].*)?", language or ENGLISH))


def guess_language(texts: Iterable[str]) -> str:
    """Tells English from the rest, for a schema that does not say. With no text to go by, it is English."""
    words = re.findall(r"[^\W\d_]+", " ".join(islice(texts, _SAMPLE_TEXTS)).lower())
    telling = set(lexicon.words("telling"))
    return ENGLISH if sum(word in telling for word in words) >= _LEAST_SHARE * len(words) else UNDETERMINED
