import json
import random

import pytest
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.tables.columns import Columns
from tfdialog.tables.kb import MAX_CELL_BYTES, MAX_KB_BYTES, MAX_KB_ROWS, MAX_KB_TOKENS, read_kb
from tfdialog.text.json import json_object
from tfdialog.text.requests import count_tokens, text_error
from tfdialog.text.tokens import tokenise

READABLE = [
    ("name\tarea\nPico\tsouth", [["Pico", "south"]]),
    ("\ufeffname\tarea\r\nPico\tsouth\r\nZed\t\r\n", [["Pico", "south"], ["Zed", ""]]),
    ("name\tarea\rPico\tsouth", [["Pico", "south"]]),
    ("\n\nname\tarea\n \n\t\n Pico \t\u00a0south\n\n", [["Pico", "south"]]),
    ("AREA\t Name\nsouth\tPico", [["Pico", "south"]]),
    ("area\nsouth\n北", [["", "south"], ["", "北"]]),
    ('x\tname\tx\t\n1\t"Pico"\t2\t3', [['"Pico"', ""]]),
    ("name\tphoto\nPico\t" + "x" * (MAX_CELL_BYTES + 1), [["Pico", ""]]),
    ("name\tarea\n", []),
    ("", []),
]
MALFORMED = [
    ("Pico\tsouth", "first line must name its columns"),
    ("name,area\nPico,south", "first line must name its columns"),
    ("name\tNAME\na\tb", "names a column twice"),
    ("name\tarea\nPico", "as many tab-separated cells"),
    ("name\tarea\nPico\tsouth\t1", "as many tab-separated cells"),
    (b"name\nCaf\xe9", "not valid UTF-8"),
    ("name\n" + "x" * MAX_KB_BYTES, "over 1,024 KiB"),
    ("name\n" + "x\n" * (MAX_KB_ROWS + 1), "over 20,000 rows"),
    ("name\n" + "㌖" * MAX_KB_TOKENS, "over 64,000 tokens"),
    ("name" + "\t" * MAX_KB_TOKENS, "over 64,000 tokens"),
    ("name\nPico\n" + "x" * (MAX_CELL_BYTES + 1), "cell of the kb is over 8 KiB"),
]


@pytest.fixture(scope="module")
def read(texts):
    columns = Columns(["name", "area"], Schema(name="name", search=("area",)))

    def read(*kbs):
        cells, _, errors = map(texts, read_kb(tf.constant(kbs), columns))
        assert not any(any(table[0]) for table in cells)
        return [([row for row in table if any(row)], error) for table, error in zip(cells, errors, strict=True)]

    return read


@pytest.mark.parametrize(("kb", "rows"), READABLE, ids=range(len(READABLE)))
def test_a_kb_is_read_as_editors_save_it(read, kb, rows):
    assert read(kb) == [(rows, "")]


@pytest.mark.parametrize(("kb", "message"), MALFORMED, ids=range(len(MALFORMED)))
def test_a_malformed_kb_has_an_error_and_no_rows(read, kb, message):
    [(rows, error)] = read(kb)
    assert rows == []
    assert message in error


def test_a_kb_reads_the_same_among_any_others(read):
    cases = (READABLE + MALFORMED) * 3
    random.Random(0).shuffle(cases)
    for (rows, error), (_, expected) in zip(read(*(kb for kb, _ in cases)), cases, strict=True):
        assert expected in error if isinstance(expected, str) else (rows, error) == (expected, "")


def test_an_endless_run_of_combining_marks_is_cut(read):
    assert read("name\na" + "\u0301\u0316" * 1000 + "b") == [([["a" + "\u0301\u0316" * 4 + "b", ""]], "")]


def test_a_text_may_fill_its_limit_in_bytes(texts):
    errors = texts(text_error(tf.constant(["é" * 512, "é" * 512 + "a", b"\xe9"]), "note", 1024))
    assert errors == ["", "The note is over 1 KiB. Send a shorter one.", "The note is not valid UTF-8."]


def test_tokens_are_counted_as_words_numbers_signs_and_empty_cells():
    counts = {"": 0, "Is  it open, Zoë?": 6, "£18.50": 4, "北京 烤鸭": 4, "नमस्ते दुनिया": 2, "a\t\tb\nc": 4}
    assert count_tokens(tf.constant(list(counts))).numpy().tolist() == list(counts.values())


def test_no_text_has_many_more_tokens_than_are_counted():
    rng, pieces = random.Random(0), ["a", "1", " ", "!", "'s", "_", ".", "北", "ก", "é", "\u0301", "😀", "½", "각", "ﷺ"]
    lines = tf.constant([("".join(rng.choices(pieces, k=rng.randint(1, 4))) * 50).strip() for _ in range(500)])
    tokens = tf.math.count_nonzero(tokenise(lines).surface, 1, dtype=tf.int32)
    assert tf.reduce_all(tokens <= 2 * count_tokens(lines))


def test_any_text_stays_text_in_the_state(texts):
    rng, names = random.Random(0), ['a"b', "c\\", "北"]
    pieces = ['"', "\\", "\\0", '", "x": "', "{", "}", ",", "é", "😀", "\\u0041"]
    rows = [["".join(rng.choices(pieces, k=rng.randrange(4))) for _ in names] for _ in range(300)]
    expected = [{name: value for name, value in zip(names, row, strict=True) if value} for row in rows]
    written = json_object(tf.constant(names), tf.constant(rows), tf.constant(rows) != "")
    assert list(map(json.loads, texts(written))) == expected
