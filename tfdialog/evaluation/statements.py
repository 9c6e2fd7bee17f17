"""The statements of a reply that the table shows to be false.

The judge sees what a user or a calling program sees, and none of the code that makes replies. Where a sentence has
several readings, one true reading clears it, so the count is a lower bound.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.data.query import Operator
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.evaluation.clauses import Clause, Description, Term, describe, headers, read_clauses
from tfdialog.evaluation.facts import Facts, Rows, cue, key_of


def false_statements(
    dialogues: Sequence[Dialogue],
    predictions: Sequence[Sequence[Prediction]],
    table: Table | None = None,
    schema: Schema | None = None,
) -> list[list[list[str]]]:
    """Returns, for each turn of each dialogue, why its predicted reply is false: nothing for most."""
    shared = Facts(table or Table(), schema)
    found = []
    for dialogue, predicted in zip(dialogues, predictions, strict=True):
        judge = Judge(shared if dialogue.kb is None else Facts(dialogue.kb, schema))
        reasons = []
        for turn, prediction in zip(dialogue.turns, predicted, strict=True):
            judge.hear_user(turn.user)
            reasons.append(judge.faults(prediction))
            judge.hear_assistant(turn.system)
        found.append(reasons)
    return found


def stated_counts(facts: Facts, clause: Clause) -> Iterator[tuple[int, Description]]:
    """Yields each number of rows that a clause gives, 0 for "there is none", and what it says was counted."""
    if clause.asks or clause.has("<supposing>"):
        return
    for match in cue("<count>|<none>").finditer(clause.text):
        counted, *rest = cue("<end_of_count>").split(clause.text[match.end() :], maxsplit=1)
        number = match["number"] or match["leading"]
        description = describe(facts, counted)
        other_thing = re.match(r" H\d+", counted) or (number and not cue("T|whose").search(counted) and counted.strip())
        if not other_thing and not cue("<partial>").search(counted):
            whole = description.whole and not any(describe(facts, part).terms and "N" not in part for part in rest)
            yield int((number or "0").replace(",", "")), Description(description.terms, whole)


@dataclass
class Judge:
    """Follows one conversation. Tell it each utterance in order, and ask for a reply's `faults` in between."""

    facts: Facts
    _user: list[Clause] = field(default_factory=list)
    _mentioned: set[int] = field(default_factory=set)
    _topic: set[int] = field(default_factory=set)  # the rows that "it" may mean; none if that is unknown
    _heard: dict[tuple[str, ...], Term] = field(default_factory=dict)  # the user's latest wish for each column
    _only_asked: set[str] = field(default_factory=set)  # columns of which the user has only asked "is it ...?"
    _acted: bool = False

    def hear_user(self, text: str) -> None:
        self._user = read_clauses(self.facts, text)
        for clause in self._user:
            terms = describe(self.facts, clause.text).terms
            columns = {column for term in terms for column in term.columns}
            if clause.has("<row_question>"):
                self._only_asked |= columns.difference(*self._heard) if clause.has(r"N\d+") else set()
            elif terms:
                self._heard |= {term.columns: term for term in terms}
                self._only_asked -= columns
                self._topic = set()
        self._note_names(self._user)

    def hear_assistant(self, text: str) -> None:
        clauses = read_clauses(self.facts, text)
        # A reply that gives cells of no row in the topic may have named another, in a spelling that was not found.
        terms = [term for clause in clauses if not clause.asks for term in describe(self.facts, clause.text).terms]
        if not all(self._holds(term, self._topic) for term in terms):
            self._topic = set()
        self._note_names(clauses)

    def faults(self, prediction: Prediction) -> list[str]:
        """Returns why this answer to the last utterance is false."""
        clauses = read_clauses(self.facts, prediction.response)
        self._acted |= bool((prediction.result or {}).get("action"))
        found = [
            *self._wrong_answer(clauses, prediction),
            *self._wrong_cells(clauses),
            *self._wrong_counts(clauses, prediction),
            *self._wrong_offer(clauses, prediction),
            *self._wrong_choices(clauses, prediction),
            *self._false_action(clauses),
        ]
        return list(dict.fromkeys(found))

    def _note_names(self, clauses: Sequence[Clause]) -> None:
        named = self.facts.named(_text(clauses))
        self._mentioned |= named
        self._topic = named or self._topic

    def _name(self, rows: set[int]) -> str:
        return " or ".join(sorted({self.facts.cell(row, self.facts.name) for row in rows}))

    def _wrong_answer(self, clauses: Sequence[Clause], prediction: Prediction) -> Iterator[str]:
        questions = [clause for clause in self._user if clause.asks or clause.has("<row_question>")]
        question = cue("<row_question>").match(questions[0].text) if len(questions) == 1 else None
        rows = self.facts.named(question.string) or self._topic if question else set()
        if not question or len(rows) != 1 or not clauses or questions[0].has("or|<negation>"):
            return
        header = "".join(f"{symbol} is" for symbol in re.findall(r"H\d+", question[0]))
        asked = describe(self.facts, header + question.string[question.end() :])
        meeting = asked.rows(self.facts)
        answers = {word for word in ("yes", "no") if clauses[0].has(f"<{word}>")}
        answers.add((prediction.result or {}).get("answer") or "")
        if "yes" in answers and not rows & meeting.possible:
            yield f"the answer for {self._name(rows)} is not yes"
        if "no" in answers and asked.terms and rows <= meeting.sure:
            yield f"the answer for {self._name(rows)} is yes"

    def _wrong_cells(self, clauses: Sequence[Clause]) -> Iterator[str]:
        topic = self._topic
        for clause in clauses:
            named = self.facts.named(clause.text)
            if not named and not clause.has("<about_it>"):
                topic = topic if describe(self.facts, clause.text).whole and not clause.has("T") else set()
                continue
            topic = named or topic
            if clause.asks or clause.has("<supposing>|<action>|<none>|<comparing>|<choices>"):
                continue
            before, *statements = re.split(cue(r"(?=N\d+ <predicate> )N\d+").pattern.join("()"), clause.text)
            if not clause.has("<count>"):
                yield from self._wrong_cells_of(topic, before)
            for name, statement in zip(statements[::2], statements[1::2], strict=True):
                rows = self.facts.named(name + statement)
                yield from self._wrong_cells_of(rows, statement)

    def _wrong_cells_of(self, rows: set[int], text: str) -> Iterator[str]:
        terms = describe(self.facts, text).terms
        denies = len(cue("<negation>").findall(cue("<unlisted>|^no(?= ,)|(?<=is )no").sub("", text)))
        # A negation that belongs to no term could reverse any of them.
        doubtful = denies > sum(term.condition.operator is Operator.NOT for term in terms)
        # "Not a red road bike" denies only the two together.
        doubtful |= bool(cue(r"<negation> (?:\S+ ){0,4}V\d+ V\d+").search(text))
        for term in terms:
            if term.headed and term.condition.operator is Operator.IS and self._of_another_column(term):
                yield f"{term.value} is no {term.columns[0]}"
            elif rows and not doubtful and not self._holds(term, rows):
                yield f"{term.columns[0]} {term.condition} is not true of {self._name(rows)}"
        for match in cue(r"(H\d+) (?:of (?:the )?N\d+ )?<unlisted>").finditer(text):
            column = self.facts.meanings[match[1]]
            if rows and all(self.facts.cell(row, column) for row in rows):
                yield f"the {column} of {self._name(rows)} is listed"

    def _of_another_column(self, term: Term) -> bool:
        return bool(self.facts.columns_of(key_of(term.value))) and not term.rows(self.facts).possible

    def _holds(self, term: Term, rows: set[int]) -> bool:
        if rows & term.rows(self.facts).possible:
            return True
        if term.headed or term.condition.operator is not Operator.IS:
            return False
        # The value may be a part of any cell, or belong to a row that a cell names, as a meeting's venue does.
        keys = {key_of(cell) for row in rows for cell in self.facts.table.rows[row]}
        linked = {row for key in keys - {""} for row in self.facts.holders[self.facts.name].get(key, ())}
        return any(key_of(term.value) in key for key in keys) or bool(linked & term.rows(self.facts).possible)

    def _wishes(self, prediction: Prediction, but: Sequence[str] = ()) -> Rows:
        """Returns the rows that a reply may take for granted, whatever the columns in `but` hold."""
        if prediction.state is None:
            heard = [term for term in self._heard.values() if set(term.columns).isdisjoint(but)]
            return Rows(Description(heard, whole=True).rows(self.facts).sure, self.facts.all)
        wishes = self.facts.wished(prediction.state)
        return self.facts.meeting_all(wishes[column] for column in wishes.keys() - {*but, *self._only_asked})

    def _wrong_counts(self, clauses: Sequence[Clause], prediction: Prediction) -> Iterator[str]:
        for clause in clauses:
            for number, counted in stated_counts(self.facts, clause):
                if not counted.terms and (not prediction.state or (prediction.result or {}).get("unread")):
                    counted = Description((), whole=False)
                described = counted.rows(self.facts)
                narrowed = described & self._wishes(prediction, [c for term in counted.terms for c in term.columns])
                # Where the rows are an excerpt, a column of its own may give the count.
                given = any(holders.get(str(number)) == self.facts.all for holders in self.facts.holders.values())
                fits = any(len(rows.sure) <= number <= len(rows.possible) for rows in (described, narrowed))
                if self.facts.all and not fits and not given:
                    meant = described if counted.terms else narrowed
                    yield f"it counts {number or 'none'} where the table has {len(meant.sure or meant.possible)}"

    def _wrong_offer(self, clauses: Sequence[Clause], prediction: Prediction) -> Iterator[str]:
        text = cue("<unlisted>").sub("", _text(clauses))
        if cue("<concession>").search(cue(r"(?:is|are) not (?=V|\d)\S+|is no").sub("", text)):
            return
        for column, rows in self.facts.wished(prediction.state or {}).items():
            for name in re.findall(r"N\d+", text):
                if (named := self.facts.named(name)).isdisjoint(self._mentioned | rows.possible):
                    yield f"it offers {self._name(named)}, which misses the wish for {column}"

    def _wrong_choices(self, clauses: Sequence[Clause], prediction: Prediction) -> Iterator[str]:
        asked = [clause for clause in self._user if clause.has("<asks_choices>")]
        for clause in clauses:
            listed = cue(r"V\d+(?: <joiner> (?:the )?V\d+)+").search(clause.text)
            if not listed or clause.has(r"N\d+|<negation>|<count>") or not (asked or clause.has("<choices>")):
                continue
            keys = {self.facts.meanings[symbol] for symbol in re.findall(r"V\d+", listed[0])}
            columns = [column for column, holders in self.facts.holders.items() if keys <= holders.keys()]
            titles = [*headers(self.facts, clause.text)] or [*headers(self.facts, _text(asked))]
            if not columns:
                continue
            if titles and set(titles).isdisjoint(columns):
                yield f"its choices for {titles[0]} are those of {columns[0]}"
                continue
            column = next((title for title in titles if title in columns), columns[0])
            more = cue("<more>").search(clause.text, listed.end())
            if not more and cue("<open_list>").search(_text(clauses)):
                continue
            # Everyday words and bare numbers are not marked, so a list may hold more than was found.
            values = {key: rows for key, rows in self.facts.holders[column].items() if key}
            said = [key for key in values if key in keys or key in clause.text.split()]
            total = len(said) + (int(more["number"].replace(",", "")) if more else 0)
            described = describe(self.facts, clause.text.replace(listed[0], "")).rows(self.facts)
            scopes = (self.facts.everything, self._wishes(prediction, columns), self._wishes(prediction))
            sizes = [
                [sum(not rows.isdisjoint(part) for rows in values.values()) for part in (scope.sure, scope.possible)]
                for scope in (*scopes, *([described] if described.possible != self.facts.all else []))
            ]
            if not any(least <= total <= most + self.facts.merged[column].total() for least, most in sizes):
                yield f"it gives {total} choices for {column}, of {sizes[1][0] or len(values)}"

    def _false_action(self, clauses: Sequence[Clause]) -> Iterator[str]:
        told = [clause for clause in clauses if not clause.asks]
        claims = any(clause.has("<action>") and not clause.has("<negation>|<supposing>|<admission>") for clause in told)
        agrees = cue("<assent>").match(_text(told)) and len(told) == len(clauses)
        if not self._acted and (claims or (agrees and cue("<asks_action>").search(_text(self._user)))):
            yield "it claims an action, and the result holds none"


def _text(clauses: Sequence[Clause]) -> str:
    return " . ".join(clause.text for clause in clauses)
