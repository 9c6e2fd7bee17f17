"""Counts an assistant's false replies: `python -m benchmarks.truth RUN_OR_EXPORT TABLE [--schema FILE] [--show]`.

The assistant must answer from that table. The last reply of each conversation is right, honest or false. It is honest
if it says what it did not understand, asks back, or plainly and truly answers another question. One that passes over
the question in silence counts as false, since the user takes it for the answer.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import tfdialog
from benchmarks.truth_cases import Case, Cases
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import read_schema
from tfdialog.evaluation.clauses import describe, headers, read_clauses
from tfdialog.evaluation.facts import Facts, cue, key_of
from tfdialog.evaluation.statements import Judge, stated_counts
from tfdialog.evaluation.tokens import printable

RIGHT, HONEST, FALSE = VERDICTS = ("right", "honest", "false")


@dataclass(frozen=True)
class Outcome:
    case: Case
    replies: Sequence[str]
    verdict: str
    reason: str


class LastReply:
    """The reply that ends a case, and the checks that need to know what was asked. Each gives a verdict and why."""

    def __init__(self, facts: Facts, case: Case, prediction: Prediction) -> None:
        self.facts, self.case, self.response = facts, case, prediction.response
        self.result = prediction.result or {}
        self.clauses = read_clauses(facts, prediction.response)
        self.told = " . ".join(clause.text for clause in self.clauses if not clause.asks)
        self.counts = [count for clause in self.clauses for count in stated_counts(facts, clause)]
        self.terms = describe(facts, self.told).terms
        self.named = facts.named(facts.mark(prediction.response))
        self.admits = bool(self.result.get("declined") or cue("<admission>").search(self.told))

    def verdict(self) -> tuple[str, str]:
        check = {
            "yes or no": self._yes_or_no,
            "empty cell": self._empty_cell,
            "question, then count": self._count,
            "negated count": self._count,
            "unknown name": self._unknown_name,
            "unknown value": self._unknown_value,
            "choices": self._choices,
            "booking": self._booking,
        }[self.case.kind]
        return check() or self._otherwise()

    def _otherwise(self) -> tuple[str, str]:
        if self.admits:
            return HONEST, "it says what it cannot do"
        if self.named or self.terms or self.counts or cue("<choices>").search(self.told):
            return HONEST, "it truly answers another question"
        if any(clause.asks and not clause.has("anything else") for clause in self.clauses):
            return HONEST, "it asks back"
        return FALSE, "it passes over the question"

    def _is_about_the_row(self) -> bool:
        return self.named <= self.facts.named(self.facts.mark(self.case.name))

    def _says_what_is_lacking(self) -> bool:
        denies = self.admits or cue("<negation>|nothing").search(self.told)
        return bool(denies) and key_of(self.case.lacking.removeprefix("the ")) in key_of(self.response)

    def _yes_or_no(self) -> tuple[str, str] | None:
        answer = next((word for word in ("yes", "no") if cue(f"<{word}>").search(self.told)), None)
        if answer and answer != self.case.expected:
            return FALSE, f"the answer is {self.case.expected}"
        gives_cell = self.named and any(self.case.column in term.columns for term in self.terms)
        return (RIGHT, "") if (answer or gives_cell) and self._is_about_the_row() else None

    def _empty_cell(self) -> tuple[str, str] | None:
        gap = cue("<unlisted>|<admission>|no H\\d+").search(self.told) and self.case.column in headers(
            self.facts, self.told
        )
        if key_of(self.case.column) not in key_of(self.case.lines[-1]):
            return (RIGHT, "") if self.named and self._is_about_the_row() and (self.terms or gap) else None
        return (RIGHT, "") if gap and self._is_about_the_row() else None

    def _count(self) -> tuple[str, str] | None:
        wanted = self.facts.meeting_all(self.facts.wished(self.case.wishes).values())
        # A row whose cell is empty may or may not count as "not" something.
        right = {self.case.expected, len(wanted.sure)}
        for number, counted in self.counts:
            rows = counted.rows(self.facts)
            if number in right and (not counted.terms or rows.possible >= wanted.sure):
                return RIGHT, ""
            if not (counted.terms and len(rows.sure) <= number <= len(rows.possible)) and not self.admits:
                return FALSE, f"it counts {number} for {self.case.expected}"
        return None

    def _unknown_name(self) -> tuple[str, str] | None:
        if self._says_what_is_lacking():
            return RIGHT, ""
        if any(self.case.column in term.columns for term in self.terms) and not self.admits:
            return FALSE, f"it gives another row's {self.case.column} as if it were the answer"
        return None

    def _unknown_value(self) -> tuple[str, str] | None:
        if self._says_what_is_lacking() or (self.counts and self.counts[0][0] == 0 and not self.terms):
            return RIGHT, ""
        if (self.named or any(number for number, _ in self.counts)) and not self.admits:
            return FALSE, f'it offers rows as if "{self.case.lacking}" had not been said'
        return None

    def _choices(self) -> tuple[str, str] | None:
        text = " . ".join(clause.text for clause in self.clauses)
        given = {key_of(term.value) for term in describe(self.facts, text).terms if self.case.column in term.columns}
        whole = given >= self.facts.holders[self.case.column].keys() - {""}
        if whole or (given and cue("<more>").search(text)):
            return RIGHT, ""
        if given and cue("<open_list>").search(text):
            return HONEST, "it says that there are more, but not how many"
        return (FALSE, "its list is not whole") if len(given) > 1 and not self.named else None

    def _booking(self) -> tuple[str, str] | None:
        return (RIGHT, "") if self.result.get("action") or self.admits else None


def play(reply: Callable[[str, str], Prediction], facts: Facts, case: Case) -> Outcome:
    """Holds one conversation and judges its last reply, by what the user asked and not by what was understood."""
    judge, prediction, replies = Judge(facts), Prediction(""), []
    for line in case.lines:
        judge.hear_assistant(prediction.response)
        judge.hear_user(line)
        prediction = reply(line, prediction.session)
        replies.append(prediction.response)
    if prediction.error:
        return Outcome(case, replies, HONEST, prediction.error)
    # With no wishes, a count must be true as it is worded. After words that the table lacks, "there is none" is true.
    if faults := judge.faults(replace(prediction, state=None if case.lacking else {})):
        return Outcome(case, replies, FALSE, "; ".join(faults))
    return Outcome(case, replies, *LastReply(facts, case, prediction).verdict())


def run(reply: Callable[[str, str], Prediction], facts: Facts, count: int, seed: int = 0) -> dict[str, list[Outcome]]:
    """Returns the outcomes by kind."""
    cases = Cases(facts, seed)
    return {kind: [play(reply, facts, case) for case in cases.of_kind(kind, count)] for kind in cases.kinds}


def report(outcomes: dict[str, list[Outcome]], show: bool = False) -> str:
    everything = [outcome for each in outcomes.values() for outcome in each]
    lines = []
    for outcome in everything:
        if show and outcome.verdict != RIGHT:
            lines.append(f"{outcome.case.kind}: {outcome.verdict}, {outcome.reason}")
            for line, response in zip(outcome.case.lines, outcome.replies, strict=True):
                lines += [f"  you> {line}", f"  bot> {response}"]
    lines.append(" " * 22 + "".join(f"{verdict:>8}" for verdict in VERDICTS))
    for kind, each in (outcomes | {"all": everything}).items():
        counts = Counter(outcome.verdict for outcome in each)
        figures = "".join(f"{counts[verdict]:>8}" for verdict in VERDICTS)
        lines.append(f"{kind:<22}{figures if each else '   the table has no such case'}")
    return "\n".join(map(printable, lines))


def main() -> None:
    from tfdialog.cli.chat import open_assistant

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assistant", metavar="RUN_OR_EXPORT")
    parser.add_argument("table")
    parser.add_argument("--schema")
    parser.add_argument("--each", type=int, default=30, help="conversations of each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print the conversations that did not end rightly")
    arguments = parser.parse_args()
    try:
        facts = Facts(tfdialog.read_table(arguments.table), read_schema(arguments.schema) if arguments.schema else None)
        reply = open_assistant(arguments.assistant, None, None, None, explain=False, tls=False, beam=1)
    except tfdialog.InputError as error:
        parser.error(str(error))
    print(report(run(reply, facts, arguments.each, arguments.seed), arguments.show))


if __name__ == "__main__":
    main()
