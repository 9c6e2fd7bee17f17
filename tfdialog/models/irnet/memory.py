"""IR-Net's memory: the history's tokens, then the retrieved cells."""

from typing import Any

import keras
import numpy as np
from keras import ops

from tfdialog.decoding.greedy import State
from tfdialog.layers import Attention, IntentionReasoning, RoundBert, RoundEncoder
from tfdialog.layers.flags import has, spread
from tfdialog.layers.tensors import Tensor, linear, select
from tfdialog.models.irnet.features import AGES, TOKEN_FLAGS, CellFlag, IRNetLayout
from tfdialog.models.network import UNKNOWN_WORD, Embedder
from tfdialog.settings import IRNetSettings
from tfdialog.tables.mentions import MatchFlag

_CODES = (251, 241, 239)


class MemoryEncoder(Embedder):
    """Embeds the history and the facts, and finds the chains through them.

    A cell is the triple (its row's name, its column, its value). Values are compared by a vector that is a learned
    one, if the word is known, plus a fixed random code of the value's fingerprint: so two mentions of a value that
    training never saw are still alike, and unlike any other. Flags say how each cell matches the conversation.
    """

    def __init__(
        self, settings: IRNetSettings, layout: IRNetLayout, backbone: keras.Model | None, **kwargs: Any
    ) -> None:
        super().__init__(settings.dropout, **kwargs)
        self.settings, self.layout = settings, layout
        units, columns = settings.units, layout.columns
        self.words = self.table("words", layout.input_size, units)
        self.ages = self.table("ages", AGES, units)
        self.token_flags = self.table("token_flags", columns * len(TOKEN_FLAGS), units)
        self.relations = self.table("relations", columns, units)
        self.relation_gates = self.table("relation_gates", columns, units, 1.0)
        self.cell_flags = self.table("cell_flags", len(CellFlag), 2 * units, 0.15)
        self.link_kernel = self.add_weight((units, units), name="link_kernel")
        self.match_kernel = self.add_weight((units, units), name="match_kernel")
        self.attention = Attention(units)
        self.attention.build(None)
        self.row_kernel = self.add_weight((units, units), name="row_kernel")
        self.cell_kernel = self.add_weight((2 * units, units), name="cell_kernel")
        self.norm = keras.layers.LayerNormalization()
        self.norm.build((None, None, units))
        self.encoder = RoundEncoder(units)
        self.encoder.build((units,))
        self.bert = None if backbone is None else RoundBert(backbone, trainable=settings.tune_bert)
        if self.bert:
            self.bert.build(None)
            self.bert_kernel = self.table(
                "bert_kernel", self.bert.backbone.hidden_dim, units, 0.3 * self.bert.backbone.hidden_dim**-0.5
            )
        self.reasoning = (
            IntentionReasoning(units, settings.reasoning_hops, settings.similarity) if settings.reasoning else None
        )
        if self.reasoning:
            self.reasoning.build(None)
            self.query_kernel = self.add_weight((units, units), "zeros", name="query_kernel")
            self.chain_kernel = self.table("chain_kernel", settings.reasoning_hops, units)
        self.built = True

    def call(self, features: State, training: bool = False) -> State:
        dtype = self.compute_dtype
        token_ids, cell_ids = features["token_ids"], features["cell_ids"]
        token_values, cell_values = features["token_values"], features["cell_values"]
        token_keep, cell_keep = token_ids > 0, cell_ids > 0
        conceptual = ops.any(has(features["token_flags"], MatchFlag.IN_VALUE), -1)
        if training:
            chance = self.chance((ops.shape(token_ids)[0], _CODES[0]))
            rates = np.where(self.layout.open_columns, self.settings.value_dropout, self.settings.word_dropout).astype(
                "float32"
            )
            rate = ops.max(ops.cast(features["token_columns"], "float32") * rates, -1)
            rate = ops.maximum(rate, ops.cast(features["token_copyable"], "float32") * self.settings.value_dropout / 2)
            dropped = self.chance(ops.shape(token_ids)) < self.settings.word_dropout
            token_ids = self.hide(
                token_ids, ops.where(rate > 0, select(chance, token_values % _CODES[0]) < rate, dropped)
            )
            cell_ids = self.hide(
                cell_ids, select(chance, cell_values % _CODES[0]) < ops.take(rates, features["cell_columns"])
            )

        token_words, cell_words = ops.take(self.words, token_ids, axis=0), ops.take(self.words, cell_ids, axis=0)
        flags = ops.reshape(
            spread(features["token_flags"], TOKEN_FLAGS, dtype), (*ops.shape(token_ids), self.token_flags.shape[0])
        )
        embedded = token_words + ops.take(self.ages, features["token_ages"], axis=0) + linear(flags, self.token_flags)
        if self.bert:
            states = features["token_bert"] if "token_bert" in features else self.bert_states(features, training)
            shown = ops.cast(ops.equal(token_ids, features["token_ids"]), dtype)[..., None]
            embedded += linear(ops.cast(states, dtype), self.bert_kernel) * shown
        embedded = self.drop(embedded, training)
        history, last = self.encoder(embedded, features["token_rounds"])

        columns = features["cell_columns"]
        relations = ops.take(self.relations, columns, axis=0)
        shared, gated = ops.split(linear(spread(features["cell_flags"], CellFlag, dtype), self.cell_flags), 2, -1)
        cells = cell_words + relations + shared + gated * ops.take(self.relation_gates, columns, axis=0)
        mentions = ops.equal(cell_values[..., None], token_values[:, None]) & token_keep[:, None]
        cells += self._mean(mentions, linear(history, self.link_kernel))
        # Where no word is shared, as between "mall" and "shopping center", each cell learns what to listen for.
        heard = self.attention.prepare(history + embedded, token_keep)
        heard = heard._replace(values=linear(heard.values, self.match_kernel))
        cells += self.attention.read(cell_words + relations, heard) * (cell_words + relations)
        same_row = ops.equal(features["cell_rows"][..., None], features["cell_rows"][:, None]) & cell_keep[:, None]

        found = {}
        if self.reasoning:
            tails = self._entities(cell_words, cell_ids, cell_values)
            queries = self._entities(token_words, token_ids, token_values) + linear(history, self.query_kernel)
            together = same_row | (ops.equal(cell_values[..., None], cell_values[:, None]) & cell_keep[:, None])
            chains = self.reasoning.chains(
                queries, conceptual, select(tails, features["cell_heads"]), relations, tails, cell_keep, together
            )
            cells += linear(ops.split(chains.weights, 2, 1)[0], self.chain_kernel)
            found = {f"chain_{name}": tensor for name, tensor in chains._asdict().items()}

        cells = self.drop(cells, training)
        rows = self._mean(same_row, ops.relu(linear(cells, self.row_kernel)))
        cells += ops.relu(linear(ops.concatenate([cells, 2 * rows], -1), self.cell_kernel))
        memory = self.norm(ops.concatenate([2 * history + embedded, cells], 1))
        return found | {
            "history": history,
            "last": last,
            "memory": memory,
            "keep": ops.concatenate([token_keep, cell_keep], 1),
        }

    def bert_states(self, features: State, training: bool = False) -> Tensor:
        """Returns BERT's state at each token's first piece. Features may bring it along as `token_bert`."""
        assert self.bert
        pieces = self.bert(*(features[f"piece_{name}"] for name in ("ids", "rounds", "speakers")), training=training)
        return select(pieces, features["token_pieces"])

    def _mean(self, among: Tensor, vectors: Tensor) -> Tensor:
        weights = ops.cast(among, self.compute_dtype)
        return ops.matmul(weights / ops.maximum(ops.sum(weights, -1, keepdims=True), 1), vectors)

    def _entities(self, words: Tensor, ids: Tensor, values: Tensor) -> Tensor:
        # RandomState, because its stream is fixed for all NumPy versions, and saved models depend on these numbers.
        codes = np.random.RandomState(0).normal(0, 0.2, (sum(_CODES), self.settings.units)).astype("float32")
        places = values[..., None] % np.array(_CODES, "int32") + np.cumsum((0, *_CODES[:-1])).astype("int32")
        code = ops.sum(ops.take(ops.cast(codes, self.compute_dtype), places, axis=0), -2)
        return code + words * ops.cast(ids > UNKNOWN_WORD, self.compute_dtype)[..., None]
