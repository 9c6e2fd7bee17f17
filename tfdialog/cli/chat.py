"""The conversation of `tfdialog chat`."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tfdialog.cli.finding import finder_for, is_table
from tfdialog.cli.startup import import_tensorflow
from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction
from tfdialog.data.table import Table
from tfdialog.data.wording import Wording
from tfdialog.evaluation.explanations import explain as explanation
from tfdialog.serving.quiet import without_stderr
from tfdialog.training.run import MODEL, WORK, model_file

Reply = Callable[[str, str], Prediction]


def open_assistant(
    source: str, kb: Table | None, schema: Path | None, wording: Wording | None, explain: bool, tls: bool, beam: int
) -> Reply:
    """Returns the function that answers for a table, a run, an export or a server."""
    path = Path(source)
    if schema and not is_table(path):
        raise InputError(f"{source} is not a table, and --schema needs one. A run or an export has its own.")
    finder = finder_for(path, schema) if is_table(path) else None
    import_tensorflow(answering=True)
    if path.is_file() or (path / MODEL).exists() or (path / WORK).exists():
        from tfdialog.models import load_model

        model = finder or load_model(model_file(path))
        if kb is not None:
            model.table = kb
        if wording is not None:
            model.wording = wording
        return partial(model.reply, beam=beam)
    if explain or beam > 1 or wording is not None:
        raise InputError(
            f"{source} is not a run, and --explain, --beam and --wording need one. Give the folder that `train` wrote."
        )
    from tfdialog.serving.client import Client, is_address
    from tfdialog.serving.servable import Servable

    assistant = Client(source, tls=tls) if is_address(source) and not path.exists() else Servable(path, warm_up=False)
    return partial(assistant.reply, kb=None if kb is None else kb.to_tsv())


def converse(reply: Reply, explain: bool, echo: bool) -> None:
    session = ""
    dressed = echo or sys.stdin.isatty()
    for line in _lines():
        if echo:
            print(f"you> {line}")
        with without_stderr():  # XLA has notices of its own.
            prediction = reply(line, session)
        session = prediction.session
        if prediction.error:
            print(f"tfdialog: {prediction.error}", file=sys.stderr)
        print("bot> " * dressed + prediction.response, flush=True)
        if explain and not prediction.error:
            print(explanation(prediction), flush=True)


def _lines() -> Iterator[str]:
    if not sys.stdin.isatty():
        # Bytes that are not UTF-8 pass through, for the model to refuse that line alone.
        yield from (line.decode(errors="surrogateescape").rstrip("\r\n") for line in sys.stdin.buffer)
        return
    print("Ask away. Ctrl-D ends the conversation.", file=sys.stderr)
    try:
        while True:
            yield input("you> ")
    except EOFError:
        print()
