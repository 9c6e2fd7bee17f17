"""English patterns and classes of words that back up the networks. Another language has none."""

import re
from collections.abc import Sequence

from tfdialog.language import lexicon
from tfdialog.language.languages import is_english

# These patterns are valid in RE2.
NUMBERS_FROM_TWO = "|".join(
    [*lexicon.words("numbers")[1:], "(twen|thir|four|for|fif|six|seven|eigh|nine)(teen|ty)|hundred|dozen"]
)
VOWEL_START = r"(?i:[ai]|e[^u]|o[^n]|u[^nst]|un[^i])"
# Cells that are also everyday words or counts.
AMBIGUOUS_CELLS = r"yes|no|none|true|false|[a-z]|\d{1,3}"


def capitalise_pronoun(word: str) -> str:
    return re.sub(r"^i(?='|$)", "I", word)


def utterance_pattern(name: str, language: str | None) -> str | None:
    return lexicon.read("cues")["utterances"][name] if is_english(language) else None


def claim_patterns(language: str | None) -> dict[str, str]:
    """Returns, by the action's name, what a reply says to claim it."""
    return dict(lexicon.read("cues")["claims"]) if is_english(language) else {}


def word_class(name: str, language: str | None) -> Sequence[str]:
    words = lexicon.read("cues")["words"][name].replace('"', "").split()
    return words if is_english(language) else [word for word in words if not any(map(str.isalpha, word))]


def everyday(language: str | None) -> list[str]:
    """Returns the words that identify nothing, since users say them whatever they want."""
    if not is_english(language):
        return []
    grammar = " ".join(
        [
            *lexicon.read("phrases").values(),
            *(lines for rule, lines in lexicon.read("sentences").items() if rule != "aside"),
        ]
    )
    words = re.findall(r"[a-z]+(?:'[a-z]+)?", re.sub(r"<\w+>|\{\w+\}", " ", grammar).lower())
    words += [word for name in lexicon.read("cues")["words"] for word in word_class(name, language)]
    words += [word for name in ("praise", "intensifiers", "heads", "vague") for word in lexicon.words(name)]
    return sorted({form for word in words for form in (word, word.replace("'", ""), word + "s")})


def drawn_at_random(language: str | None) -> set[str]:
    """Returns the words that simulated users say as chatter or as absent values, and so mean nothing by."""
    if not is_english(language):
        return set()
    terms = (term for topic, groups in lexicon.topics().items() if topic != "unit" for term in groups)
    drawn = " ".join([*terms, *(word for name in ("nouns", "adjectives", "modifiers") for word in lexicon.words(name))])
    meant = " ".join(lines for concept in lexicon.concepts() for lines in concept.rules.values())
    return set(drawn.split()) - set(re.findall("[a-z]+", meant))
