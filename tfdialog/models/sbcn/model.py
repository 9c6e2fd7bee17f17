"""SBCN: an assistant learned from dialogues labelled with state."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import Corpus, Dialogue, has_many_real_turns
from tfdialog.data.prediction import Prediction
from tfdialog.data.rows import all_rows, full_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.models.assistant import Assistant, Stages
from tfdialog.models.delexicalisation import delexicalise, read_recorded
from tfdialog.models.preprocessor import Arrays, Tensors
from tfdialog.models.sbcn import examples as sbcn_examples
from tfdialog.models.sbcn.glove import read_glove
from tfdialog.models.sbcn.network import SBCNNetwork
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor, SBCNVocabulary
from tfdialog.settings import SBCNSettings
from tfdialog.tables.index import Index


@keras.saving.register_keras_serializable("tfdialog")
class SBCN(Assistant):
    """The Structured Belief Copy Network (Shu et al., 2018): it tracks a state, queries the table and fills a template.

    model = SBCN.from_corpus(corpus)
    model.compile()
    model.fit(model.dataset(corpus.train), epochs=20)
    """

    settings_class = SBCNSettings
    compiled_length = 64
    shrinks_batches = False
    preprocessor: SBCNPreprocessor

    def __init__(self, settings: SBCNSettings, schema: Schema, vocabulary: SBCNVocabulary, **kwargs: Any) -> None:
        super().__init__(settings, schema, vocabulary, **kwargs)
        preprocessor = SBCNPreprocessor(schema, vocabulary)
        self.preprocessor = preprocessor
        self.adopt(SBCNNetwork(settings, preprocessor.layout))

    @classmethod
    def from_corpus(cls, corpus: Corpus, **settings: Any) -> "SBCN":
        """Makes an untrained model for a corpus's table, slots and words. Keywords are `SBCNSettings`."""
        chosen = SBCNSettings(**settings)
        rows = all_rows(corpus)
        schema = full_schema(corpus, rows)
        labelled = [dialogue for dialogue in corpus.train if dialogue.labelled]
        vocabulary = sbcn_examples.learn_vocabulary(labelled, rows, schema)
        # The file is read once, here; its path is not the saved model's business.
        changes: dict[str, Any] = {"glove": None}
        if not has_many_real_turns(labelled):
            changes |= {"end_penalty": 0.0, "value_bonus": 0.0}
        model = cls(chosen.model_copy(update=changes), schema, vocabulary)
        model.table = corpus.table or Table()
        if chosen.glove:
            words = model.network.words
            rng = np.random.default_rng(np.random.randint(2**31))
            words.assign(read_glove(Path(chosen.glove), ["", "", *vocabulary["words"]], words.shape[1], rng))
        return model

    def examples(self, dialogues: Sequence[Dialogue]) -> Iterable[Arrays]:
        return sbcn_examples.examples(self.preprocessor, dialogues, self.index)

    def turn(
        self, utterance: tf.Tensor, session: tf.Tensor, index: Index, stages: Stages, recorded: tf.Tensor | None = None
    ) -> Tensors:
        preprocessor = self.preprocessor
        past, source, features = preprocessor.read(utterance, session, index)
        tracked = stages("track", features)
        values = preprocessor.slot_values.decode(tracked.pop("choices"), source, past.values, index)
        belief = preprocessor.believe(values, tracked["request_logits"] > 0, past, index)
        decoded = stages("answer", tracked | belief.features | preprocessor.replies.masks(belief, index))
        outputs = preprocessor.replies.write(decoded["ids"], decoded["notes"], belief, past, index)
        if recorded is not None:
            reply = read_recorded(recorded, index, preprocessor.columns)
            template = delexicalise(
                reply, belief.search, belief.literal, belief.requested, tf.zeros_like(belief.unchanged), index
            )
            outputs |= preprocessor.replies.observe(recorded, template, belief, past, index)
        return outputs

    def prediction(self, outputs: dict[str, Any]) -> Prediction:
        names = self.preprocessor.columns.names
        return Prediction(
            response=outputs["response"].decode(),
            session=outputs["session"].decode(),
            template=outputs["template"].decode(),
            state=json.loads(outputs["state"]),
            requested=tuple(name for name, wanted in zip(names, outputs["requested"], strict=True) if wanted),
            row={name: cell.decode() for name, cell in zip(names, outputs["row"], strict=True) if cell},
        )
