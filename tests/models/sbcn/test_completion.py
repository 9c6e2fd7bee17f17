import tensorflow as tf

from tfdialog.decoding.greedy import END, FIRST_TAG
from tfdialog.models.sbcn.completion import add_details, without_closing_words
from tfdialog.text.vocabulary import ReplyVocabulary, Spelling


def test_an_added_detail_takes_the_place_of_a_closing_question():
    words = ["is", "good", ".", "want", "more", "?"]
    gaps = [True, *(word.isalpha() for word in words)]
    vocabulary = ReplyVocabulary(
        Spelling(words=words, forms=words, capitals=True, space_before=gaps, space_after=[True] * 7)
    )
    ids = tf.constant([[0, FIRST_TAG, *map(vocabulary.id, words), END]] * 2)
    owed = tf.constant([[True], [False]])
    replies = vocabulary.render(
        without_closing_words(ids, ids == FIRST_TAG, owed[:, 0], vocabulary), tf.fill(ids.shape, "Pico")
    )
    replies = add_details(replies, owed, tf.constant([["555"]] * 2), ["Phone"], vocabulary.english)
    assert replies.numpy().tolist() == [b"Pico is good. The phone is 555.", b"Pico is good. Want more?"]
