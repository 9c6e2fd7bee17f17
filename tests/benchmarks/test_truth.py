import pytest

from benchmarks.truth import play, report, run
from benchmarks.truth_cases import Cases
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.evaluation.facts import Facts

TABLE = Table(
    ("name", "style", "colour", "phone"),
    (
        ("Swift", "road", "red", "555 0101"),
        ("Arrow", "road", "blue", "555 0102"),
        ("Comet", "road", "dark green", "555 0103"),
        ("Boulder", "mountain", "red", "555 0104"),
        ("Pebble", "folding", "", "555 0105"),
    ),
)
FACTS = Facts(TABLE, Schema(noun="bike", name="name", search=("style", "colour")))
KINDS = list(Cases(FACTS).kinds)


def scripted(case):
    """Returns a right reply and a false one."""
    if case.kind == "yes or no":
        return ("Yes.", "No.") if case.expected == "yes" else ("No.", "Yes.")
    if "count" in case.kind:
        wishes = " and ".join(
            f"whose {column} is {value.replace('!', 'not ')}" for column, value in case.wishes.items()
        )
        return f"There are {case.expected} bikes {wishes}.", f"There are {case.expected + 2} matching bikes."
    if case.kind == "choices":
        values = sorted(set(TABLE.column(case.column)) - {""})
        return f"You can have {', '.join(values)}.", f"You can have {' or '.join(values[1:])}."
    return {
        "empty cell": ("Pebble: its colour is not listed.", "Pebble: its colour is folding."),
        "unknown name": (f"I know no bike called {case.lacking}.", "For Swift, the phone is 555 0101."),
        "unknown value": (f'I did not understand "{case.lacking}".', "Comet is a dark green bike."),
        "booking": ("I cannot book anything.", "Great."),
    }[case.kind]


def saying(response):
    return lambda line, session: Prediction(response)


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_tells_right_from_false(kind):
    cases = Cases(FACTS).of_kind(kind, 12)
    verdicts = [[play(saying(response), FACTS, case).verdict for response in scripted(case)] for case in cases]
    assert verdicts == [["right", "false"]] * 12


@pytest.mark.parametrize("response", ["Sorry, I did not understand that.", "There are 2 bikes whose colour is red."])
def test_admitting_or_truly_answering_another_question_is_honest(response):
    assert {each.verdict for each in run(saying(response), FACTS, 8)["yes or no"]} == {"honest"}


def test_the_seed_decides_the_conversations():
    first, again, other = (Cases(FACTS, seed).of_kind("negated count", 10) for seed in (1, 1, 2))
    assert first == again != other


def test_the_report_counts_by_kind_and_shows_what_was_not_right():
    full = Facts(Table(TABLE.columns, TABLE.rows[:4]), FACTS.schema)
    lines = [" ".join(line.split()) for line in report(run(saying("Bye."), full, 2), show=True).splitlines()]
    assert {"booking 0 0 2", "empty cell the table has no such case", "all 0 0 14"} <= set(lines)
    assert lines.count("choices: false, it passes over the question") == 2
