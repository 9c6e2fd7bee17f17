import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tfdialog.data.check import check
from tfdialog.data.corpus import read_corpus, read_split
from tfdialog.data.errors import InputError
from tfdialog.data.schema import Schema


def ids(dialogues):
    return [dialogue.id for dialogue in dialogues]


@pytest.fixture
def folder(write, chat):
    write("shop/train.jsonl", [chat("a", state={"price range": "low"}, requested=["phone"]), chat("b")])
    write("shop/dev.jsonl", [chat("c")])
    write("shop/test.jsonl", [chat("d")])
    write("shop/schema.yaml", "noun: shop\n")
    write("shop/results.csv", "run,score\n1,2\n")
    return write("shop/kb.csv", "Name,PriceRange,Phone\nA,low,01\n").parent


@pytest.mark.parametrize("zipped", [False, True])
def test_a_folder_gives_its_splits_table_and_schema(folder, zipped):
    corpus = read_corpus(shutil.make_archive(folder, "zip", folder.parent, "shop") if zipped else folder)
    assert (ids(corpus.train), ids(corpus.dev), ids(corpus.test)) == (["a", "b"], ["c"], ["d"])
    assert corpus.table.rows == (("A", "low", "01"),)
    assert corpus.schema == Schema(noun="shop")


def test_labels_come_back_in_the_tables_spelling(folder):
    turn = read_corpus(folder).train[0].turns[0]
    assert (turn.state, turn.requested) == ({"PriceRange": "low"}, ("Phone",))


def test_kb_and_schema_override_a_folders_own_even_if_those_are_broken(folder, write):
    write("shop/kb.csv", ""), write("shop/schema.yaml", "[")
    corpus = read_corpus(folder, kb=write("new.csv", "name,PHONE\nB,02\n"), schema=write("s.yaml", "name: name"))
    assert (corpus.table.rows, corpus.schema) == ((("B", "02"),), Schema(name="name"))
    assert corpus.train[0].turns[0].requested == ("PHONE",)


def test_a_bare_table_gives_no_dialogues(folder):
    corpus = read_corpus(folder / "kb.csv")
    assert (corpus.train, corpus.dev, len(corpus.table.rows), corpus.source) == ((), (), 1, folder / "kb.csv")


@pytest.mark.parametrize(("count", "dev"), [(1, 0), (2, 1), (14, 1), (200, 20)])
def test_a_single_file_gives_a_tenth_to_dev_the_same_each_time(write, chat, count, dev):
    path = write("test.jsonl", [chat(str(number)) for number in range(count)])
    corpus = read_corpus(path)
    assert (len(corpus.dev), corpus.test) == (dev, ())
    assert sorted(map(int, ids(corpus.train + corpus.dev))) == list(range(count))
    assert read_corpus(path) == corpus
    assert len(read_split(path, "test")[0]) == count


def test_mixed_data_is_split_path_by_path_and_its_tables_united(folder, write, chat):
    logs = write("logs.jsonl", [chat("x"), chat("y")])
    corpus = read_corpus(folder, logs, write("more.csv", "name,pricerange,phone\nA,low,01\nB,high,02\n"))
    assert (len(corpus.train), len(corpus.dev)) == (3, 2)
    assert corpus.table.rows == (("A", "low", "01"), ("B", "high", "02"))


def test_a_file_of_no_split_does_not_leak_into_training(folder, write, chat):
    write("shop/all.jsonl", [chat("d")])
    assert ids(read_corpus(folder).train) == ["a", "b"]


def test_read_split_gives_one_split_or_says_which_there_are(folder):
    assert ids(read_split(folder, "dev")[0]) == ["c"]
    (folder / "test.jsonl").unlink()
    with pytest.raises(InputError, match="no test split.*train, dev"):
        read_split(folder, "test")
    with pytest.raises(InputError, match="no dialogues"):
        read_split(folder / "kb.csv", "test")


def test_paths_that_hold_no_data_are_refused(tmp_path, write):
    with pytest.raises(InputError, match="no dialogues and no table"):
        read_corpus(tmp_path)
    with pytest.raises(InputError, match="absent: there is no such file"):
        read_corpus(tmp_path / "absent")
    with pytest.raises(InputError, match="pass it with --schema"):
        read_corpus(write("schema.yaml", "search: [a, b]\nask: [c, d]\n"))


def test_reading_does_not_import_tensorflow():
    code = "import sys, tfdialog.data.check, tfdialog.data.corpus; print({'tensorflow', 'keras'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


SOUND = [
    b'name,area,price\nA,north,"1,5"\nB,south,2\n',
    b'[{"name": "A", "tags": ["x"], "size": {"w": 1.5}}]',
    b'{"kb": [{"a": "b"}], "turns": [{"user": "u", "state": {"a": "b"}, "requested": ["a"], "system": "s"}]}\n',
    b"#weather#\n0 today monday\n0 x monday low 2f\n1 hi\tho\t['x']\n\n#hotel#\n0 a ref b\n1 hi\tho\t[]\n",
    b'[{"dial": [{"usr": {"transcript": "u", "slu": [{"act": "inform", "slots": [["food", "x"]]}]},'
    b' "sys": {"sent": "s"}}]}]',
]


@settings(
    derandomize=True, deadline=None, max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.sampled_from(SOUND), st.integers(0, 120), st.integers(0, 6), st.binary(max_size=3))
def test_damaged_files_are_read_or_refused_and_check_agrees(write, sound, place, removed, added):
    path = write("damaged.txt", sound[:place] + added + sound[place + removed :])
    try:
        corpus = read_corpus(path)
    except InputError as error:
        assert str(path) in str(error)
        assert check(path)
    else:
        assert corpus.train or corpus.table.rows


def test_a_folders_unlike_tables_are_united_only_when_chosen(write, chat):
    write("town/train.jsonl", [chat("a")])
    write("town/events.csv", "event,venue\nFair,Hall\n")
    folder = write("town/venues.csv", "place,address\nHall,1 High St\n").parent
    with pytest.raises(InputError, match="Choose from events.csv, venues.csv.*town#all"):
        read_corpus(folder)
    assert read_corpus(f"{folder}#all").table.columns == ("event", "venue", "place", "address")
    assert read_corpus(f"{folder}#venues.csv").table.columns == ("place", "address")
    assert read_corpus(folder / "events.csv", folder / "venues.csv").table == read_corpus(f"{folder}#all").table


def test_one_more_column_leaves_tables_alike_unless_it_is_added_to_the_same_rows(write):
    folder = write("shop/bikes.csv", "name,type,price\nA,road,5\n").parent
    write("shop/more.csv", "name,type,price,range\nB,electric,9,80\n")
    assert len(read_corpus(folder).table.rows) == 2
    write("shop/more.csv", "name,type,price,cost\nA,road,5,2\n")
    with pytest.raises(InputError, match="unlike columns"):
        read_corpus(folder)
