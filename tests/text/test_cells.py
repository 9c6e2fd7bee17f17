import random

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table, tidy
from tfdialog.data.types.reading import formats_of, read_columns
from tfdialog.text.cells import NEITHER, NO, YES, make_cells, read_cells

AMOUNTS = (
    "$1,299.50|1.299,50 €|1.299|$1.2M|85p|£2|Rs.75|−12|(500)|Free|1h 30min|1h30|45 min|26:30|1:02:03|2-4|30 to 60 min|"
    "5'10\"|512 GB|1 TB|-18 °C|40f|12+|about 5 kg|1,25,000|1 234|.5|$500/month|$120/week|500 pcm|9 (was 12)|2 billion|"
    + "9"
    * 40
)
MOMENTS = (
    "2024-02-29|2023-02-29|31/12/99|12/31/2024|1.3.2024|8/12/20-11/25/20|11/5 to 3/1|Fri 1st March 2024, 14:45|Mar-24|"
    "March 1-5, 2024|1-5 March 2024|7-Jan-18|2024-03-01T14:45:10Z|2024-03-01 9:00 pm|2024-03-01 14:00-16:00|"
    "4-6pm|11-2pm|10pm-2am|9-5|10:00-02:00|noon|12 a.m.|24 hours|0930|25:10|14h30|"
    "Mon-Fri 9am - 5pm (winter)|2024年3月1日|Year-round|20240301"
)
WORDS = (
    "a, b|b; a; a|Pool (heated, indoor), Spa|Downey, Jr., Al|a, b, and c|['a', \"b's\"]|Mon-Fri|Sat & Sun|daily|TBD|"
    "YES|No|Étuvé|non étuvé|<p>Tea &amp; <b>cake</b></p>|<li>a</li><li>b</li>|&#233;&#xE9;&nbsp;&#xD800;&nope;|"
    "<!-- x|1,299, 5"
)
COLUMNS = [
    *(("number", cells, AMOUNTS) for cells in ("$5", "1,5 €", "£1", "5 min", "2 GB", "4 °C", "3 ft", "1:30", "$5/mo")),
    ({"unit": "USD millions", "type": "number"}, "5", AMOUNTS),
    ("date", "6/19/2020", MOMENTS),
    ("date", "2020-01-01|2021-01-01", MOMENTS),
    ("date and time", "19/6/2020 10:00", MOMENTS),
    ("time", "10:00", MOMENTS),
    *(("list", cells, WORDS) for cells in ("a, b|TBD", "a; b|a & b|a|b", "['a']", "Mon-Tue")),
    ("yes/no", "étuvé|non étuvé", WORDS),
    ("text", "<br>|TBD", WORDS),
]


def mutated(seeds, count, seed=0):
    """The seeds, and splices of them with one another and with stray characters."""
    draw, seeds = random.Random(seed), seeds.split("|")

    def piece():
        text = draw.choice(seeds)
        start, end = sorted(draw.choices(range(len(text) + 1), k=2))
        return draw.choice([text, text, text[start:], text[:end], draw.choice([*"0123456789-.,:/ (İß٣\0😀", " - "])])

    return ["", *seeds, *(tidy("".join(piece() for _ in range(draw.randint(1, 3)))) for _ in range(count))]


def disagreements(correction, examples, cells):
    schema = Schema(ask=("x",), types={"x": correction})
    formats = formats_of(read_columns(Table(("x",), tuple(zip(examples.split("|")))), schema))
    python = read_columns(Table(("x",), tuple(zip(cells))), schema, formats)["x"]
    graph = read_cells(formats["x"], tf.constant(cells, tf.string))
    expected, found = [python.cells], [[cell.decode() for cell in graph.cells.numpy()]]
    if formats["x"].ordered:
        assert not np.isnan(python.low).all()
        expected += [np.nan_to_num(end, nan=-1e99).tolist() for end in (python.low, python.high)]
        found += [np.nan_to_num(end, nan=-1e99).tolist() for end in (graph.low, graph.high)]
    if python.items:
        expected.append(python.items)
        found.append([tuple(item.decode() for item in items) for items in graph.items.to_list()])
    if python.truth:
        expected.append(python.truth)
        found.append([{YES: True, NO: False, NEITHER: None}[truth] for truth in graph.truth.numpy()])
    rows = zip(cells, zip(*expected, strict=True), zip(*found, strict=True), strict=True)
    return [row for row in rows if row[1] != row[2]]


@pytest.mark.parametrize(("correction", "examples", "seeds"), COLUMNS, ids=[f"{c[0]} {c[1]}" for c in COLUMNS])
def test_the_graph_reads_any_cell_as_python_does(correction, examples, seeds):
    assert disagreements(correction, examples, mutated(seeds, 600)) == []


TABLE = Table(
    ("make", "model", "opens", "closes", "price", "day", "tags"),
    (
        ("Elm", "2", "09:00", "17:00", "$5", "2024-01-31", "<b>a</b>, b"),
        ("", "Oak", "20:00", "02:00", "", "", "b"),
        ("Ash", "", "", "10:00", "$6", "soon", ""),
    ),
)
SCHEMA = Schema(
    name=["make", "model"],
    search=("hours", "price", "day", "tags"),
    ranges={"hours": ("opens", "closes")},
    types={"opens": "time", "closes": "time", "price": "number", "day": "date", "tags": "list"},
)


def test_a_traced_reader_makes_names_and_ranges_and_takes_no_rows():
    python = read_columns(TABLE, SCHEMA)

    @tf.function(input_signature=[tf.TensorSpec([None, len(TABLE.columns)], tf.string)], autograph=False)
    def read(rows):
        columns = {name: read_cells(python[name].format, rows[:, place]) for place, name in enumerate(TABLE.columns)}
        made = {name: column.format for name, column in python.items() if column.format.parts}
        return columns | {name: make_cells(it, [columns[part] for part in it.parts]) for name, it in made.items()}

    graph = read(tf.constant(TABLE.rows))
    for name, column in python.items():
        assert tuple(cell.decode() for cell in graph[name].cells.numpy()) == column.cells
    assert graph["hours"].low.numpy().tolist() == python["hours"].low.tolist() == [540, 1200, 600]
    assert graph["hours"].high.numpy().tolist() == python["hours"].high.tolist() == [1020, 1560, 600]
    assert {len(column.cells) for column in read(tf.zeros([0, len(TABLE.columns)], tf.string)).values()} == {0}
