import numpy as np
import pytest
import tensorflow as tf
from keras import ops

from tfdialog.decoding.greedy import END, MAX_REPLY, PAD, UNKNOWN, Decoder, greedy, without_loops

SIZE = 40
A, B, C, D, E, TAG = range(4, 10)
OTHER = SIZE - 1


def filled(rows, filler):
    return np.int32([[*row, *[filler] * (MAX_REPLY + 1 - len(row))] for row in rows])


def scripted(*scripts, fresh_at=()):
    """Prefers each script's next token, then OTHER, then END. A token's note is ten times the token."""
    tokens, fresh = filled(scripts, END), np.isin(np.arange(-1, MAX_REPLY), fresh_at)
    second_choices = np.float32(np.arange(SIZE) == OTHER) + 0.5 * np.float32(np.arange(SIZE) == END)

    def predict(state):
        return 2 * ops.one_hot(ops.take(tokens, state["step"], axis=1), SIZE) + second_choices, state

    def accept(state, token):
        step = state["step"] + 1
        return state | {"step": step, "note": 10 * token, "fresh": (token > END) & ops.take(fresh, step)}

    zeros = ops.zeros((len(scripts),), "int32")
    return Decoder({"step": ops.convert_to_tensor(-1, "int32"), "note": zeros, "fresh": zeros > 0}, predict, accept)


def unpadded(rows):
    return [np.trim_zeros(row).tolist() for row in rows.numpy()]


def guarded(*scripts, fresh_at=()):
    return greedy(without_loops(scripted(*scripts, fresh_at=fresh_at), SIZE, single=range(TAG, TAG + 1))).ids


def test_greedy_stops_each_reply_at_its_own_end_and_keeps_the_notes_in_line():
    decoded = greedy(scripted([A, END, B, B], [B, C, D, END]))
    before = [PAD] * (MAX_REPLY - 4)
    assert decoded.ids.numpy().tolist() == [[*before, A, END, PAD, PAD], [*before, B, C, D, END]]
    assert decoded.notes.numpy().tolist() == (10 * decoded.ids.numpy()).tolist()


def test_greedy_cuts_a_reply_that_never_ends():
    assert unpadded(greedy(scripted([A] * (MAX_REPLY + 1))).ids) == [[A] * MAX_REPLY]


def test_forced_tokens_replace_the_likeliest_and_get_their_notes():
    decoded = greedy(scripted([A], [A]), filled([[C, D, END], [B, END]], PAD)[:, :MAX_REPLY])
    assert unpadded(decoded.ids) == [[C, D, END], [B, END]]
    assert unpadded(decoded.notes) == [[10 * C, 10 * D, 10 * END], [10 * B, 10 * END]]


@pytest.mark.parametrize(
    ("script", "reply"),
    [
        pytest.param([A, PAD, B, UNKNOWN], [A, OTHER, B, OTHER], id="padding and the unknown word"),
        pytest.param([END], [OTHER], id="an empty reply"),
        pytest.param([A, A], [A, OTHER], id="a word after itself"),
        pytest.param([A, B, A, B], [A, B, A, OTHER], id="two words after themselves"),
        pytest.param([A, B, C, A, B, C], [A, B, C, A, B, OTHER], id="three words after themselves"),
        pytest.param([A, B, C, D, E, A, B, C, D], [A, B, C, D, E, A, B, C, OTHER], id="four words again later"),
        pytest.param([TAG, A, B, TAG], [TAG, A, B, OTHER], id="a single token within three steps"),
    ],
)
def test_a_banned_token_gives_way_to_the_next_best(script, reply):
    assert unpadded(guarded(script)) == [[*reply, END]]


def test_ordinary_repetition_is_left_alone():
    scripts = [[A, END], [A, B, A, C, A, END], [A, B, C, D, A, B, C, E, END], [TAG, A, B, C, TAG, END]]
    assert unpadded(guarded(*scripts)) == scripts


def test_a_fresh_value_lets_a_phrase_repeat():
    script = [A, B, TAG, A, B, TAG, END]
    assert unpadded(guarded(script, fresh_at=[2, 5])) == [script]


def test_a_loop_after_a_fresh_value_is_still_broken():
    assert unpadded(guarded([TAG, A, B, A, B], fresh_at=[0])) == [[TAG, A, B, A, OTHER, END]]


def test_the_longest_phrase_that_fits_twice_cannot_follow_itself():
    phrase = list(range(10, 10 + MAX_REPLY // 2))
    assert unpadded(guarded([*phrase, *phrase[:4]])) == [[*phrase, *phrase[:3], OTHER, END]]


def test_a_graph_bans_each_conversations_loops_apart():
    replies = tf.function(lambda: guarded([A, B, A, B], [B, A, C, B]), autograph=False)()
    assert unpadded(replies) == [[A, B, A, OTHER, END], [B, A, C, B, END]]
