"""Turns sentences into what a person types: punctuation, case and slips of the finger."""

import re
from collections.abc import Sequence
from random import Random

from tfdialog.language import lexicon
from tfdialog.language.english import article

QUESTION = re.compile(
    r"(?:wh(?!at a |\w+ever|y not)|how|any other|(?:is|are|do|does|can|could|would|will|may|got|have) )"
)
ARTICLE = re.compile(r"a/an (?=(\S*))")
PRIVATE_USE = 0xE000
JOINTS = (", ", ", ", " ", " - ", "... ")


class Typist:
    """Types one utterance at a time. Text passed through `keep` is spared its slips, since a label depends on it."""

    def __init__(self, rng: Random):
        self._rng = rng
        self._kept: list[str] = []

    def keep(self, text: str) -> str:
        """Returns a character that stands for the text until the next `type`."""
        self._kept.append(text)
        return chr(PRIVATE_USE + len(self._kept) - 1)

    def type(self, sentences: Sequence[str]) -> str:
        random = self._rng.random
        text, opens = "", True
        for sentence in filter(None, (sentence.strip(" ,") for sentence in sentences)):
            if text:
                opens = random() < 0.7
                text += " " if opens else self._rng.choice(JOINTS)
                if not opens:
                    text = re.sub(r"[.?!](?=\W+$)", "", text, count=1)
            stop = "?" if QUESTION.match(sentence) and random() < 0.9 else "." if random() < 0.93 else "!"
            text += (sentence[0].upper() + sentence[1:] if opens else sentence) + stop
        text = " ".join(text.split()).replace(" ,", ",")
        if random() < 0.1:
            words = text.split()
            place = self._rng.randrange(len(words))
            words[place] = misspell(words[place], self._rng)
            text = " ".join(words)
        style = random()
        if style < 0.12:
            text = re.sub(r"[.,?!']", "", text)
        elif style < 0.35:
            text = text[:-1]
        for place, kept in enumerate(self._kept):
            text = text.replace(chr(PRIVATE_USE + place), kept)
        self._kept.clear()
        if "a/an " in text.lower():
            text = ARTICLE.sub(lambda match: article(match[1]) + " ", text.replace("A/an ", "a/an "))
        return text.lower() if style < 0.09 or 0.22 < style < 0.42 else text.upper() if style > 0.99 else text


def misspell(text: str, rng: Random) -> str:
    """Drops, doubles, swaps or replaces one letter inside a word of five letters or more, if there is one."""
    words = list(re.finditer(r"[A-Za-z]{5,}", text))
    if not words:
        return text
    word = rng.choice(words)
    place = rng.randrange(word.start() + 1, word.end() - 1)
    letter, following = text[place], text[place + 1]
    slip = rng.choice((following, letter * 2 + following, following + letter, rng.choice("aeiou") + following))
    return text[:place] + slip + text[place + 2 :]


def made_up_word(rng: Random) -> str:
    endings = ["", "", "n", "l", "r", "sh", "nese", "nian", "lic", "x", "m", "ck", "ra", "ton"]
    endings += ["n", "nish", "trean", "sque", "li", "rian", "can", "tch", "ss", "lese"]
    start = rng.choice("aeiou") if rng.random() < 0.2 else ""
    syllables = [rng.choice(lexicon.words("onsets")) + rng.choice("aeiouaeo") for _ in range(rng.choice((2, 2, 2, 3)))]
    return start + "".join(syllables) + rng.choice(endings)
