"""Where IR-Net's weights start: a BERT preset, and TransR on the table's facts."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import keras
import numpy as np
import tensorflow as tf

from tfdialog.data.errors import InputError
from tfdialog.data.table import Table
from tfdialog.data.types.reading import read_columns
from tfdialog.layers import TransR
from tfdialog.models.irnet.memory import MemoryEncoder
from tfdialog.models.irnet.preprocessor import IRNetPreprocessor
from tfdialog.models.irnet.word_pieces import Bert
from tfdialog.models.network import UNKNOWN_WORD
from tfdialog.models.preprocessor import Arrays
from tfdialog.tables.retrieval import name_columns
from tfdialog.text import tokens as text
from tfdialog.text.folding import fold

_BERT_BATCH = 16
_TRANSR_ROWS = 20_000
_TRANSR_BATCH = 256
_TRANSR_STEPS = 150


def load_bert(preset: str) -> tuple[keras.Model, Bert]:
    import keras_nlp  # slow to import
    from keras_hub.src.utils.preset_utils import check_file_exists, get_file, get_preset_loader, load_json
    from keras_hub.src.utils.transformers.safetensor_utils import SafetensorLoader
    from safetensors import SafetensorError

    class WithoutPooler(SafetensorLoader):
        """keras-nlp demands the pooler's weights, which a masked language model lacks and IR-Net never reads."""

        def port_weight(self, keras_variable: keras.Variable, hf_weight_key: str, hook_fn: object = None) -> None:
            if not hf_weight_key.startswith("pooler."):
                super().port_weight(keras_variable, hf_weight_key, hook_fn)

    try:
        loader = get_preset_loader(preset)
        is_converted = hasattr(loader, "converter")
        backbone = keras_nlp.models.BertBackbone.from_preset(preset, load_weights=not is_converted)
        if is_converted:
            with WithoutPooler(preset) as weights:
                loader.converter.convert_weights(backbone, weights, loader.config)
        if not is_converted and check_file_exists(preset, "tokenizer.json"):
            tokenizer = keras_nlp.models.BertTokenizer.from_preset(preset)
            pieces, lowercase = list(tokenizer.get_vocabulary()), tokenizer.lowercase
        else:
            pieces = list(keras_nlp.models.BertTokenizer(get_file(preset, "vocab.txt")).get_vocabulary())
            has_settings = check_file_exists(preset, "tokenizer_config.json")
            lowercase = load_json(preset, "tokenizer_config.json").get("do_lower_case") if has_settings else None
            if lowercase is None:  # Only a cased vocabulary has words with capitals, beside `[CLS]` and its like.
                lowercase = not any(piece.isascii() and piece.isalpha() and not piece.islower() for piece in pieces)
    except (OSError, ValueError, KeyError, SafetensorError) as error:
        raise InputError(
            f"bert: {preset} cannot be loaded ({str(error).splitlines()[0]}). Give a keras-nlp BERT preset, "
            "a folder, or a name such as hf://google-bert/bert-base-uncased."
        ) from error
    config = {
        name: value for name, value in backbone.get_config().items() if name not in ("dtype", "trainable", "name")
    }
    return backbone, Bert(config=config, pieces=pieces, lowercase=bool(lowercase))


def empty_backbone(bert: Bert) -> keras.Model:
    import keras_nlp

    return keras_nlp.models.BertBackbone(**bert["config"])


def with_bert_states(batches: Iterable[Arrays], encoder: MemoryEncoder) -> Iterator[Arrays]:
    """Puts a frozen BERT's states in the place of its inputs, so that it runs once and not in every epoch."""
    names = ("piece_ids", "piece_rounds", "piece_speakers", "token_pieces")
    spec = dict.fromkeys(names, tf.TensorSpec([None, None], tf.int32))
    bert = tf.function(encoder.bert_states, input_signature=[spec], autograph=False)
    for batch in batches:
        lengths = np.count_nonzero(batch["piece_ids"], axis=1)
        states = np.zeros((*batch["token_ids"].shape, encoder.bert_kernel.shape[0]), "float16")
        for rows in np.array_split(np.argsort(lengths), -(-len(lengths) // _BERT_BATCH)):
            pieces = {name: batch[name][rows, : lengths[rows].max()] for name in names[:-1]}
            states[rows] = bert(pieces | {"token_pieces": batch["token_pieces"][rows]})
        yield {name: array for name, array in batch.items() if name not in names} | {"token_bert": states}


def start_from_transr(encoder: MemoryEncoder, preprocessor: IRNetPreprocessor, rows: Table) -> None:
    """Trains TransR on the facts whose head and tail are known words, and starts their vectors from it."""
    names = preprocessor.columns.names
    typed = read_columns(
        replace(rows, rows=rows.rows[:_TRANSR_ROWS]), preprocessor.columns.schema, preprocessor.trained_formats
    )
    cells = np.array([typed[name].cells for name in names], object).T
    ids = preprocessor.word_ids(fold(tf.constant(cells, tf.string))).numpy()
    heads = name_columns(tf.constant(cells != ""), preprocessor.columns.name).numpy()
    row, column = np.nonzero((ids > UNKNOWN_WORD) & (np.arange(len(names)) != heads[:, None]))
    known = ids[row, heads[row]] > UNKNOWN_WORD
    row, column = row[known], column[known]
    if not len(row):
        return
    ends = np.stack([np.stack([row, heads[row]], -1), np.stack([row, column], -1)]).reshape(-1, 2)
    words, first, entity = np.unique(ids[ends[:, 0], ends[:, 1]], return_index=True, return_inverse=True)
    triples = np.stack([entity[: len(row)], column, entity[len(row) :]], 1)

    spellings = (cells[ends[first, 0], ends[first, 1]], names)
    start = [_bert_vectors(encoder, preprocessor, texts) for texts in spellings] if encoder.bert else []

    def pretrain() -> TransR:
        transr = TransR(len(words), len(names), encoder.settings.units, dtype="float32")
        if start:
            transr.start_from(*start)
        transr.compile(keras.optimizers.Adam(0.01), jit_compile=False)
        drawn = np.random.randint(len(triples), size=_TRANSR_BATCH * _TRANSR_STEPS)
        transr.fit(triples[drawn], batch_size=_TRANSR_BATCH, shuffle=False, verbose=0)
        return transr

    # TransR runs on one device. A strategy's scope cannot be left from inside, but it holds only in its own thread.
    with ThreadPoolExecutor(1) as outside:
        transr = outside.submit(pretrain).result()

    scale = float(np.std(encoder.words.numpy())) * encoder.settings.units**0.5
    vectors = encoder.words.numpy()
    vectors[words] = scale * transr.entity(np.arange(len(words))).numpy()
    encoder.words.assign(vectors)
    encoder.relations.assign(scale * keras.ops.normalize(transr.relation_vectors))


def _bert_vectors(
    encoder: MemoryEncoder, preprocessor: IRNetPreprocessor, texts: Sequence[str] | np.ndarray
) -> np.ndarray:
    assert encoder.bert and preprocessor.word_pieces
    vectors = []
    for start in range(0, len(texts), 128):
        tokens = tf.constant([[entry, text.SEPARATOR] for entry in texts[start : start + 128]])
        ones = tf.ones_like(tokens, tf.int32)
        pieces = preprocessor.word_pieces(tokens, ones, 0 * ones)
        states = encoder.bert(pieces["piece_ids"], pieces["piece_rounds"], pieces["piece_speakers"])
        vectors.append(
            np.average(
                tf.cast(states, tf.float32), 1, np.broadcast_to((pieces["piece_ids"] > 0)[..., None], states.shape)
            )
        )
    return np.concatenate(vectors)
