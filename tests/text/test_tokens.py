import math
import random
import unicodedata

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data import spelling
from tfdialog.text import tokens as text
from tfdialog.text.folding import fold, identify, key
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.numbers import format_numbers, parse_numbers, spoken_numbers


@pytest.mark.parametrize(
    ("line", "tokens"),
    [
        ("Don't go, it's £18.50!", "Don't go , it 's £ 18.50 !"),
        ("I’m at 6:30pm", "I'm at 6:30pm"),
        ("the gas_station, 5_miles.", "the gas_station , 5_miles ."),
        ("1,299.50 or 1.5k", "1,299.50 or 1.5k"),
        ("a USB3.2 port", "a USB3.2 port"),
        ("我要wifi和2间", "我 要 wifi 和 2 间"),
        ("नमस्ते мир", "नमस्ते мир"),
        (f"a {text.SEPARATOR} ", f"a {text.SEPARATOR}"),
        ("", ""),
    ],
)
def test_a_line_splits_into_words_numbers_and_marks(line, tokens, texts):
    assert texts(text.tokenise(tf.constant([line])).surface) == [[*tokens.split(), ""]]


def test_tokens_are_folded_keyed_and_padded(texts):
    tokens = text.tokenise(tf.constant(["Café, STRAẞE", "ok"]))
    assert texts(tokens.words) == [["café", ",", "strasse", ""], ["ok", "", "", ""]]
    assert texts(tokens.keys) == [["cafe", "", "strasse", ""], ["ok", "", "", ""]]
    assert tokens.spaced.numpy().tolist() == [[False, False, True, False], [False] * 4]


def random_lines():
    rng = random.Random(0)
    pieces = ["a", "Zed", "é", "北", "1", "25", "300", " ", " ", ".", ",", ":", "_", "-", "'s", "£", "(", "😀"]
    return [" ".join("".join(rng.choices(pieces, k=rng.randrange(7))).split()) for _ in range(2000)]


def test_tokens_and_their_spaces_give_back_the_line(texts):
    lines = random_lines()
    tokens = text.tokenise(tf.constant(lines))
    assert texts(tf.strings.reduce_join(tf.where(tokens.spaced, " ", "") + tokens.surface, 1)) == lines


def test_the_key_of_a_cell_is_the_keys_of_its_tokens_joined(texts):
    cells = [
        "v2.0",
        "Lark GT1.6",
        "C.B 2, 1 A.B",
        "5,6 l",
        "6.950,00 €",
        "$1,299.50",
        "No. 5",
        "1. 5",
        "A1,2",
        "北京_2",
    ]
    joined = tf.strings.reduce_join(text.tokenise(tf.constant(cells)).keys, 1)
    assert texts(joined) == texts(key(fold(tf.constant(cells))))


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("C.B 2", "cb2", True),
        ("Café Zed", "CAFE_ZED", True),
        ("ＡＢ１", "ab1", True),
        ("$1,299", "$1299", True),
        ("5,6 l", "5.6 l", True),
        ("1.5", "15", False),
        ("1,5 kg", "15 kg", False),
        ("A-", "A", False),
        ("Loft 11-2", "Loft 1-12", False),
        ("C#", "C", False),
        ("C++", "C", False),
        ("が", "か", False),
    ],
)
def test_texts_are_the_same_whatever_their_case_accents_and_punctuation(one, other, same):
    first, second = identify(tf.constant([one, other])).numpy()
    assert (first == second) == same


def test_cleaning_leaves_one_trimmed_line(texts):
    assert texts(text.clean(tf.constant([f"\ufeff a\t\r\nb\x00\u00a0c{text.SEPARATOR}d\u2028"]))) == ["a b c d"]


def test_utf8_is_judged_as_python_judges_it():
    rng = random.Random(0)
    pieces = [b"a", b"\0", b"\xff", b"\xc3", b"\xa9", b"\xc0\x80", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"]
    pieces += [character.encode() for character in "é\ufeff\ufffd\uffff\U0010ffff"]
    samples = [b"".join(rng.choices(pieces, k=rng.randrange(4))) for _ in range(1000)]
    expected = [sample.decode(errors="ignore").encode() == sample for sample in samples]
    assert text.is_utf8(tf.constant(samples)).numpy().tolist() == expected


def test_the_graph_folds_and_keys_text_as_python_does(texts):
    rng = random.Random(0)
    known = [each for each in map(chr, sorted(spelling.folding_table())) if unicodedata.category(each) != "Cn"]
    pieces = [*rng.sample(known, 300), *"aZ19-/,. #+é\u0301北ßİ" * 20]
    lines = ["".join(rng.choices(pieces, k=rng.randrange(7))) for _ in range(3000)]
    folded = fold(tf.constant(lines))
    assert texts(folded) == list(map(spelling.fold, lines))
    assert texts(key(folded)) == [spelling.key(spelling.fold(line)) for line in lines]


def test_a_number_too_long_to_read_is_no_number():
    np.testing.assert_array_equal(parse_numbers(tf.constant(["9" * 40, "7"])), [math.nan, 7])


def test_users_may_write_numbers_as_words_and_in_thousands():
    words = tf.constant([["two", "1.5k", "16gb", "eur40"], ["1,299", "2,5", "cb2", ""]])
    np.testing.assert_array_equal(spoken_numbers(words), [[2, 1500, 16, 40], [1299, 2.5, math.nan, math.nan]])


def test_numbers_are_written_without_needless_zeros(texts):
    assert texts(format_numbers(tf.constant([100, 0, 18.5, -0.25], tf.float64))) == ["100", "0", "18.5", "-0.25"]


def test_a_lookup_gives_the_first_entry_or_zero():
    found = Lookup.of(["b", "a", "b"]).find(fingerprint(tf.constant([["a", "b"], ["c", ""]])))
    assert found.numpy().tolist() == [[2, 1], [0, 0]]
