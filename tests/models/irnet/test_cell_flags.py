import pytest
import tensorflow as tf

from tfdialog.data.rows import full_schema
from tfdialog.models.irnet.features import CellFlag
from tfdialog.models.irnet.preprocessor import IRNetPreprocessor, IRNetVocabulary
from tfdialog.models.preprocessor import empty_spelling


@pytest.fixture(scope="module")
def names(cafes, texts):
    """Returns the names of the rows that have a bit at the last of the lines, which two speakers say by turns."""
    columns = list(cafes.table.columns)
    vocabulary = IRNetVocabulary(
        columns=columns,
        formats={},
        open_columns=["name", "phone"],
        binding_columns=["area", "food"],
        words=[],
        echoes=[],
        spelling=empty_spelling(len(columns) + 1),
        bert=None,
    )
    preprocessor = IRNetPreprocessor(full_schema(cafes, cafes.table), vocabulary, 16)
    index = preprocessor.index(cafes.table)

    def find(bit, *lines, having=True):
        session = tf.constant([""])
        for user, system in zip(lines[::2], [*lines[1::2], ""], strict=True):
            reading = preprocessor.read(tf.constant([user]), session, index)
            session = preprocessor.remember(tf.constant([system]), reading)
        flags, column = (reading.features[f"cell_{name}"].numpy()[0] for name in ("flags", "columns"))
        cells = zip(texts(reading.cells)[0], flags, column, strict=True)
        return [cell for cell, flag, column in cells if column == 0 and (flag >> bit) % 2 == having]

    return find


@pytest.mark.parametrize(
    ("lines", "offerable"),
    [
        (["Italian in the north"], ["The Blue Door"]),
        (["Indian or Mexican"], ["Saffron", "Marigold", "Pico"]),
        (["In the centre", "What food?", "Mexican"], []),
        (["Italian in the north", "The Blue Door", "And in the south?"], ["The Blue Door", "Café Zed"]),
        (["In the centre", "What food?", "Mexican, in any area"], ["Pico"]),
        (["Mexican in the centre", "There is none.", "Anywhere, if it is Mexican"], ["Pico"]),
        (["Mexican in the centre", "There is none.", "Then Italian"], []),
        (["Mexican for £12"], ["Pico"]),
        (["Italian, but not in the north"], ["Café Zed"]),
        (["In the north", "What food?", "Anything but Indian"], ["The Blue Door"]),
    ],
)
def test_a_new_row_can_be_offered_only_if_it_has_the_binding_values_last_asked_for(names, lines, offerable):
    assert names(CellFlag.BARRED, *lines, having=False) == offerable


@pytest.mark.parametrize(
    ("lines", "topic"),
    [
        (["Indian"], []),
        (["Indian", "Marigold or Saffron", "Phone?"], ["Marigold"]),
        (["Indian", "Marigold or Saffron", "Where?", "In the north.", "Phone?"], ["Marigold"]),
        (["Indian", "Marigold or Saffron", "The phone of Saffron?"], ["Saffron"]),
        (["Indian", "Marigold or Saffron", "Italian instead"], []),
    ],
)
def test_the_topic_is_the_first_row_last_named_until_the_search_changes(names, lines, topic):
    assert names(CellFlag.TOPIC, *lines) == topic
