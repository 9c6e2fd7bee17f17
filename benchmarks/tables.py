"""Times reading, typing and indexing a CSV file of 20 typed columns: `python -m benchmarks.tables`."""

import argparse
import datetime
import random
import tempfile
import time
from pathlib import Path

from tfdialog.cli.startup import import_tensorflow
from tfdialog.data.inference import infer_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table, write_table
from tfdialog.data.types.reading import read_columns


def make_table(rows, seed):
    rng = random.Random(seed)
    words = ["".join(rng.choices([a + b for a in "bdfgklmnprstvz" for b in "aeiou"], k=3)) for _ in range(5000)]

    def day():
        return datetime.date(2020, 1, 1) + datetime.timedelta(rng.randrange(2000))

    columns = {
        "name": lambda: " ".join(rng.choices(words, k=2)).title(),
        "brand": lambda: rng.choice(words[:200]).title(),
        "colour": lambda: rng.choice(words[200:212]),
        "town": lambda: rng.choice(words[300:330]).title(),
        "tags": lambda: ", ".join(rng.sample(words[400:420], rng.randint(1, 3))),
        "price": lambda: f"${rng.randrange(100, 500_000) / 100:,.2f}",
        "weight_kg": lambda: f"{rng.uniform(0.5, 40):.1f}",
        "storage": lambda: rng.choice(["128 GB", "512 GB", "1 TB", "2 TB"]),
        "duration": lambda: f"{rng.randint(1, 5)}h {rng.randrange(5, 60, 5)}min",
        "rating": lambda: f"{rng.uniform(1, 10):.2f}",
        "min_players": lambda: str(rng.randint(1, 3)),
        "max_players": lambda: str(rng.randint(4, 9)),
        "released": lambda: f"{day():%d/%m/%Y}",
        "updated": lambda: f"{day()} {rng.randrange(24):02}:{rng.randrange(0, 60, 15):02}",
        "hours": lambda: f"{rng.randint(1, 4)}-{rng.randint(5, 9)}pm",
        "in stock": lambda: rng.choice(["Yes", "No"]),
        "delivery": lambda: rng.choice(["Delivery possible", "Delivery not possible"]),
        "phone": lambda: f"020 {rng.randrange(10**4):04} {rng.randrange(10**4):04}",
        "link": lambda: f"https://shop.example/p/{rng.randrange(10**8)}",
        "description": lambda: " ".join(rng.choices(words, k=8)).capitalize() + ".",
    }
    return Table(tuple(columns), tuple(tuple(cell() for cell in columns.values()) for _ in range(rows)))


def seconds(file):
    from tfdialog.tables.columns import Columns
    from tfdialog.tables.grid import lay_out
    from tfdialog.tables.indexing import build_index

    clock = [time.perf_counter()]
    table = read_table(file)
    clock.append(time.perf_counter())
    schema = infer_schema(table)
    typed = read_columns(table, schema)
    clock.append(time.perf_counter())
    columns = Columns(list(typed), schema)
    build_index(lay_out(typed, columns), columns)
    clock.append(time.perf_counter())
    stages = zip(("read", "type", "index"), clock, clock[1:], strict=False)
    return {stage: end - start for stage, start, end in stages} | {"all": clock[-1] - clock[0]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", type=int, default=[1000, 25_000, 100_000])
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    import_tensorflow()
    with tempfile.TemporaryDirectory() as folder:
        for rows in arguments.rows:
            write_table(make_table(rows, arguments.seed), file := Path(folder, "table.csv"))
            print(f"{rows:>9,} rows:", *(f"{stage} {time:.1f} s" for stage, time in seconds(file).items()), sep="  ")
