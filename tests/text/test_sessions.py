import random

import tensorflow as tf

from tfdialog.text.requests import count_tokens
from tfdialog.text.sessions import MAX_BYTES, MAX_TOKENS, VERSION, read_session, session_error, write_session


def written(**fields):
    return write_session({name: tf.constant([value]) for name, value in fields.items()}).numpy()[0]


def test_texts_come_back_by_name_and_absent_ones_are_empty(texts):
    sessions = tf.constant([written(a="b", b="北京 😀", c=""), written(other="a"), b""])
    assert texts(session_error(sessions)) == ["", "", ""]
    assert texts(read_session(sessions, ["b", "a", "c"])) == [["北京 😀", "b", ""], ["", "", ""], ["", "", ""]]


def test_long_texts_are_cut_between_characters_to_fit_the_limit(texts):
    session = written(**dict.fromkeys("abcdefg", "😀" * MAX_BYTES))
    assert MAX_BYTES - 100 < len(session) <= MAX_BYTES
    assert texts(session_error(tf.constant([session]))) == [""]
    assert set(texts(read_session(tf.constant([session]), ["g"]))[0][0]) == {"😀"}


def test_a_session_that_a_model_writes_never_has_too_many_tokens():
    for fields in (1, 12, 300):
        session = written(**{f"state column {number}": "!" * MAX_BYTES for number in range(fields)})
        assert MAX_TOKENS // 2 < count_tokens(tf.constant(session)) <= MAX_TOKENS


def test_a_text_longer_than_any_model_writes_is_cut_when_read(texts):
    forged = "tfdialog/1\t000000000" + "".join(f"\t{name}\t{'é' * 5000}" for name in "abcd")
    assert texts(read_session(tf.constant([forged]), list("abcde"))) == [["é" * 4096] * 4 + [""]]


def test_any_changed_or_lost_byte_is_noticed(texts):
    rng, session = random.Random(0), written(reply="Café Zed", row="3")
    damaged = [session[:end] for end in range(1, len(session))] + [session + b"\t"]
    for place, byte in enumerate(session):
        damaged.append(session[:place] + bytes([byte ^ rng.randrange(1, 256)]) + session[place + 1 :])
    assert all("empty session" in error for error in texts(session_error(tf.constant(damaged))))


def test_each_kind_of_bad_session_has_its_own_error(texts):
    sessions = [
        f"tfdialog/{VERSION + 1}\t".encode() + b"\xff?",
        b"x" * (MAX_BYTES + 1),
        b"\xff",
        written(a=b"\xc0\x80"),
    ]
    future, large, *broken = texts(session_error(tf.constant(sessions)))
    assert "newer tfdialog" in future
    assert "over 64 KiB" in large
    assert all("is broken" in error for error in broken)
