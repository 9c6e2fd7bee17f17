"""The commands. Each imports what it needs when it runs, so that `--help` and `check` never wait for TensorFlow."""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from tfdialog.cli.startup import import_tensorflow
from tfdialog.data.errors import Fault, InputError

app = typer.Typer(
    help="Train and serve assistants that answer from a table.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

Run = Annotated[Path, Argument(metavar="RUN", help="A folder that `train` wrote, or a .keras file.")]
Data = Annotated[Path, Argument(metavar="DATA", help="A file or folder of dialogues.")]
Mix = Annotated[list[Path], Argument(metavar="DATA...", help="Files or folders of dialogues to mix, or a bare table.")]
Split = Annotated[str, Option(help="train, dev or test. A single file is used whole.")]
Beam = Annotated[
    int, Option(min=1, max=16, help="Search this many replies at once. Above 1 it needs the extra `garden`.")
]
Kb = Annotated[Path | None, Option(metavar="TABLE", help="The table to answer from.")]
SchemaFile = Annotated[Path | None, Option(metavar="FILE", help="The columns' roles, in YAML. Inferred if absent.")]
WordingFile = Annotated[Path | None, Option(metavar="FILE", help="Templates, in YAML, for the written replies.")]
ModelName = Annotated[
    str | None,
    Option(
        metavar="finder|sbcn|irnet", help="By default Finder for a table, SBCN for dialogues with state, else IR-Net."
    ),
]
Config = Annotated[str | None, Option(metavar="RECIPE", help="A YAML file, or the name of an included recipe.")]
Epochs = Annotated[int | None, Option(min=0, help="By default, chosen from the amount of data. Finder may have 0.")]
Seed = Annotated[int | None, Option(min=0, help="The same seed gives the same result. [default: 0]")]


@app.command()
def train(
    data: Mix,
    out: Annotated[Path, Option(metavar="RUN", help="The folder to write. An interrupted run there is finished.")],
    model: ModelName = None,
    kb: Kb = None,
    schema: SchemaFile = None,
    config: Config = None,
    epochs: Epochs = None,
    seed: Seed = None,
    strategy: Annotated[
        str | None, Option(metavar="NAME", help="mirrored or multi_worker_mirrored; needs the extra `garden`.")
    ] = None,
) -> None:
    """Train an assistant on dialogues, or on a table alone."""
    from tfdialog.data.corpus import read_corpus
    from tfdialog.training.run import require_unfinished

    require_unfinished(out)
    recipe = _recipe(config, model=model, epochs=epochs, seed=seed)
    corpus = read_corpus(*data, kb=kb, schema=schema)
    import_tensorflow(small_matrices=not recipe.irnet.bert)
    from tfdialog.training import trainer

    trainer.train(corpus, out, recipe, strategy)


@app.command()
def evaluate(
    run: Run,
    data: Data,
    split: Split = "test",
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    errors: Annotated[bool, Option("--errors", help="Also list the wrong turns by kind.")] = False,
    beam: Beam = 1,
) -> None:
    """Score a run on recorded dialogues."""
    from dataclasses import asdict

    from tfdialog.evaluation.errors import format_errors, list_errors
    from tfdialog.evaluation.report import format_scores
    from tfdialog.evaluation.scores import score

    dialogues, table, schema, (predictions, references) = _replay(run, data, split, beam)
    scores = score(dialogues, predictions, table=table, schema=schema, source=data, split=split, references=references)
    wrong = list_errors(dialogues, predictions, table, schema) if errors else []
    if as_json:
        print(json.dumps(scores | ({"errors": [asdict(turn) for turn in wrong]} if errors else {})))
    else:
        print(format_scores(scores) + (f"\n\n{format_errors(wrong)}" if errors else ""))


@app.command()
def predict(run: Run, data: Data, split: Split = "test", beam: Beam = 1) -> None:
    """Print one JSON object per turn of recorded dialogues, in file order."""
    for predictions in _replay(run, data, split, beam)[-1].predictions:
        for prediction in predictions:
            fields = {
                name: getattr(prediction, name) for name in ("response", "template", "state", "requested", "result")
            }
            print(json.dumps({name: value for name, value in fields.items() if value is not None}, ensure_ascii=False))


@app.command()
def export(
    run: Run,
    out: Annotated[Path, Option(metavar="DIR", help="Gets the next version: DIR/1, DIR/2, ...")],
    kb: Kb = None,
    wording: WordingFile = None,
    xla: Annotated[bool, Option("--xla", help="Compile the network: quicker turns, slower loading.")] = False,
    beam: Beam = 1,
) -> None:
    """Write a SavedModel for TF Serving, `serve` and `chat`."""
    from tfdialog.data.tables import read_table
    from tfdialog.data.wording import read_wording

    table, templates = read_table(kb) if kb else None, read_wording(wording) if wording else None
    model = _load(run)
    if templates is not None:
        model.wording = templates
    from tfdialog.serving import export as exporting

    if table is not None:
        try:
            model.table = table
        except InputError as error:
            raise InputError(f"{kb}: {error}") from None
    print(exporting.export(model, out, xla=xla, beam=beam))


@app.command()
def chat(
    source: Annotated[
        str,
        Argument(
            metavar="TABLE|RUN|DIR|HOST:PORT",
            help="A table, a run, an export, or a server (HOST:PORT/NAME for TF Serving).",
        ),
    ],
    kb: Annotated[Path | None, Option(metavar="TABLE", help="This conversation's own rows.")] = None,
    schema: SchemaFile = None,
    wording: WordingFile = None,
    explain: Annotated[
        bool, Option("--explain", help="Show what lies behind each reply. Needs a table or a run.")
    ] = False,
    echo: Annotated[bool, Option("--echo", help="Print piped lines too, as a transcript.")] = False,
    tls: Annotated[bool, Option("--tls", help="Reach the server over TLS.")] = False,
    beam: Beam = 1,
) -> None:
    """Talk to an assistant. When piped, each line in gives one line out."""
    from tfdialog.cli.chat import converse, open_assistant
    from tfdialog.data.tables import read_table
    from tfdialog.data.wording import read_wording

    table, templates = read_table(kb) if kb else None, read_wording(wording) if wording else None
    converse(open_assistant(source, table, schema, templates, explain, tls, beam), explain, echo)


@app.command()
def serve(
    source: Annotated[
        Path, Argument(metavar="TABLE|DIR", help="A table, or a folder of exported versions. Its stem names the model.")
    ],
    schema: SchemaFile = None,
    wording: WordingFile = None,
    port: Annotated[int, Option(min=0, max=65535)] = 8500,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
) -> None:
    """Serve a table or an export over gRPC, as TF Serving would."""
    from tfdialog.cli.finding import finder_for, is_table
    from tfdialog.data.wording import read_wording

    if (schema or wording) and not is_table(source):
        raise InputError(f"{source} is not a table, and --schema and --wording need one. An export has its own.")
    templates = read_wording(wording) if wording else {}
    model = finder_for(source, schema) if is_table(source) else None
    import_tensorflow(answering=True)
    from tfdialog.serving import server

    if model is None:
        return server.serve(source, host, port)
    from tfdialog.serving.live import Live

    model.wording = templates
    return server.serve(Live(model, source.stem), host, port)


@app.command()
def check(
    data: Annotated[Path, Argument(metavar="DATA", help="A file or folder of dialogues, or a table.")],
    schema: SchemaFile = None,
) -> None:
    """List the problems in data, by file and line, and show how each column of its table is read."""
    from tfdialog.data import check as checking

    problems, columns = checking.examine(data, schema)
    if columns:
        print(columns)
    for problem in problems:
        print(problem)
    print(checking.summarize(problems), file=sys.stderr)
    # Users do ask for values that the table lacks, so those are worth a look but are no fault.
    raise typer.Exit(2 if any(problem.fault != Fault.VALUE for problem in problems) else 0)


@app.command()
def simulate(
    table: Annotated[Path, Argument(metavar="TABLE")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder for the dialogues, the table and the schema.")],
    schema: SchemaFile = None,
    dialogues: Annotated[int, Option(min=3)] = 12_000,
    seed: Seed = None,
) -> None:
    """Write labelled dialogues about a table."""
    from tfdialog.data.corpus import read_corpus
    from tfdialog.data.inference import infer_schema, require_usable
    from tfdialog.data.rows import all_rows
    from tfdialog.data.schema import format_schema
    from tfdialog.simulation.simulator import write_simulation
    from tfdialog.simulation.synonyms import propose_synonyms

    corpus = read_corpus(table, schema=schema)
    rows = all_rows(corpus)
    # The file's name gives no noun here, so that the same cells give the same dialogues whatever it is called.
    roles = infer_schema(rows, corpus.schema)
    require_usable(rows, roles, table)
    roles = propose_synonyms(rows, roles)
    write_simulation(rows, roles, out, dialogues, seed or 0)
    print(f"Schema:\n{format_schema(roles)}\nWrote {dialogues:,} dialogues to {out}.", file=sys.stderr)


@app.command()
def tune(
    data: Mix,
    out: Annotated[Path, Option(metavar="DIR", help="Gets recipe.yaml and TensorBoard logs. A search there goes on.")],
    trials: Annotated[int, Option(min=1, help="How many trials the search should have in all.")] = 20,
    model: ModelName = None,
    kb: Kb = None,
    schema: SchemaFile = None,
    config: Config = None,
    epochs: Epochs = None,
    seed: Seed = None,
) -> None:
    """Search for the recipe that scores best on dev. Needs the extra `tune`."""
    from tfdialog.data.corpus import read_corpus

    recipe = _recipe(config, model=model, epochs=epochs, seed=seed)
    corpus = read_corpus(*data, kb=kb, schema=schema)
    import_tensorflow(small_matrices=not recipe.irnet.bert)
    from tfdialog.training import tuning

    print(tuning.tune(corpus, out, recipe, trials))


def _recipe(config: str | None, **options: Any) -> Any:
    from tfdialog.training.recipe import Recipe, read_recipe

    return (read_recipe(config) if config else Recipe()).changed(**options)


def _load(run: Path) -> Any:
    from tfdialog.training.run import model_file

    file = model_file(run)
    import_tensorflow(answering=True)
    from tfdialog.models import load_model

    return load_model(file)


def _replay(run: Path, data: Path, split: str, beam: int) -> tuple[Any, Any, Any, Any]:
    from tfdialog.data.corpus import read_split

    dialogues, table = read_split(data, split)
    model = _load(run)
    return dialogues, table or model.table, model.schema, model.replay(dialogues, table, beam)


def main() -> None:
    logger = logging.getLogger("tfdialog")
    logger.addHandler(logging.StreamHandler())
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        app(prog_name="tfdialog")
    except InputError as error:
        print(f"tfdialog: {error}", file=sys.stderr)
        sys.exit(2)
