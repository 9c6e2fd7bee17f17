"""A model as a SavedModel that TF Serving can run."""

from pathlib import Path

import tensorflow as tf

from tfdialog.data.errors import InputError
from tfdialog.data.table import Table
from tfdialog.models.assistant import Assistant
from tfdialog.serving import protocol, versions
from tfdialog.serving.compilation import batch_sizes, compiled
from tfdialog.serving.signatures import signatures
from tfdialog.serving.warmup import write_warmup


def export(
    model: Assistant, folder: str | Path, table: Table | None = None, *, xla: bool = False, beam: int = 1
) -> Path:
    """Writes the next numbered version in `folder`, whole or not at all, and returns its path.

    Args:
        table: The table to answer from, if not the model's own.
        xla: Compile the network. TF Serving then needs `--xla_cpu_compilation_enabled`.
        beam: The width of the search for a reply.
    """
    if xla and beam > 1:
        raise InputError("XLA cannot compile a beam search. Use --xla or --beam, not both.")
    if table is not None:
        model = model.copy()
        model.table = table
    stages, index = compiled(model) if xla else model.stages(beam), model.index
    module = tf.Module()
    module.weights = [variable.value for variable in model.network.weights]
    # As variables the table goes in the checkpoint; as constants it would be bound by the graph's 2 GB.
    module.table = [tf.Variable(tensor, trainable=False) for tensor in tf.nest.flatten(index)]
    functions = signatures(
        model, stages, lambda: tf.nest.pack_sequence_as(index, [each.value() for each in module.table])
    )

    kb = Table(tuple(model.preprocessor.columns.headers)).to_tsv()
    texts = {"utterance": "Hello", "session": "", "kb": kb}
    warmup = [
        (signature, {name: [texts[name]] * size for name in protocol.INPUTS[signature]})
        for size in (batch_sizes(model) if xla else (1,))
        for signature in (protocol.DEFAULT_SIGNATURE, protocol.KB_SIGNATURE)
    ]
    if xla:
        lines = ["Hello " * words for words in range(4, model.compiled_length, 4)]
        warmup += [(protocol.KB_SIGNATURE, {"utterance": [line], "session": [""], "kb": [kb]}) for line in lines]
    with versions.next_version(folder) as staging:
        try:
            options = tf.saved_model.SaveOptions(experimental_custom_gradients=False)
            tf.saved_model.save(module, str(staging), functions, options)
            write_warmup(staging, versions.model_name(folder), warmup)
        except tf.errors.OpError as error:
            raise InputError(
                f"{folder}: cannot write a new version ({error.message}). Check the disk's free space."
            ) from error
    return versions.versions(folder)[0]
