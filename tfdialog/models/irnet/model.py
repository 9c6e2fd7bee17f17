"""IR-Net: an assistant learned from plain chat logs."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import Corpus, Dialogue
from tfdialog.data.policy import Sentence
from tfdialog.data.prediction import Fact, Grounds, Prediction, Weights
from tfdialog.data.rows import all_rows, full_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.layers.flags import has
from tfdialog.models.assistant import Assistant, Stages
from tfdialog.models.irnet import examples as irnet_examples
from tfdialog.models.irnet.actions import Spoken, action_objects, rows_given, topic_row
from tfdialog.models.irnet.features import CellFlag
from tfdialog.models.irnet.network import IRNetNetwork
from tfdialog.models.irnet.preprocessor import IRNetPreprocessor, IRNetVocabulary
from tfdialog.models.irnet.pretraining import empty_backbone, load_bert, start_from_transr, with_bert_states
from tfdialog.models.preprocessor import Arrays, Tensors
from tfdialog.replies.claims import Claims
from tfdialog.replies.result import write_result
from tfdialog.settings import IRNetSettings
from tfdialog.tables.index import Index
from tfdialog.text.json import NULL

# A chain whose product of similarities is below this does not lead from anything that was said.
_STRONG_CHAIN = 0.6


@keras.saving.register_keras_serializable("tfdialog")
class IRNet(Assistant):
    """The Intention Reasoning Network (Ma et al., 2021): it retrieves rows, reasons over them and points to values.

    model = IRNet.from_corpus(corpus)
    model.compile()
    model.fit(model.dataset(corpus.train), epochs=20)
    """

    settings_class = IRNetSettings
    compiled_length = 128
    shrinks_batches = True
    preprocessor: IRNetPreprocessor
    practising = False

    def __init__(self, settings: IRNetSettings, schema: Schema, vocabulary: IRNetVocabulary, **kwargs: Any) -> None:
        super().__init__(settings, schema, vocabulary, **kwargs)
        preprocessor = IRNetPreprocessor(schema, vocabulary, settings.rows)
        backbone = empty_backbone(vocabulary["bert"]) if vocabulary["bert"] else None
        self.preprocessor = preprocessor
        self.adopt(IRNetNetwork(settings, preprocessor.layout, backbone))

    @classmethod
    def from_corpus(cls, corpus: Corpus, **settings: Any) -> "IRNet":
        """Makes a model for a corpus's tables and words, ready to fit. Keywords are `IRNetSettings`."""
        chosen = IRNetSettings(**settings)
        rows, shared = all_rows(corpus), corpus.table or Table()
        schema = full_schema(corpus, rows)
        backbone, bert = load_bert(chosen.bert) if chosen.bert else (None, None)
        model = cls(
            chosen, schema, irnet_examples.learn_vocabulary(corpus.train, shared, rows, schema, chosen.rows, bert)
        )
        model.table = shared
        encoder = model.network.encoder
        if backbone is not None:
            encoder.bert.backbone.set_weights(backbone.get_weights())
        if chosen.transr:
            start_from_transr(encoder, model.preprocessor, rows)
        return model

    def examples(self, dialogues: Sequence[Dialogue]) -> Iterable[Arrays]:
        batches = irnet_examples.examples(self.preprocessor, dialogues, self.index)
        if self.settings.bert and not self.settings.tune_bert:
            return with_bert_states(batches, self.network.encoder)
        return batches

    def fit(self, *args: Any, callbacks: Any = None, **kwargs: Any) -> keras.callbacks.History:
        """As Keras's. The last epochs, as many as `settings.practice` says, also practise whole replies."""
        return super().fit(*args, callbacks=[_BeginPractice(), *keras.tree.flatten(callbacks or [])], **kwargs)

    def train_step(self, data: Tensors) -> Tensors:
        return super().train_step(data | self.network(data, stage="attempt") if self.practising else data)

    def turn(
        self,
        utterance: tf.Tensor,
        session: tf.Tensor,
        index: Index,
        stages: Stages,
        recorded: tf.Tensor | None = None,
        today: tf.Tensor | None = None,
    ) -> Tensors:
        preprocessor, phrasebook = self.preprocessor, self.phrasebook()
        reading = preprocessor.read(utterance, session, index)
        decoded = stages("answer", reading.features)
        response, values = preprocessor.write(decoded["ids"], decoded["notes"], reading, phrasebook.missing)
        spoken = Spoken(decoded["ids"], decoded["notes"], values)

        claims = Claims(self.schema)
        claimed, refuses = claims.find(preprocessor.vocabulary.plain_words(spoken.ids))
        if not claims.declared:
            # Even "Great." would seem to have done it.
            refuses |= preprocessor.cues.shows("action", utterance)
        response = tf.where(refuses, phrasebook.fixed(Sentence.REFUSAL), response)
        spoken = spoken._replace(notes=tf.where(refuses[:, None], 0, spoken.notes))
        rows, action = rows_given(spoken, reading), NULL
        if claims.declared:
            topic = topic_row(has(reading.features["cell_flags"], CellFlag.TOPIC), reading)
            row = tf.where(rows[:, 0] > 0, rows[:, 0], topic)
            action = action_objects(claimed & ~refuses[:, None], row, spoken, reading, index, preprocessor.columns)
        return decoded | {
            "response": response,
            "session": preprocessor.remember(response if recorded is None else recorded, reading),
            "state": tf.fill(tf.shape(response), "{}"),
            "result": write_result(rows, index, action=action),
            "written": refuses,
            "notes": spoken.notes,
            "values": values,
            "cells": reading.cells,
            "heads": reading.features["cell_heads"],
            "columns": reading.features["cell_columns"],
        }

    def prediction(self, outputs: dict[str, Any]) -> Prediction:
        names = self.preprocessor.columns.names
        cells = [cell.decode() for cell in outputs["cells"].tolist() if cell]
        facts = [
            Fact(cells[head], names[column], cell)
            for cell, head, column in zip(cells, outputs["heads"].tolist(), outputs["columns"].tolist(), strict=False)
        ]
        grounds = [
            Grounds(value.decode(), tuple(facts[cell] for cell in _chain(note - 1, outputs, facts)) if note > 0 else ())
            for note, value in zip(outputs["notes"].tolist(), outputs["values"], strict=True)
            if note
        ]
        intention = outputs["chain_weights"][: len(facts)].T.tolist() if "chain_weights" in outputs else []
        return Prediction(
            response=outputs["response"].decode(),
            session=outputs["session"].decode(),
            result=json.loads(outputs["result"]),
            written=bool(outputs["written"]),
            grounds=tuple(grounds),
            weights=Weights(
                tuple(facts), tuple(outputs["cell_pointer"][: len(facts)].tolist()), tuple(map(tuple, intention))
            ),
        )


class _BeginPractice(keras.callbacks.Callback):
    def on_epoch_begin(self, epoch: int, logs: Any = None) -> None:
        epochs = self.params["epochs"]
        practising = epoch >= epochs - int(epochs * self.model.settings.practice)
        if practising != self.model.practising:
            self.model.practising = practising
            self.model.make_train_function(force=True)


def _chain(cell: int, outputs: Arrays, facts: list[Fact]) -> list[int]:
    """Returns the shortest strong chain of cells that ends in this one, or the cell alone."""
    chain = [cell]
    if "chain_weights" in outputs:
        strong = np.flatnonzero(outputs["chain_weights"][cell] > _STRONG_CHAIN)
        place, count = cell, len(outputs["chain_weights"]) // 2
        for hop in range(strong[0] if len(strong) else 0, 0, -1):
            place = outputs["chain_previous"][place, hop]
            chain.insert(0, place % count)
    return [link for link in chain[:-1] if facts[link].head != facts[link].tail] + [cell]
