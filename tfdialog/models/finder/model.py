"""Finder: an assistant for any table, which needs no training."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, TypedDict

import keras
import numpy as np
import tensorflow as tf

from tfdialog.data.corpus import read_corpus
from tfdialog.data.dialogue import Corpus, Dialogue, repeats_of_real
from tfdialog.data.errors import InputError
from tfdialog.data.inference import require_usable
from tfdialog.data.prediction import Prediction
from tfdialog.data.refitting import refitted
from tfdialog.data.rows import all_rows, full_schema
from tfdialog.data.schema import Schema, read_schema
from tfdialog.data.table import Table
from tfdialog.data.visibility import visible
from tfdialog.data.wording import Phrasebook
from tfdialog.models.assistant import Assistant, Stages
from tfdialog.models.finder.encoder import Splitter, load_encoder
from tfdialog.models.finder.examples import Examples
from tfdialog.models.finder.network import FinderNetwork
from tfdialog.models.finder.preprocessor import Context, FinderPreprocessor
from tfdialog.models.finder.preset import load_preset
from tfdialog.models.finder.priors import grounded
from tfdialog.models.finder.understanding import understand
from tfdialog.models.planned import plan_outputs, plan_prediction
from tfdialog.models.preprocessor import Arrays, Tensors
from tfdialog.replies.memory import Memory
from tfdialog.replies.plan import make_plan
from tfdialog.settings import FINDER_RATE, FinderSettings
from tfdialog.simulation.starters import starters
from tfdialog.tables.index import Index
from tfdialog.text.calendar import Clock


class FinderVocabulary(TypedDict):
    pieces: Sequence[str]
    width: int
    withheld: list[str]  # the columns that its tables have had and not shown


@keras.saving.register_keras_serializable("tfdialog")
class Finder(Assistant):
    """Tracks a `Query` on any table, and gives the written reply.

    model = Finder.from_table("shop.csv")
    print(model.reply("something red under 50").response)
    """

    settings_class = FinderSettings
    learning_rate = FINDER_RATE
    compiled_length = 64
    shrinks_batches = False
    network: FinderNetwork

    def __init__(self, settings: FinderSettings, schema: Schema, vocabulary: FinderVocabulary, **kwargs: Any) -> None:
        super().__init__(settings, schema, vocabulary, **kwargs)
        self.adopt(FinderNetwork(settings, len(vocabulary["pieces"]), vocabulary["width"]))

    @classmethod
    def from_table(
        cls, table: Table | str | Path, schema: Schema | str | Path | None = None, **settings: Any
    ) -> "Finder":
        """Makes a model that answers at once. Keywords are `FinderSettings`."""
        corpus = Corpus(table=table) if isinstance(table, Table) else read_corpus(table)
        given = corpus.schema if schema is None else schema if isinstance(schema, Schema) else read_schema(schema)
        return cls.from_corpus(Corpus(table=corpus.table, schema=given, source=corpus.source), **settings)

    @classmethod
    def from_corpus(cls, corpus: Corpus, **settings: Any) -> "Finder":
        """Like `from_table`, with a schema that suits the dialogues' labels too."""
        chosen, source = FinderSettings(**settings), corpus.source or "The table"
        if corpus.table is None:
            raise InputError(f"{source} has no shared table, which Finder answers from. Give one, or use SBCN.")
        schema = full_schema(corpus, all_rows(corpus)) if corpus.table.rows else corpus.schema
        require_usable(corpus.table, schema, source)
        encoder = load_encoder(chosen.encoder)
        vocabulary = FinderVocabulary(pieces=encoder.pieces, width=encoder.vectors.shape[1], withheld=[])
        # The encoder is read once, here; its folder is not the saved model's business.
        model = cls(chosen.model_copy(update={"encoder": None}), schema, vocabulary)
        model.network.vectors.assign(encoder.vectors)
        if chosen.preset:
            load_preset(model.network, encoder.vectors)
        model._hold(corpus.table)
        return model

    @property
    def preprocessor(self) -> FinderPreprocessor:  # type: ignore[override]
        if self._held.preprocessor is None:
            split = Splitter(self._held.vocabulary["pieces"])
            self._held.preprocessor = FinderPreprocessor(self.table, self.schema, split, self.network.embed)
        return self._held.preprocessor

    @property
    def table(self) -> Table:
        """The table that the model answers from, without what the schema hides. Assign any other at any time."""
        return self._held.table

    @table.setter
    def table(self, table: Table) -> None:
        schema = refitted(self.schema, self._held.vocabulary["withheld"], table)
        if schema is not self.schema:
            require_usable(table, schema, "The table")
        self.schema = schema
        self._hold(table)

    def _hold(self, table: Table) -> None:
        held, shown = self._held, visible(table, self.schema)
        withheld = [*held.vocabulary["withheld"], *(name for name in table.columns if not shown.find(name))]
        held.vocabulary = held.vocabulary | {"withheld": list(dict.fromkeys(withheld))}
        held.table, held.index, held.preprocessor, held.functions = shown, None, None, {}

    def examples(self, dialogues: Sequence[Dialogue]) -> Iterable[Arrays]:
        again = [each for each in dialogues if not each.simulated] * (repeats_of_real(dialogues) - 1)
        return Examples(self.preprocessor, self.table, self.index)([*dialogues, *again])

    def phrasebook(self) -> Phrasebook:
        preprocessor = self.preprocessor
        return Phrasebook(
            self.schema, preprocessor.columns.names, self.wording, starters(preprocessor.described, self.schema)
        )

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
        slots = columns.among(~columns.is_name)
        memory, clock = Memory(columns, slots), tf.fill(tf.shape(utterance), np.float64(0))
        if preprocessor.operands.reads_days:
            clock += Clock(self.schema.timezone).today()
        past = memory.read(session)
        context = Context(
            reply=past.reply,
            wishes=tf.concat([past.wishes, past.words[:, None]], 1),
            requested=memory.requested(past),
            today=clock if today is None else tf.where(tf.math.is_nan(today), clock, today),
        )
        heard, features = preprocessor.read(utterance, context, index)
        logits = stages("track", features)
        # A compiled network pads its tokens.
        logits |= {name: logits[name][:, : tf.shape(heard.current)[1]] for name in ("tags", "roles")}
        logits = grounded(logits, features, heard, columns)
        query, unread, doubt = understand(logits, utterance, heard, past, index, preprocessor)
        plan = make_plan(query, unread, past, index, columns, doubt)
        outputs = {name: writer.write(plan, index).joined() for name, writer in self.writers().items()}
        reply = outputs["response"] if recorded is None else recorded
        session, row = memory.write(reply, plan.talked_about, plan.query, plan.topic, past, index)
        outputs |= {"session": session, "written": tf.ones_like(row, tf.bool)}
        return outputs | plan_outputs(plan, slots, row, index, columns)

    def prediction(self, outputs: dict[str, Any]) -> Prediction:
        return plan_prediction(outputs, self.preprocessor.columns)
