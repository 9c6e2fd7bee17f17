import pytest

from tfdialog.data.check import check
from tfdialog.data.corpus import read_split
from tfdialog.data.dialogue import Turn
from tfdialog.data.table import Table

TURN = "1 where is it ?\tat 5_elm_st\t['5_elm_st']\n\n"


@pytest.fixture
def read(write):
    def read(domain, *facts):
        text = f"#{domain}#\n" + "".join(f"0 {fact}\n" for fact in facts) + TURN
        return read_split(write("b.txt", text), "test")[0][0]

    return read


def test_navigation_facts_become_one_row_per_place(read):
    dialogue = read("navigate", "2_miles no_traffic cafe poi coupa", "coupa distance 2_miles", "coupa poi_type cafe")
    assert dialogue.kb.records() == [{"poi": "coupa", "poi_type": "cafe", "distance": "2_miles"}]
    assert dialogue.domain == "navigate"
    assert dialogue.turns == (Turn("where is it ?", "at 5_elm_st", entities=("5_elm_st",)),)


def test_one_event_can_have_several_rows(read):
    kb = read("schedule", "dinner time 7pm", "dinner party jon", "dinner time 8pm").kb
    assert kb.records() == [{"event": "dinner", "time": "7pm", "party": "jon"}, {"event": "dinner", "time": "8pm"}]


def test_weather_has_a_row_per_place_and_day_and_one_for_today(read):
    kb = read("weather", "today monday", "fresno monday rain", "fresno monday low 20f", "fresno monday high 30f").kb
    assert kb.records() == [
        {"location": "fresno", "day": "monday", "weather": "rain", "low": "20f", "high": "30f"},
        {"today": "monday"},
    ]


def test_a_dialogue_without_facts_has_an_empty_table(read):
    assert read("schedule").kb == Table()


def test_nothing_tells_which_multiwoz_row_is_wanted(read):
    a, b = ["a area east"], ["b phone 1", "b area west"]
    a_wanted = read("hotel", *a, *b, "b ref x1", "b choice two", *a).kb
    b_wanted = read("hotel", *b, *a, "a choice two", "a ref x1", *b).kb
    assert a_wanted == b_wanted
    assert a_wanted.records() == [
        {"name": "a", "area": "east", "choice": "two", "ref": "x1"},
        {"name": "b", "area": "west", "choice": "two", "ref": "x1", "phone": "1"},
    ]


def test_each_broken_line_is_reported(write):
    path = write("b.txt", "#hotel#\n0 lonely\n1 no reply\n2 a\tb\t__import__('os')\n\n#hotel#\n" + TURN)
    assert [problem.line for problem in check(path)] == [2, 3, 4]


@pytest.mark.parametrize(("name", "count"), [("smd", 302), ("multiwoz", 117)])
def test_the_public_sets_lose_no_fact_and_keep_the_subject_first_in_a_union(shared, name, count):
    path = shared / "data" / name / "dev.txt"
    dialogues, _ = read_split(path, "dev")
    assert len(dialogues) == count
    for dialogue, block in zip(dialogues, path.read_text().strip().split("\n\n"), strict=True):
        tails = {line.split()[-1] for line in block.split("\n") if line.startswith("0 ")}
        assert tails <= {cell for row in dialogue.kb.rows for cell in row}
    union = Table.from_records(row for dialogue in dialogues for row in dialogue.kb.records())
    assert {next(iter(row)) for row in union.records()} <= {"poi", "event", "location", "today", "name"}
