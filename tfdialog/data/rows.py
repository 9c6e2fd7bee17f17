"""The rows and schema that a model is made for."""

from collections.abc import Sequence

from tfdialog.data.dialogue import Corpus
from tfdialog.data.errors import InputError
from tfdialog.data.inference import infer_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.language.languages import guess_language


def all_rows(corpus: Corpus) -> Table:
    """Returns the shared table together with the training dialogues' own rows."""
    own = [dialogue.kb for dialogue in corpus.train if dialogue.kb is not None and dialogue.kb.rows]
    if not own and not (corpus.table and corpus.table.rows):
        raise InputError("The dialogues come with no table. Put kb.csv beside them, or pass one with --kb.")
    if not own and corpus.table:
        return corpus.table
    tables = [corpus.table, *own] if corpus.table else own
    return Table.from_records(dict(row) for row in dict.fromkeys(tuple(r.items()) for t in tables for r in t.records()))


def full_schema(corpus: Corpus, rows: Table) -> Schema:
    """Fills in the keys that the corpus's schema lacks. Unless it is hidden, a column that users ask about is shown."""
    slots: Sequence[str] = sorted(
        {slot for dialogue in corpus.train for turn in dialogue.turns for slot in turn.state or ()}
    )
    texts = (text for dialogue in corpus.train for turn in dialogue.turns for text in (turn.user, turn.system))
    given = corpus.schema.model_copy(update={"language": corpus.schema.language or guess_language(texts)})
    schema = infer_schema(rows, given, noun_hint=corpus.source.stem if corpus.source else "", slots=slots)
    requested = {column for dialogue in corpus.train for turn in dialogue.turns for column in turn.requested}
    unlisted = [column for column in rows.columns if column in requested - {*schema.shown, *(schema.hide or ())}]
    if not unlisted:
        return schema
    return infer_schema(rows, schema.model_copy(update={"ask": (*(schema.ask or ()), *unlisted)}))
