"""Times each feature through each interface, on inputs generated afresh. Run it on an otherwise idle machine.

Every measurement is a process of its own, so that each line's peak memory is its own.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.latency import exported_turns, summary, talks, turn_times
from tfdialog.cli.startup import import_tensorflow
from tfdialog.data.inference import infer_schema
from tfdialog.data.readers.jsonl import write_dialogues
from tfdialog.data.table import Table
from tfdialog.data.tables import write_table
from tfdialog.simulation.simulator import simulate

TFDIALOG = [sys.executable, "-m", "tfdialog"]
ROWS, DIALOGUES, CLIENTS = 110, 350, 32


def make_table(rows, seed):
    rng = random.Random(seed)
    syllables = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]

    def word():
        return "".join(rng.choices(syllables, k=3))

    areas, styles, levels = ([word() for _ in range(count)] for count in (5, 22, 3))
    cells = (
        (
            f"{word()} {word()}",
            rng.choice(areas),
            rng.choice(styles),
            rng.choice(levels),
            f"{rng.randint(1, 99)} {word()} road",
            f"0{rng.randrange(10**9):09}",
        )
        for _ in range(rows)
    )
    return Table(("name", "area", "style", "level", "address", "phone"), tuple(cells))


def make_data(folder, dialogues, seed):
    table = make_table(ROWS, seed)
    made = [
        replace(each, id=str(number))
        for number, each in enumerate(simulate(table, infer_schema(table), dialogues + 150, seed))
    ]
    folder.mkdir()
    write_table(table, folder / "kb.csv")
    for split, part in (("dev", made[:60]), ("test", made[60:150]), ("train", made[150:])):
        write_dialogues(part, folder / f"{split}.jsonl")


# Measurements that run in a child process.


def write_rows(path, rows, seed):
    write_table(make_table(int(rows), int(seed)), Path(path))


def fit(name, data):
    import tfdialog

    corpus = tfdialog.read_corpus(data)
    model = {"sbcn": tfdialog.SBCN, "irnet": tfdialog.IRNet}[name].from_corpus(corpus)
    start = time.perf_counter()
    records = model.records(corpus.train)
    prepared = time.perf_counter()
    model.compile()
    dataset = records.dataset(32)
    model.fit(dataset.take(20), verbose=0)
    traced = time.perf_counter()
    model.fit(dataset, verbose=0)
    epoch = time.perf_counter() - traced
    return {"turns": len(records), "prepare s": prepared - start, "epoch s": epoch, "turns/s": len(records) / epoch}


def python_turn(run, data):
    import tfdialog

    reply = tfdialog.load_model(Path(run, "model.keras")).reply
    reply("Hello")
    return summary(turn_times(reply, talks(data)))


def load_test(address, data, seconds, server):
    import tfdialog

    lines, deadline = talks(data), time.perf_counter() + float(seconds)

    def client(number):
        times = []
        with tfdialog.Client(address) as assistant:
            while time.perf_counter() < deadline:
                times += [turn[0] for turn in turn_times(assistant.reply, [lines[(number + len(times)) % len(lines)]])]
        return times

    def resident():
        return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{server}/status").read_text())[1]) / 1024

    start = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        results = pool.map(client, range(CLIENTS))
        time.sleep(float(seconds) / 3)
        early = resident()
        times = [each for result in results for each in result]
    rate = len(times) / (time.perf_counter() - start)
    return {"turns/s": rate, "p99 ms": float(np.percentile(times, 99)), "server growth MB": resident() - early}


# The parent.


def measure(label, command, text=""):
    """Prints a command's time and peak memory, after any figures that it gives as JSON."""
    with (
        tempfile.TemporaryFile("w+") as given,
        tempfile.TemporaryFile("w+") as out,
        tempfile.TemporaryFile("w+") as log,
    ):
        given.write(text)
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=given, stdout=out, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        figures = {"process s": time.perf_counter() - start, "peak MB": usage.ru_maxrss / 1024}
        out.seek(0)
        log.seek(0)
        if status:
            raise SystemExit(f"{label} failed:\n{log.read()}")
        if "--child" in command:
            figures = json.loads(out.read()) | {"peak MB": figures["peak MB"]}
    print(
        f"{label:44}" + "  ".join(f"{name} {value:,.{2 if value < 20 else 0}f}" for name, value in figures.items()),
        flush=True,
    )


def child(function, *arguments):
    return [sys.executable, "-m", "benchmarks.speed", "--child", function.__name__, *arguments]


def serve(export, data, seconds, label):
    with subprocess.Popen(
        [*TFDIALOG, "serve", str(export), "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            address = next(found[1] for line in server.stderr if (found := re.search(r"Serving \S+ on (\S+)\.$", line)))
            measure(label, child(load_test, address, data, seconds, server.pid))
        finally:
            server.terminate()


def bench(name, home, arguments):
    small, large, run = home / "small", home / "large", home / name
    measure(f"{name}: fit", child(fit, name, small))
    measure(f"{name}: fit, ten times the dialogues", child(fit, name, large))
    (home / "recipe.yaml").write_text("simulated: 0\nepochs: 6")
    measure(
        f"{name}: train, 6 epochs",
        [*TFDIALOG, "train", small, "--out", run, "--model", name, "--config", home / "recipe.yaml"],
    )
    measure(f"{name}: evaluate", [*TFDIALOG, "evaluate", run, small])
    measure(f"{name}: predict, the large training set", [*TFDIALOG, "predict", run, large, "--split", "train"])
    measure(f"{name}: Python turn", child(python_turn, run, small))
    exports = {"": [], " --xla": ["--xla"]} | {
        f", {rows:,} rows": ["--kb", home / f"{rows}.csv"] for rows in arguments.rows
    }
    for number, (label, options) in enumerate(exports.items()):
        export = home / f"{name}{number}"
        measure(f"{name}: export{label}", [*TFDIALOG, "export", run, "--out", export, *options])
        measure(f"{name}: SavedModel turn{label}", child(exported_turns, export, small))
    measure(f"{name}: chat, to the first reply", [*TFDIALOG, "chat", home / f"{name}0"], "Hello\n")
    serve(home / f"{name}0", small, arguments.seconds, f"{name}: serve, {CLIENTS} clients")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", default=["sbcn", "irnet"])
    parser.add_argument("--rows", nargs="*", type=int, default=[100_000, 1_000_000])
    parser.add_argument("--seconds", type=float, default=15, help="how long each load test lasts")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--child", nargs="+", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        import_tensorflow(small_matrices=True, answering=arguments.child[0] != "fit")
        print(json.dumps(globals()[arguments.child[0]](*arguments.child[1:])))
        return

    matrix = np.ones((2048, 2048), "float32")
    times = []
    for _ in range(5):
        start = time.perf_counter()
        matrix @ matrix
        times.append(time.perf_counter() - start)
    print(f"{os.cpu_count()} cores, {2 * 2048**3 / min(times) / 1e9:.0f} GFLOPS in float32, seed {arguments.seed}")
    measure("--help", [*TFDIALOG, "--help"])
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        make_data(home / "small", DIALOGUES, arguments.seed)
        make_data(home / "large", 10 * DIALOGUES, arguments.seed)
        for rows in arguments.rows:
            # In a process of its own, since a child's peak memory starts from its parent's.
            subprocess.run(
                child(write_rows, home / f"{rows}.csv", str(rows), str(arguments.seed)), check=True, capture_output=True
            )
        measure("check, the large set", [*TFDIALOG, "check", home / "large"])
        measure(
            "simulate, 12,000 dialogues", [*TFDIALOG, "simulate", home / "small/kb.csv", "--out", home / "simulated"]
        )
        for name in arguments.models:
            bench(name, home, arguments)


if __name__ == "__main__":
    main()
