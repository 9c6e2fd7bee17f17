import pytest
import tensorflow as tf

from tfdialog.decoding.greedy import END, FIRST_TAG, PAD, UNKNOWN
from tfdialog.text import tokens as text
from tfdialog.text.vocabulary import Piece, ReplyVocabulary, end_reply, learn_spelling

ORDINARY = ["It is a X place (in Paris), I think.", "Is X an option? Yes, it is X.", "I have two or 3 at the north."]


@pytest.fixture(scope="module")
def learn(texts):
    """Learns from lines in which X is the one tag."""

    def learn(lines, banned=()):
        tokens = text.tokenise(tf.constant(lines))
        rows = zip(texts(tokens.words), texts(tokens.surface), tokens.spaced.numpy().tolist(), strict=True)
        replies = [[Piece(*t, tag=int(t[0] == "x")) for t in zip(*row, strict=True) if t[0]] for row in rows]
        return ReplyVocabulary(learn_spelling(replies, 1, banned), "en")

    return learn


def render(vocabulary, words, value):
    ids = [PAD, *(FIRST_TAG if word == "x" else vocabulary.id(word) for word in words.split()), END, PAD]
    return vocabulary.render(tf.constant([ids]), tf.fill([1, len(ids)], value)).numpy()[0].decode()


@pytest.mark.parametrize(
    ("words", "value", "reply"),
    [
        ("yes , i think . it is x ( in paris ) .", "iPhone", "Yes, I think. It is iPhone (in Paris)."),
        ("x is it ?", "iPhone", "iPhone is it?"),
        ("a x place", "Italian", "An Italian place"),
        ("an x place", "European", "A European place"),
        ("it is x .", "Acme Inc.", "It is Acme Inc."),
        ("it is x", r"\1 a  b", r"It is \1 a  b"),
    ],
)
def test_replies_are_spelled_like_ordinary_text_and_values_like_the_table(learn, words, value, reply):
    assert render(learn(ORDINARY), words, value) == reply


def test_replies_are_spaced_like_the_training_text(learn):
    assert render(learn(["it is x , i think ."]), "i think , it is x .", "5_miles") == "i think , it is 5_miles ."
    assert (
        render(learn(["电话是X。", "好的，是X。"]), "好 的 ， 电 话 是 x 。".replace("，", ","), "12")
        == "好的，电话是12。"
    )


def test_numbers_and_banned_words_cannot_be_generated(learn):
    vocabulary = learn(ORDINARY, {"north"})
    ids = vocabulary.ids(tf.constant(["two", "3", "north", "place"]))
    assert ids.numpy().tolist() == [UNKNOWN, UNKNOWN, UNKNOWN, vocabulary.id("place")]


def test_the_end_token_follows_the_last_real_one():
    ids = tf.constant([[7, 8], [7, 9]])
    assert end_reply(ids, ids < 9).numpy().tolist() == [[7, 8, END], [7, END, PAD]]
