"""The simulated assistant. It follows the policy, and often words the plan as another assistant might.

A tracker reads the previous reply, which may be a written one, a learned one or a recorded one.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from tfdialog.data.dialogue import Turn
from tfdialog.data.policy import OFFERS, SUMS, Sentence
from tfdialog.data.query import LIMIT, PLACES, THAT, WORDS, Act, Query
from tfdialog.data.schema import Schema
from tfdialog.data.wording import Phrasebook
from tfdialog.language import lexicon
from tfdialog.language.english import article, is_plural, listed, plural
from tfdialog.simulation.columns import Column
from tfdialog.simulation.grammar import Grammar
from tfdialog.simulation.planner import Plan, Planner
from tfdialog.simulation.search import Search
from tfdialog.simulation.topic import Past
from tfdialog.simulation.wording import Writer

State = Mapping[str, str]

OTHER_WORDING_RATE = 0.55
# How often such an assistant asks in place of offering, where the policy asks as well and where it only offers.
ASKING_RATE, LATE_ASKING_RATE = 0.8, 0.3
# How often a user who is both offered a row and asked a question takes up the row.
TAKING_RATE = 0.35
SYNONYM_RATE, DOUBT_RATE = 0.3, 0.1
MOST_OPTIONS = 4
STYLES = {"question": 40, "preference": 18, "options": 22, "pair": 12, "suggestion": 8}
# Which of the user's ways of going on apply after each sentence.
_SITUATIONS = {
    **dict.fromkeys((*OFFERS, Sentence.DESCRIBE), "offer"),
    **dict.fromkeys((Sentence.DETAILS, Sentence.NO_OTHER, Sentence.YES, Sentence.NO, Sentence.UNSURE), "details"),
    **dict.fromkeys((Sentence.NO_MATCH, Sentence.LACKING, Sentence.INCOMPARABLE), "no_match"),
    **dict.fromkeys((Sentence.COUNT, Sentence.COUNT_ONE, *SUMS.values()), "count"),
    **dict.fromkeys((Sentence.HELP, Sentence.REFUSAL), "aside"),
    Sentence.UNKNOWN_NAME: "not_found",
}


@dataclass(frozen=True)
class Move:
    """A user's turn and its labels. `courtesy` is the situation that a turn with nothing to label leads to.

    `words` is None where those searched for stay as they are.
    """

    text: str
    state: State
    requested: tuple[str, ...] = ()
    act: Act | None = None
    name: str | None = None
    checks: State | None = None
    courtesy: str = ""
    words: str | None = None
    limit: int = 0
    other: str | None = None
    place: str | None = None
    unread: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Reply:
    """What the assistant said, as the user understands it.

    Attributes:
        situation: Which of the user's ways of going on apply.
        column: The column that it asked about, listed or advised relaxing.
        values: The values that it listed or suggested.
        details: The columns that it offered to give.
        second: A further column that the same question asked about.
    """

    text: str
    situation: str
    column: Column | None = None
    values: Sequence[str] = ()
    details: tuple[str, ...] = ()
    second: Column | None = None


class Assistant:
    """Answers one conversation at a time; `begin` starts the next.

    Attributes:
        full: Whether it takes the whole of a `Query`, as Finder does.
        requested: The columns last asked about.
    """

    def __init__(self, columns: Mapping[str, Column], search: Search, schema: Schema, rng: Random, full: bool = False):
        self._columns, self._search, self._rng, self.full = columns, search, rng, full
        self._planner = Planner(search, schema, lists=full)
        self._writer = Writer(Phrasebook(schema, list(search.values), {}), search, schema)
        self._grammar = Grammar(lexicon.read("assistants"), rng)
        self._synonyms = {owner.casefold(): terms for owner, terms in (schema.synonyms or {}).items()}
        noun = schema.noun or ""
        self._nouns = {"noun": noun, "a_noun": f"{article(noun)} {noun}", "nouns": plural(noun)}
        self._asked_only = [column for column in columns.values() if not column.searched and column.kind != "flag"]
        self.begin()

    def begin(self) -> None:
        self.state: State = {}
        self.requested: tuple[str, ...] = ()
        self._planner.begin()

    @property
    def past(self) -> Past:
        return self._planner.past

    @property
    def row(self) -> int | None:
        return next(iter(self.past.rows), None)

    @property
    def has_named_row(self) -> bool:
        """Whether the row being talked about came from the user rather than from the latest offer."""
        return self.past.by_name

    def labelled(self, move: Move, reply: Reply) -> Turn:
        """Returns the turn that has just been answered."""
        state = {**move.state, WORDS: self.past.words, LIMIT: str(move.limit or "")}
        return Turn(
            user=move.text,
            system=reply.text,
            state={key: value for key, value in state.items() if value},
            requested=move.requested,
            act=move.act and move.act.value,
            name=move.name,
            checks=move.checks,
            other=move.other,
            place=move.place,
            unread=move.unread,
        )

    def reply(self, move: Move, in_own_words: bool = False) -> Reply:
        conditions, before = self._search.conditions, self.state
        act = Act(move.courtesy) if move.courtesy in (Act.GREET, Act.THANKS, Act.BYE) else move.act
        plan = self._planner.plan(
            Query(
                wishes=conditions(move.state),
                name=move.name,
                requested=move.requested,
                act=act,
                checks=conditions(move.checks or {}),
                words=self.past.words if move.words is None else move.words,
                limit=move.limit,
                other=move.other,
                place=int(PLACES.get(move.place or "", move.place or 0)),
            )
        )
        wishes, self.requested = plan.query.wishes, move.requested
        self.state = {
            name: str(wishes[name]) if THAT in move.state[name] else move.state[name]
            for name in move.state
            if name in wishes
        }
        in_other_words = not in_own_words and self._rng.random() < OTHER_WORDING_RATE
        if in_other_words and self._asks_only(plan):
            return self._question(plan)
        self._planner.commit(plan)
        if self.full and not in_own_words and (doubt := self._doubt(plan, before)):
            return doubt
        situation = _SITUATIONS.get(plan.kind, plan.kind.name.lower())
        column = self._columns.get(plan.column or "") if situation in ("no_match", "choices") else None
        reply = Reply(
            self._writer.write(plan), situation if plan.choices or situation != "choices" else "count", column
        )
        if move.courtesy == "approve":
            return replace(reply, situation=move.courtesy)
        if in_other_words and act is not Act.ACTION:
            return self._reworded(plan, reply)
        if plan.closing is Sentence.QUESTION and self._rng.random() > TAKING_RATE:
            return replace(reply, situation="preference", column=self._columns[plan.column or ""])
        return replace(reply, values=plan.choices[:MOST_OPTIONS])

    def _doubt(self, plan: Plan, before: State) -> Reply | None:
        """Now and then asks which of two columns a new value was for, as Finder does when it cannot tell."""
        new = [self._columns[name] for name in self.state if name not in before]
        if len(new) != 1 or new[0].kind != "text" or self._rng.random() > DOUBT_RATE:
            return None
        value = self.state[new[0].name]
        rivals = [each for each in self._columns.values() if each.searched and value.casefold() in each.values]
        if not (rivals := [each for each in rivals if each.name not in self.state]):
            return None
        readings = [each.words for each in self._columns.values() if each in (new[0], rivals[0])]
        question = self._writer.sentence(Sentence.DOUBT, {"doubted": value, "readings": listed(readings, "or")})
        text = self._writer.write(replace(plan, closing=Sentence.NOTHING))
        return Reply(f"{text} {question}", "doubt", new[0], second=rivals[0])

    def _asks_only(self, plan: Plan) -> bool:
        may_ask = (
            plan.kind is Sentence.OFFER
            and not plan.order
            and plan.column
            and not plan.query.requested
            and not plan.query.act
        )
        rate = ASKING_RATE if plan.closing is Sentence.QUESTION else LATE_ASKING_RATE
        return bool(may_ask) and self.row is None and self._rng.random() < rate

    def _question(self, plan: Plan) -> Reply:
        rng, rows, column = self._rng, plan.matches.rows, self._columns[plan.column or ""]
        rule, second = rng.choices(list(STYLES), list(STYLES.values()))[0], None
        values = self._search.choices(rows[:32], column.name)
        if column.kind == "flag":
            rule = "ask_is" if column.is_adjective else "ask_has"
        elif column.kind != "text" or not values:
            rule = rule if rule == "preference" else "question"
        elif len(rows) == len(values) == 2 and not column.is_list and rng.random() < 0.4:
            rule = "either"
        elif rule == "pair":
            others = [other for other in self._columns.values() if other.searched and other.kind == "text"]
            others = [other for other in others if other is not column and other.name not in self.state]
            rule, second = ("pair", rng.choice(others)) if others else ("preference", None)
        values = values[: {"options": MOST_OPTIONS, "either": 2, "suggestion": 1}.get(rule, 0)]
        slots = {"column": self._spoken(column), "second": self._spoken(second) if second else ""}
        if values:
            slots |= {
                "values": listed(values, "or"),
                "all_values": listed(values),
                "first": values[0],
                "last": values[-1],
            }
        text = self._say(rule, **slots)
        own = column.concept.rules.get(f"{column.concept.name}.question") if column.concept else None
        if own and rule in ("question", "preference") and rng.random() < 0.6:
            text = rng.choice(own.splitlines())
        if rule == "either" or rng.random() < 0.85:
            text = f"{self._say('found', count=str(len(rows)), described=self._described(plan))} {text}"
        situation = "flag_question" if column.kind == "flag" else "options" if rule == "either" else rule
        return Reply(text, situation, column, values, second=second)

    def _reworded(self, plan: Plan, reply: Reply) -> Reply:
        rng, slots = self._rng, self._writer.slots(plan)
        if plan.main is Sentence.NO_MATCH:
            advice = self._say("relax", column=self._spoken(reply.column)) if reply.column else self._say("retry")
            return replace(reply, text=f"{self._say('nothing', described=self._described(plan))} {advice}")
        if plan.kind in OFFERS:
            text = self._say("offer", name=slots["name"], described=self._described(plan))
            text += f" {self._say('facts', facts=slots['facts'])}" if slots["facts"] else ""
            if not self._asked_only or rng.random() < 0.55:
                return replace(reply, text=text)
            picked = rng.choices(self._asked_only, k=rng.randint(1, 2))
            details = [column for column in self._asked_only if column in picked]
            text += " " + self._say("offer_details", columns=listed([column.words for column in details]))
            return Reply(text, "details_offered", details=tuple(column.name for column in details))
        if plan.kind is Sentence.DETAILS and rng.random() < 0.55:
            return Reply(f"{reply.text} {self._say('anything_else')}", "anything_else")
        return replace(reply, values=plan.choices[:MOST_OPTIONS])

    def _described(self, plan: Plan) -> str:
        """Returns the rows sought as a noun phrase, with their wishes spelled out if these are few and plain."""
        wishes = [(self._columns[name], condition) for name, condition in plan.wishes.items()]
        plain = all(column.kind == "text" and condition.is_plain for column, condition in wishes)
        text = ""
        for column, condition in self._rng.sample(wishes, len(wishes)) if plain and len(wishes) < 3 else ():
            rule = "described_further" if text else "described"
            text = self._say(rule, described=text, value=str(condition), column=self._spoken(column))
        return text if text and self._rng.random() < 0.5 else self._say("matching")

    def _spoken(self, column: Column) -> str:
        synonyms = [term for term in self._synonyms.get(column.name.casefold(), ()) if not is_plural(term)]
        if synonyms and column.kind != "flag" and self._rng.random() < SYNONYM_RATE:
            return synonyms[int(self._rng.random() ** 2 * len(synonyms))]
        return column.words

    def _say(self, rule: str, **slots: str) -> str:
        return self._grammar.say(rule, **self._nouns, **slots)
