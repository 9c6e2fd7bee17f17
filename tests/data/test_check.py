import json
from pathlib import Path

from tfdialog.data.check import check, examine, summarize
from tfdialog.data.errors import Fault

KB = "name,area,price\nA,north,5\nB,south,9\n"


def found(path):
    return [(Path(problem.file).name, problem.line, problem.fault) for problem in check(path)]


def test_every_problem_is_reported_with_its_file_and_line(write, chat):
    lines = [
        json.dumps(chat("shared")),
        '{"turns": [',
        "",
        json.dumps(chat("a", state={"mood": "calm"}, requested=["fax"])),
        json.dumps(chat("b", state={"area": "east"})),
        '{"turns": [{"user": "alone"}]}',
        json.dumps(chat("x" * 4097)),
    ]
    write("d/train.jsonl", "\n".join(lines))
    write("d/test.jsonl", [chat("c"), chat(" Shared")])
    write("d/extra.jsonl", [chat("e")])
    write("d/schema.yaml", "search: [colour]")
    folder = write("d/kb.csv", KB).parent
    assert found(folder) == [
        ("extra.jsonl", None, Fault.UNUSED),
        ("schema.yaml", None, Fault.BROKEN),
        ("test.jsonl", 2, Fault.SHARED),
        ("train.jsonl", 2, Fault.BROKEN),
        ("train.jsonl", 4, Fault.LABEL),
        ("train.jsonl", 4, Fault.LABEL),
        ("train.jsonl", 5, Fault.VALUE),
        ("train.jsonl", 6, Fault.BROKEN),
        ("train.jsonl", 7, Fault.BROKEN),
    ]
    assert summarize(check(folder)).startswith("9 problems (broken records: 4; labels that name no column: 2; ")


def test_conditions_and_simulated_requests_are_not_missing_values(write, chat):
    states = [{"Area": "NORTH"}, {"area": "!south"}, {"area": "dontcare"}]
    states += [{"price": value} for value in ("<=7.5", "6..8", "min")]
    write("d/train.jsonl", [*(chat("u", state=state) for state in states), chat("simulated-1", state={"area": "east"})])
    assert summarize(check(write("d/kb.csv", KB).parent)) == "No problems found."


def test_values_are_looked_up_in_a_dialogues_own_rows(write, chat):
    records = [chat("u", state={"area": area}) | {"kb": [{"area": "west"}]} for area in ("west", "north")]
    assert found(write("d.jsonl", records)) == [("d.jsonl", 2, Fault.VALUE)]


def test_a_broken_first_line_and_a_broken_table_do_not_hide_the_rest(write):
    write("d/train.jsonl", '{"turns": [\n{"turns": [{"user": "u", "system": "s"}]}\n{"turns": 3}\n')
    assert [problem[:2] for problem in found(write("d/kb.csv", "a,a\n1,2\n").parent)] == [
        ("kb.csv", 1),
        ("train.jsonl", 1),
        ("train.jsonl", 3),
    ]


def test_a_bare_table_that_cannot_make_an_assistant_is_reported(write):
    (problem,) = check(write("names.csv", "name\nA\nB\n"))
    assert "only the column 'name'" in problem.message


def test_an_owner_sees_each_columns_type_unit_role_and_odd_cells(write):
    rows = ["name,price,cost,opened", "Elm,$5,1,01/02/2024", "Oak,$7,2,03/04/2024", "Ash,ask us,3,05/06/2024"]
    path = write("shop.csv", "\n".join(rows))
    (problem,), columns = examine(path)
    assert problem.fault is Fault.COLUMN and "day first" in problem.message
    assert [" ".join(line.split()) for line in columns.splitlines()[2:]] == [
        "price number search unit: $ 1: 'ask us'",
        "cost hidden",
        "opened date, not compared search",
    ]
    assert examine(path, write("s.yaml", "types: {opened: {order: day first}}")).problems == []


def test_finders_forms_of_a_state_are_no_problem_but_each_clause_is_checked(write, chat):
    sound = {"(words)": "quiet garden", "(limit)": "5", "price": "~7 && min", "area": "!@ && north"}
    write("d/train.jsonl", [chat("a", state=sound), chat("b", state={"area": "north && !east"})])
    assert found(write("d/kb.csv", KB).parent) == [("train.jsonl", 2, Fault.VALUE)]
