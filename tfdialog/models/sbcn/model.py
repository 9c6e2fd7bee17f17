"""SBCN: an assistant learned from dialogues labelled with state."""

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
from tfdialog.decoding.greedy import MAX_REPLY
from tfdialog.models.assistant import Assistant, Stages
from tfdialog.models.planned import plan_outputs, plan_prediction
from tfdialog.models.preprocessor import Arrays, Tensors
from tfdialog.models.sbcn.examples import examples
from tfdialog.models.sbcn.glove import read_glove
from tfdialog.models.sbcn.network import SBCNNetwork
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor, SBCNVocabulary
from tfdialog.models.sbcn.templates import delexicalise, offered_rows, template_text
from tfdialog.models.sbcn.vocabulary import learn_vocabulary
from tfdialog.replies.plan import Plan, make_plan
from tfdialog.settings import SBCNSettings
from tfdialog.tables.index import Index
from tfdialog.tables.recorded import read_recorded


@keras.saving.register_keras_serializable("tfdialog")
class SBCN(Assistant):
    """The Structured Belief Copy Network (Shu et al., 2018): it tracks a state, queries the table and words the plan.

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
        self.preprocessor = SBCNPreprocessor(schema, vocabulary)
        self.adopt(SBCNNetwork(settings, self.preprocessor.layout))

    @classmethod
    def from_corpus(cls, corpus: Corpus, **settings: Any) -> "SBCN":
        """Makes an untrained model for a corpus's table, slots and words. Keywords are `SBCNSettings`."""
        chosen = SBCNSettings(**settings)
        rows = all_rows(corpus)
        schema = full_schema(corpus, rows)
        labelled = [dialogue for dialogue in corpus.train if dialogue.labelled]
        vocabulary = learn_vocabulary(labelled, rows, schema)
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
        return examples(self.preprocessor, dialogues, self.index)

    def turn(
        self,
        utterance: tf.Tensor,
        session: tf.Tensor,
        index: Index,
        stages: Stages,
        recorded: tf.Tensor | None = None,
        today: tf.Tensor | None = None,
    ) -> Tensors:
        preprocessor, columns = self.preprocessor, self.preprocessor.columns
        heard, features = preprocessor.read(utterance, session, index)
        tracked = stages("track", features)
        wants = tracked["request_logits"] > 0
        query, unread = preprocessor.understanding.of_tracker(tracked.pop("choices"), wants, heard, index)
        plan = make_plan(query, unread, heard.past, index, columns)
        outputs, offered = self._word(plan, tracked, index, stages)
        session, row = preprocessor.memory.write(outputs["response"], offered, query, plan.topic, heard.past, index)
        if recorded is not None:
            template = delexicalise(read_recorded(recorded, index, columns), plan, index)
            outputs["reference"] = template_text(template, columns)
            offered = offered_rows(template, plan, index, columns)
            session, _ = preprocessor.memory.write(recorded, offered, query, plan.topic, heard.past, index)
        return outputs | {"session": session} | plan_outputs(plan, preprocessor.state_slots, row, index, columns)

    def _word(self, plan: Plan, tracked: Tensors, index: Index, stages: Stages) -> tuple[Tensors, tf.Tensor]:
        """Returns the learned reply where there is one that passes, else the written one; and the row that it names."""
        writers, voice = self.writers(), self.preprocessor.voice
        if not self.preprocessor.layout.speaks:
            texts = {name: writer.write(plan, index).joined() for name, writer in writers.items()}
            return texts | {"written": tf.ones_like(plan.main, tf.bool)}, plan.row[:, None]

        context = tracked | voice.features(plan) | voice.masks(plan)
        ids = tf.cond(
            tf.reduce_any(voice.checker.can_word(plan)),
            lambda: stages("answer", context)["ids"],
            lambda: tf.zeros([tf.size(plan.main), MAX_REPLY], tf.int32),
        )
        learned = voice.word(tf.ensure_shape(ids, [None, MAX_REPLY]), plan)
        rest = learned.rest_of(plan)
        texts = {
            name: learned.within(writer.write(rest, index), getattr(learned, name)) for name, writer in writers.items()
        }
        return texts | {"written": ~learned.passes}, tf.where(learned.passes & ~learned.names_row, 0, plan.row)[:, None]

    def prediction(self, outputs: dict[str, Any]) -> Prediction:
        return plan_prediction(outputs, self.preprocessor.columns)
