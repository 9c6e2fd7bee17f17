import keras_nlp
import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import RoundBert

IDS = np.int32([[1, 5, 2, 6, 1, 7, 2], [1, 8, 2, 1, 9, 3, 4]])
ROUNDS = np.int32([[1, 1, 1, 1, 2, 2, 2], [1, 1, 1, 2, 2, 0, 0]])
SPEAKERS = np.int32([[0, 0, 0, 1, 0, 0, 1], [0, 1, 1, 0, 0, 0, 0]])


def tiny_bert(layers=1, dtype="float32"):
    """Has fewer positions than a dialogue here has pieces, though enough for each round."""
    return keras_nlp.models.BertBackbone(
        10, layers, num_heads=2, hidden_dim=8, intermediate_dim=8, dropout=0.5, max_sequence_length=4, dtype=dtype
    )


@pytest.fixture(scope="module")
def backbone():
    bert, generator = tiny_bert(layers=2), np.random.default_rng(0)
    # BERT's own starting weights are so small that attending to the wrong round would hardly show.
    bert.set_weights([generator.normal(scale=0.5, size=weight.shape) for weight in bert.weights])
    return bert


def test_each_round_equals_a_separate_unpadded_call_of_the_backbone(backbone):
    states = RoundBert(backbone)(IDS, ROUNDS, SPEAKERS).numpy()
    for dialogue, number in [(0, 1), (0, 2), (1, 1), (1, 2)]:
        pieces = ROUNDS[dialogue] == number
        ids, speakers = IDS[dialogue, pieces][None], SPEAKERS[dialogue, pieces][None]
        alone = backbone({"token_ids": ids, "segment_ids": speakers, "padding_mask": np.ones_like(ids)})
        assert_allclose(states[dialogue, pieces], alone["sequence_output"][0], atol=1e-4)


def test_frozen_bert_has_nothing_to_train_and_drops_nothing(backbone):
    layer = RoundBert(backbone, trainable=False)
    assert layer.trainable_weights == backbone.trainable_weights == []
    assert_allclose(layer(IDS, ROUNDS, SPEAKERS, training=True), layer(IDS, ROUNDS, SPEAKERS))


def test_tuned_bert_trains_the_backbone_with_its_dropout(backbone):
    layer = RoundBert(backbone)
    assert len(layer.trainable_weights) == len(backbone.weights) - len(backbone.pooled_dense.weights)
    assert not np.allclose(layer(IDS, ROUNDS, SPEAKERS, training=True), layer(IDS, ROUNDS, SPEAKERS), atol=1e-2)


def test_frozen_bert_stays_frozen_through_its_config(backbone):
    assert RoundBert.from_config(RoundBert(backbone, trainable=False).get_config()).backbone.trainable_weights == []


def test_config_shapes_precision_and_gradients(check_layer):
    def make(dtype):
        return RoundBert(tiny_bert(dtype=dtype), dtype=dtype)

    # Nothing reads the pooled output, and a softmax ignores a bias that all keys share.
    check_layer(make, [IDS, ROUNDS, SPEAKERS], [(2, 7, 8)], idle=("pooled_dense", "key/bias"))
