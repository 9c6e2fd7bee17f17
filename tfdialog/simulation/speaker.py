"""Composes a user's sentences from constraints and requests."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from tfdialog.data.schema import Schema
from tfdialog.language import lexicon
from tfdialog.language.cues import everyday
from tfdialog.language.english import is_plural, listed, plural
from tfdialog.language.languages import ENGLISH
from tfdialog.simulation.columns import Column
from tfdialog.simulation.full_mentions import FullMentions
from tfdialog.simulation.grammar import Grammar
from tfdialog.simulation.mentions import Mention, Mentions
from tfdialog.simulation.typist import Typist
from tfdialog.simulation.vocabulary import Vocabulary

LINKS = (" ", " ", " ", " and ", " and ", ", ")


class Speaker:
    """Words what a user means. Methods return sentences without their final stops, for `Typist.type`."""

    def __init__(self, columns: Mapping[str, Column], names: Sequence[str], schema: Schema, rng: Random, full: bool):
        self._rng = rng
        self.noun = schema.noun or ""
        self.typist = Typist(rng)
        self.vocabulary = Vocabulary(columns, names, schema, rng)
        rules = {**lexicon.read("phrases"), **lexicon.read("sentences")}
        for name, lines in lexicon.read("visitors").items() if full else ():
            rules[name.removesuffix("=")] = f"{rules.get(name, '').strip()}\n{lines}".strip()
        for concept in (*lexicon.concepts(), *(column.concept for column in columns.values() if column.concept)):
            rules.update(concept.rules)
        for name in ("nouns", "adjectives", "verbs", "praise", "heads"):
            rules[name] = "\n".join(self.vocabulary.unrelated(lexicon.words(name)) or ["such"])
        self._grammar = Grammar(rules, rng)
        self._it = "that_one" if full else "it"
        self._own_wording = 0.65 if full else 0.45
        self.everyday = frozenset(everyday(ENGLISH)) if full else frozenset()
        self.mentions = (FullMentions if full else Mentions)(columns, self.vocabulary, self._grammar, self.typist, rng)
        self._nouns = {"noun": self.noun, "nouns": plural(self.noun)}

    def __contains__(self, rule: str) -> bool:
        return rule in self._grammar

    def say(self, rule: str, **slots: str) -> str:
        return self._grammar.say(rule, **self._nouns, **slots)

    def maybe(self, rule: str, chance: float) -> str:
        return self.say(rule) if self._rng.random() < chance else ""

    def phrase(self, mention: Mention, position: str) -> str:
        """Words a constraint `before` or `after` the noun, `alone` as an object, or as a `sentence`."""
        column, rule = mention.column, f"{mention.form}_{position}"
        if self._rng.random() < self._own_wording:
            # A concept's cued wording ("made of X") serves for plain values too.
            cued = self.mentions.concept_rule(column, f"cued_{position}") if mention.form == "value" else None
            rule = self.mentions.concept_rule(column, rule) or cued or rule
        return self.say(rule, v=mention.words, col=self.vocabulary.column(column))

    def search(self, mentions: Sequence[Mention], frame: str, tail: str = "", **slots: str) -> list[str]:
        """Puts constraints, then `tail`, into a sentence of the family `frame`, and at times some into their own."""
        rng = self._rng
        inside: list[Mention] = []
        outside: list[str] = []
        for mention in mentions:
            apart = mention.form in ("any", "either", "not") and frame not in ("count", "top")
            chance = 0.6 if apart else 0.14 if len(mentions) > 1 else 0.07
            if rng.random() < chance:
                outside.append(self.phrase(mention, "sentence"))
            else:
                inside.append(mention)
        if outside and not inside and frame in ("answer", "change"):
            return outside
        draw = rng.random()
        if inside and frame in ("want", "answer", "change") and draw < (0.25 if frame == "want" else 0.6):
            rest = [self.phrase(mention, rng.choice(("after", "alone"))) for mention in inside[1:]]
            text = self._link([self.phrase(inside[0], "alone"), *rest])
            if len(inside) == 2 and all(mention.form == "value" for mention in inside) and rng.random() < 0.35:
                text = f"{inside[0].words} {self.phrase(inside[1], 'alone')}"
            main = self.say(frame, x=f"{text} {tail}".rstrip())
        elif frame in ("count", "choices", "another", "list", "top") or (
            draw > 0.82 and f"{frame}_many" in self._grammar
        ):
            main = self.say(f"{frame}_many", x=self._noun_phrase(inside, tail, many=True), **slots)
        else:
            rule = f"{frame}_one" if f"{frame}_one" in self._grammar and rng.random() < 0.4 else frame
            main = self.say(rule, x=self._noun_phrase(inside, tail, many=False), **slots)
        if outside and rng.random() < 0.4:
            return [self.say("joined", a=main, b=outside[0]), *outside[1:]]
        return [*outside, main] if rng.random() < 0.25 else [main, *outside]

    def waiver(self, columns: Sequence[Column]) -> str:
        """Says that two columns do not matter."""
        first, second = map(self.vocabulary.column, columns)
        return self.say("any_two", a=first, b=second)

    def allusion(self, columns: Sequence[Column], rule: str) -> str:
        picked = self._rng.sample(columns, min(len(columns), self._rng.randint(1, 2)))
        return self.say(rule, cols=listed([self.vocabulary.column(column) for column in picked]))

    def request(self, columns: Sequence[Column], name: str = "", subject: str = "") -> list[str]:
        """Asks for details of the named row, of `subject`, or of the one being talked about."""
        rng = self._rng
        columns = rng.sample(columns, len(columns))
        if len(columns) > 1 and rng.random() < 0.2:
            return [
                *self.request(columns[:1], name, subject),
                *(self.say("also", a=text) for text in self.request(columns[1:])),
            ]
        is_given = bool(name or subject)
        subject = subject or (self.say("named", name=name) if name else self.say(self._it))
        if len(columns) == 1:
            column = columns[0]
            rule = self.mentions.concept_rule(column, "ask") if rng.random() < self._own_wording else None
            if not rule and rng.random() < (0.8 if column.kind == "flag" else 0.35 if column.searched else 0.1):
                rule = f"ask_{column.kind}" if column.searched or column.kind != "text" else "ask_exists"
            if rule:
                words = self.vocabulary.column(column)
                text = self.say(rule, it=subject, col=words, much="many" if is_plural(words) else "much")
                if subject in text or not is_given:
                    return [text]
        if is_given or rng.random() < 0.2:
            return [self.say("request_of", it=subject, cols=self.columns(columns))]
        return [self.say("request", cols=self.columns(columns))]

    def columns(self, columns: Sequence[Column]) -> str:
        words = [self.vocabulary.column(column) for column in columns]
        if self._rng.random() < 0.04:
            words[-1] = plural(words[-1])
        style = self._rng.random()
        if style < 0.15:
            return listed([words[0], *(f"the {word}" for word in words[1:])])
        if style < 0.3:
            return self._rng.choice((", ", " and ", " & ", " as well as ", " plus ", " ")).join(words)
        return listed(words).replace(" and ", ", and ") if len(words) > 2 and style < 0.65 else listed(words)

    def _noun_phrase(self, mentions: Sequence[Mention], tail: str, many: bool) -> str:
        rng = self._rng
        before: list[str] = []
        after, determiner = [], "a/an"
        for mention in mentions:
            leading = 0 if mention.column.kind == "moment" else 0.6 if mention.absent else 0.45
            if mention.form == "superlative" and rng.random() < 0.85:
                before.insert(0, mention.words)
                determiner = "the" if re.search(r"est\b|most|least|best|top", mention.words) else determiner
            elif f"{mention.form}_before" in self._grammar and len(before) < 2 and rng.random() < leading:
                before.append(self.phrase(mention, "before"))
            else:
                after.append(self.phrase(mention, "after"))
        after += [tail] if tail else []
        draw = rng.random()
        if mentions and not many and determiner != "the" and draw < 0.14:
            return " ".join([self.say("something"), *before, self._link(after)])
        head = self.noun if draw < 0.8 or not mentions else self.say("head")
        if determiner != "the" and rng.random() < 0.14:
            before.insert(0, self.say("praise"))
        if determiner != "the" and rng.random() < 0.08:
            determiner = "any"
        if head == "one" and not before:
            determiner = ""
        return " ".join([*before, plural(head)] if many else [determiner, *before, head]) + " " + self._link(after)

    def _link(self, phrases: Sequence[str]) -> str:
        return self._rng.choice(LINKS).join(phrases) if len(phrases) > 1 else "".join(phrases)
