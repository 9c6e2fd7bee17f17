"""BERT over each round of a dialogue (IR-Net's eq. 2)."""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor


@keras.saving.register_keras_serializable("tfdialog")
class RoundBert(keras.layers.Layer):
    """H^p = BERT([CLS] Q^p [SEP] Y^p [SEP]) for every round p, with a keras-nlp `BertBackbone`.

    The rounds lie end to end in one `[batch, pieces]` sequence and attend only to themselves, which gives what
    separate calls would with no padding between them. `rounds` count from 1, with 0 for padding; `speakers` are 0
    for the user and 1 for the assistant. Set `trainable=False` to freeze it.

        states = RoundBert(backbone)(piece_ids, rounds, speakers)
    """

    def __init__(self, backbone: keras.Model, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.backbone = backbone
        self.backbone.trainable = self.trainable
        self.backbone.pooled_dense.trainable = False

    def build(self, ids_shape: Shape | None = None) -> None:
        """The backbone comes built."""

    def call(self, ids: Tensor, rounds: Tensor, speakers: Tensor, training: bool = False) -> Tensor:
        bert, training = self.backbone, training and self.trainable
        together = ops.equal(rounds[:, None], rounds[..., None])
        position = ops.arange(ops.shape(ids)[1], dtype="int32")
        places = ops.sum(ops.cast(together & (position < position[:, None]), "int32"), -1)
        places = ops.take(
            bert.position_embedding.position_embeddings, ops.minimum(places, bert.max_sequence_length - 1), axis=0
        )
        states = bert.token_embedding(ids) + bert.segment_embedding(speakers)
        states = bert.embeddings_dropout(
            bert.embeddings_layer_norm(states + ops.cast(places, states.dtype)), training=training
        )
        for layer in bert.transformer_layers:
            states = layer(states, attention_mask=together, training=training)
        return states

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"backbone": keras.saving.serialize_keras_object(self.backbone)}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> "RoundBert":
        return cls(**config | {"backbone": keras.saving.deserialize_keras_object(config["backbone"])})
