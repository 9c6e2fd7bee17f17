"""The little English grammar that wording needs: articles, plurals and lists."""

import re
from collections.abc import Sequence

IRREGULAR = {"person": "people", "child": "children", "man": "men", "woman": "women", "mouse": "mice"}
UNCHANGED = {"series", "species", "sheep", "fish", "aircraft", "equipment", "furniture", "software", "staff"}
VOWEL_SOUND = re.compile(r"(?i:(?!uni|us[eu]|ut[ie]|eu|one\b)[aeiou]|hour|honest|heir)|[FHLMNRSX][A-Z]{1,2}\b|8")
# Rewrites, valid in RE2 too, that give a word's inflections one form: zombies and zombie, folding and folds.
STEMMING = (
    (r"^([a-z]{2,}[^s])s$", r"\1"),
    (r"^([a-z]*[aeiouy][a-z]*[^aeiou])(?:ing|ed|e)$", r"\1"),
    (r"^([a-z]{2,})(?:ied|ie|y)$", r"\1i"),
    (r"^([a-z]{2,})(?:(b)b|(d)d|(g)g|(m)m|(n)n|(p)p|(t)t)$", r"\1\2\3\4\5\6\7\8"),
)


def article(words: str) -> str:
    return "an" if VOWEL_SOUND.match(words) else "a"


def is_plural(words: str) -> bool:
    head = re.split(r" (?:of|per|in|to|for) ", words)[0]
    return bool(re.search(r"[a-z]{2}[^sui ]s$", head)) and not head.endswith(("lens", "series", "species", "canvas"))


def plural(noun: str) -> str:
    head, link, rest = re.split(r"( of | for | to |$)", noun, maxsplit=1)
    start, space, word = head.rpartition(" ")
    if word in IRREGULAR:
        word = IRREGULAR[word]
    elif word not in UNCHANGED and not is_plural(word):
        word = re.sub(r"(?<=[^aeiou])y$", "ie", word)
        word = re.sub(r"(?:(?<=ni)fe|(?<=el|ar|ea|oa)f)$", "ve", word)
        word += "es" if word.endswith(("s", "x", "z", "ch", "sh", "ato", "hero")) else "s"
    return start + space + word + link + rest


def singular(word: str) -> str:
    if word.endswith(("ss", "us", "is", "series", "species", "news", "lens")):
        return word
    if word.endswith(("movies", "cookies", "smoothies", "hoodies", "brownies")) or word in ("pies", "ties"):
        return word[:-1]
    if word.endswith(("sses", "shes", "ches", "xes", "atoes")) or word == "buses":
        return word[:-2]
    return re.sub("ies$", "y", word).removesuffix("s")


def ordinal_digits(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def part_of_day(hour: int) -> str:
    return "morning" if hour < 12 else "afternoon" if hour < 17 else "evening"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """Returns `a, b and c`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
