import os
import re
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from tfdialog.data.corpus import read_corpus
from tfdialog.data.errors import InputError
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table
from tfdialog.data.types.number_format import parse_numbers
from tfdialog.data.visibility import visible
from tfdialog.simulation import simulator
from tfdialog.simulation.simulator import simulate, write_simulation
from tfdialog.simulation.synonyms import propose_synonyms

LAPTOPS = Path(__file__).parents[2] / "pipelines" / "laptops.csv"
TABLE = read_table(LAPTOPS)
SCHEMA = propose_synonyms(
    TABLE,
    Schema(
        noun="laptop",
        name="name",
        search=("brand", "use", "colour", "touchscreen", "price", "memory", "weight"),
        ask=("processor", "warranty", "product code"),
        numbers=("price", "memory", "weight"),
    ),
)
ROWS = TABLE.records()
NUMBERS = {column: parse_numbers(TABLE.column(column)) for column in SCHEMA.numbers}
NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]


@pytest.fixture(scope="module")
def dialogues():
    return simulate(TABLE, SCHEMA, 1500, seed=3)


@pytest.fixture(scope="module")
def turns(dialogues):
    return [turn for dialogue in dialogues for turn in dialogue.turns]


def meets(row, column, value):
    if value in ("dontcare", "min", "max"):
        return True
    if column not in NUMBERS:
        return ROWS[row][column] != value[1:] if value[0] == "!" else ROWS[row][column] == value
    number = NUMBERS[column][row]
    if value in TABLE.column(column):
        return number == NUMBERS[column][TABLE.column(column).index(value)]
    bounds = [float(bound) for bound in value.lstrip("<>=").split("..")]
    low, high = bounds[0], bounds[-1]
    tests = {"<": number < low, "<=": number <= low, ">": number > low, ">=": number >= low, "": low <= number <= high}
    return tests[re.match("[<>=]*", value)[0]]


def matching(state):
    rows = [row for row in range(len(ROWS)) if all(meets(row, *constraint) for constraint in state.items())]
    signs = {column: sign for column in SCHEMA.search if (sign := {"min": 1, "max": -1}.get(state.get(column)))}
    keys = {row: [sign * NUMBERS[column][row] for column, sign in signs.items()] for row in rows}
    return sorted(rows, key=lambda row: (keys[row] != min(keys.values()), keys[row][:1]))


def row_named_in(reply):
    return next((place for place, row in enumerate(ROWS) if row["name"] in reply), None)


def changes(dialogues):
    for dialogue in dialogues:
        before = {}
        for turn in dialogue.turns:
            yield from ((turn, column, value) for column, value in turn.state.items() if before.get(column) != value)
            before = turn.state


def test_stated_counts_are_true(turns):
    counted = [(turn, re.search(r"(?:found|There are|There is|I have) (\d+|one) ", turn.system)) for turn in turns]
    counted = [(turn, 1 if found[1] == "one" else int(found[1])) for turn, found in counted if found]
    assert len(counted) > 300
    assert all(count == len(matching(turn.state)) for turn, count in counted)


def test_replies_follow_the_row_being_talked_about(dialogues):
    checked = 0
    for dialogue in dialogues:
        state, row, offered = {}, None, []
        for turn in dialogue.turns:
            kept = {column: value for column, value in turn.state.items() if column in state or value != "dontcare"}
            if kept != state:
                row, offered = None, []
            state, said = turn.state, row_named_in(turn.system)
            fresh = [match for match in matching(state) if match not in offered]
            if turn.name:
                assert said == row_named_in(turn.name)
            elif turn.act == "another":
                assert said == (fresh[0] if fresh else None)
            elif said is not None:
                assert said == (fresh[0] if row is None else row)
            if said is not None:
                row, checked = said, checked + 1
                offered += [] if turn.name else [said]
    assert checked > 3000


def test_requested_cells_follow_the_name_in_schema_order(turns):
    answered = [turn for turn in turns if turn.requested and row_named_in(turn.system) is not None]
    assert len(answered) > 1500
    for turn in answered:
        row = ROWS[row_named_in(turn.system)]
        facts = [f"{column} is {row[column]}" for column in SCHEMA.search + SCHEMA.ask if column in row]
        wanted = [fact for fact in facts if fact.startswith(turn.requested) and not fact.startswith("touchscreen")]
        assert re.search(".*".join(map(re.escape, [row["name"], *wanted])), turn.system)
        assert ("not listed" in turn.system) == any(column not in row for column in turn.requested)


def test_no_match_names_the_first_column_whose_removal_gives_rows(turns):
    stuck = [turn for turn in turns if re.search("nothing matches|not find such|are no |aren't any", turn.system)]
    assert len(stuck) > 200
    named = 0
    for turn in stuck:
        culprits = [column for column in turn.state if matching({**turn.state, column: "dontcare"})]
        assert not matching(turn.state)
        if advice := re.search(
            r"(?:try a different|Changing the|requirement on) (?!search)(.*?)(?:\?| would)", turn.system
        ):
            assert advice[1] in words_for(culprits[0])
            named += 1
    assert named > 0.6 * len(stuck)


def words_for(column):
    return (column, *SCHEMA.synonyms.get(column, ()))


def test_questions_are_about_the_column_that_narrows_most(turns):
    pattern = r"What (?!type of|kind of)([\w ]+) would you like\?|a preferred (.*)\?|come with (.*)\?"
    asked = [(turn, re.search(pattern, turn.system)) for turn in turns]
    asked = [(turn, found[found.lastindex]) for turn, found in asked if found and not re.search(" (and|or) ", found[0])]
    assert len(asked) > 100
    for turn, words in asked:
        rows = matching(turn.state)
        groups = {name: Counter(ROWS[row][name] for row in rows) for name in SCHEMA.search if name not in turn.state}
        differing = [name for name in groups if len(groups[name]) > 1]
        best = min(differing, key=lambda name: (name in NUMBERS, sum(size**2 for size in groups[name].values())))
        assert words in words_for(best)
    assert 0 < sum(len(turn.state) == 2 for turn, _ in asked) < len(asked) / 2


def test_one_and_the_other_are_the_only_two_matches_in_order(turns):
    pattern = r"One is (?:in the )?(.*) and (?:the other|one) is (?:in the )?(.*?)\."
    pairs = [(turn, found.groups()) for turn in turns if (found := re.search(pattern, turn.system))]
    assert len(pairs) > 3
    for turn, values in pairs:
        assert values in [tuple(ROWS[row][column] for row in matching(turn.state)) for column in SCHEMA.search]


def test_a_bare_no_rejects_only_a_suggestion(dialogues):
    seen = Counter()
    for dialogue in dialogues:
        for before, turn in pairwise(dialogue.turns):
            if re.fullmatch(r"(no|nope|nah|not really)\W*", turn.user.lower()):
                for _, value in turn.state.items() - before.state.items():
                    assert (value[0] == "!") == ("may I suggest" in before.system)
                    seen[value] += 1
    assert seen["dontcare"] > 5


def test_indifference_to_a_question_on_two_columns_covers_both():
    added = [
        [value for _, value in turn.state.items() - before.state.items()]
        for dialogue in simulate(TABLE, SCHEMA, 6000, seed=4)
        for before, turn in pairwise(dialogue.turns)
        if re.search(r"preference (for|on|of) .* or ", before.system)
        and re.fullmatch(r"(no|nope|i (don'?t|do not) care)\W*", turn.user.lower())
    ]
    assert added and all(values == ["dontcare", "dontcare"] for values in added)


def test_an_exact_number_is_labelled_with_its_cell(turns):
    exact = {(column, turn.state[column]) for turn in turns for column in NUMBERS.keys() & turn.state.keys()}
    plain = [(column, value) for column, value in exact if re.fullmatch(r"\d+(\.\d+)?", value)]
    assert sum(value in TABLE.column(column) for column, value in exact) > 10
    assert all(value in TABLE.column(column) or float(value) not in NUMBERS[column] for column, value in plain)


def test_choices_are_the_values_among_the_matches(turns):
    listed = [turn for turn in turns if turn.act == "choices" and matching(turn.state)]
    assert len(listed) > 50
    for turn in listed:
        (column,) = turn.requested
        values = list(dict.fromkeys(ROWS[row][column] for row in sorted(matching(turn.state | {column: "dontcare"}))))
        shown = values if len(values) <= 12 else [*values[:12], f"{len(values) - 12} more"]
        assert re.split(", | and ", turn.system.rpartition(" are ")[2][:-1]) == [*shown, f"{len(values)} in all"]


def test_numbers_in_the_state_were_said(dialogues):
    checked = 0
    for turn, column, value in changes(dialogues):
        if column in NUMBERS and value not in ("dontcare", "min", "max"):
            text = re.sub(r"(?<=\d),(?=\d{3})", "", turn.user.lower())
            said = {float(n) * (1000 if k else 1) for n, k in re.findall(r"(\d+(?:\.\d+)?)(k\b)?", text)}
            said |= {place for place, word in enumerate(NUMBER_WORDS, 1) if word in text}
            assert set(parse_numbers(value.lstrip("<>=").split(".."))) <= said, turn
            checked += 1
    assert checked > 500


def test_values_and_names_that_the_table_lacks_are_labelled_as_typed(dialogues, turns):
    absent = [
        (turn, value)
        for turn, column, value in changes(dialogues)
        if column not in NUMBERS and value.lstrip("!") not in ("dontcare", *TABLE.column(column))
    ]
    names = [(turn, turn.name) for turn in turns if turn.name and turn.name not in TABLE.column("name")]
    assert len(absent) > 100 and len(names) > 20
    assert all(words in turn.user and row_named_in(turn.system) is None for turn, words in absent + names)


def test_every_act_and_kind_of_value_occurs(turns):
    values = {value for turn in turns for value in turn.state.values()}
    assert {turn.act for turn in turns} == {None, "another", "count", "choices", "aside", "verify", "action"}
    assert {"dontcare", "min", "max", "!red", "<1000", "<=16", ">8", ">=16", "16 GB", "yes", "no"} <= values
    assert any(".." in value for value in values)


def test_users_vary_and_replies_stay_short(dialogues, turns):
    assert len({dialogue.turns[0].user for dialogue in dialogues}) > 0.95 * len(dialogues)
    assert 4 <= len(turns) / len(dialogues) <= 6
    assert max(len(turn.system.split()) for turn in turns) <= 64
    assert not [turn for turn in turns if re.search("[<>{}|\\[\\]()\ue000-\uf8ff]|a/an", turn.user + turn.system)]
    assert all(dialogue.simulated and dialogue.kb is None for dialogue in dialogues)


@pytest.mark.parametrize(
    ("records", "search", "ask", "numbers"),
    [
        ([{"n": "Solo"}], (), (), ()),
        ([{"n": "a", "x": "1"}, {"n": "a", "x": ""}, {"n": "", "x": "-2.5"}], ("x",), (), ("x",)),
        ([{"n": "{0}", "<x>": "{v} (a|b)", "e": ""}, {"n": "名", "<x>": "!", "e": ""}], ("<x>", "e"), (), ()),
        ([{"n": f"T{i}", "from": "AB"[i % 2], "to": "AB"[i % 3 % 2]} for i in range(9)], ("from", "to"), (), ()),
        ([{"n": "a", "tel": "0123"}, {"n": "b", "tel": ""}], (), ("tel",), ()),
    ],
)
def test_odd_tables_give_labelled_dialogues(records, search, ask, numbers):
    table = Table.from_records(records)
    schema = propose_synonyms(table, Schema(noun="item", name="n", search=search, ask=ask, numbers=numbers))
    turns = [turn for dialogue in simulate(table, schema, 400) for turn in dialogue.turns]
    assert len(turns) > 800
    assert all(turn.user and turn.system and set(turn.state) <= set(search) for turn in turns)


def test_a_table_without_rows_is_refused():
    with pytest.raises(InputError, match="no rows"):
        simulate(Table(TABLE.columns), SCHEMA, 1)


def test_seeds_differ():
    assert simulate(TABLE, SCHEMA, 3, seed=1) != simulate(TABLE, SCHEMA, 3, seed=2)


def test_bytes_do_not_depend_on_the_process(tmp_path):
    script = (
        "import sys, pathlib;"
        "from tfdialog.data.inference import infer_schema; from tfdialog.data.tables import read_table;"
        "from tfdialog.simulation.simulator import write_simulation;"
        "from tfdialog.simulation.synonyms import propose_synonyms;"
        "table = read_table(sys.argv[1]); schema = propose_synonyms(table, infer_schema(table));"
        "write_simulation(table, schema, pathlib.Path(sys.argv[2]), 300, 7); assert 'tensorflow' not in sys.modules"
    )
    written = []
    for hash_seed in "12":
        command = [sys.executable, "-c", script, LAPTOPS, tmp_path / hash_seed]
        subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": hash_seed})
        written.append({file.name: file.read_bytes() for file in (tmp_path / hash_seed).iterdir()})
    assert sorted(written[0]) == ["dev.jsonl", "kb.csv", "schema.yaml", "test.jsonl", "train.jsonl"]
    assert written[0] == written[1]


def test_a_written_folder_reads_back(tmp_path):
    write_simulation(TABLE, SCHEMA, tmp_path, 40, 5)
    corpus = read_corpus(tmp_path)
    assert (len(corpus.train), len(corpus.dev), len(corpus.test)) == (36, 2, 2)
    assert [*corpus.train, *corpus.dev, *corpus.test] == simulate(TABLE, SCHEMA, 40, 5)
    assert (corpus.table, corpus.schema) == (visible(TABLE, SCHEMA), SCHEMA)


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / "train.jsonl").write_text("mine")
    with pytest.raises(InputError, match="not an empty folder"):
        write_simulation(TABLE, SCHEMA, tmp_path, 10)
    assert (tmp_path / "train.jsonl").read_text() == "mine"


def test_a_failed_write_leaves_nothing(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(simulator, "write_schema", full_disk)
    with pytest.raises(OSError, match="No space"):
        write_simulation(TABLE, SCHEMA, tmp_path / "out", 10)
    assert not list(tmp_path.iterdir())
