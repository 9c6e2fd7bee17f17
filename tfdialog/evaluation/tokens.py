"""Ordinary text as it is scored and shown."""

import re
import unicodedata

# Thai, Lao, kana and Han are written without spaces, so each character counts as a word.
_UNSPACED = r"\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# Python's \w leaves out combining marks, which would cut Arabic, Hebrew and Indic words at each vowel.
_MARKS = r"\u0300-\u036f\u0591-\u05bd\u064b-\u065f\u0900-\u0963\u0970-\u0dff"
TOKEN = rf"(?:[^\W{_UNSPACED}]|[{_MARKS}]|(?<=\d)[.,:](?=\d))+|\S"
_TOKEN = re.compile(TOKEN)


def fold(text: str) -> str:
    """Returns text without differences of case or character width."""
    return unicodedata.normalize("NFKC", text).casefold()


def tokenize(text: str) -> list[str]:
    """Returns the folded words and punctuation marks of a text. A number such as `1,299.50` is one word."""
    return _TOKEN.findall(fold(text))


def printable(text: str) -> str:
    """Returns text on one line, with spaces for the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text)
