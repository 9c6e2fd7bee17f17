"""Draws a table from a trade, with the words by which simulated visitors speak of it. README.md has the format."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from tfdialog.data.inference import infer_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.reading import read_columns
from tfdialog.language import lexicon
from tfdialog.simulation.columns import describe_columns
from tfdialog.simulation.mentions import plain
from tfdialog.simulation.simulator import Simulation
from tfdialog.simulation.synonyms import propose_synonyms
from tfdialog.simulation.typist import made_up_word

TRADES = sorted((Path(__file__).parent / "trades").glob("*.yaml"))
# These are never trained on.
DEV_TRADES = [
    file
    for file in TRADES
    if file.stem
    in ("bicycles", "care-homes", "cruises", "headphones", "pharmacies", "ride-shares", "toys", "vinyl-records")
]
DISTRACTORS = Path(__file__).parent / "distractors.yaml"
TODAY = date(2025, 5, 14)
_TYPES = {"flag": "yes/no", "detail": "text"}
_TRUTHS = (("yes", "no"), ("True", "False"), ("Y", "N"), ("Yes", "No"))

Spec = dict[str, Any]


@dataclass
class Drawn:
    """A table and its schema. `headers` gives each key of the trade its column, and `specs` each column its part."""

    table: Table = field(default_factory=Table)
    schema: Schema = field(default_factory=Schema)
    headers: dict[str, str] = field(default_factory=dict)
    specs: dict[str, Spec] = field(default_factory=dict)

    def simulation(self, rng: Random) -> Simulation:
        """Its visitors have words for the columns and values which the schema does not."""
        synonyms = dict(propose_synonyms(self.table, self.schema, full=True).synonyms or {})
        for header, spec in self.specs.items():
            synonyms[header] = tuple(options(spec["called"]))
            synonyms |= {value: others for value, others in values(spec).items() if others and spec["type"] != "text"}
        typed = read_columns(self.table, self.schema, warn=False)
        columns = describe_columns(typed, self.schema, full=True)
        for place, (header, spec) in enumerate(self.specs.items()):
            if header in columns:
                concept = _concept(f"own{place}", spec, columns[header].concept)
                columns[header] = replace(columns[header], concept=concept, absent=options(spec.get("absent", "")))
        return Simulation(typed, columns, self.schema.model_copy(update={"synonyms": synonyms}), rng, full=True)


@cache
def read_trade(file: Path) -> Spec:
    return yaml.load(file.read_text("utf-8"), yaml.CBaseLoader)


def options(text: str) -> list[str]:
    return [option.strip() for option in text.split(" | ") if option.strip()]


def values(spec: Spec) -> dict[str, tuple[str, ...]]:
    """Returns a column's cells, each with the other words for it."""
    if spec["type"] == "text":
        return dict.fromkeys(options(spec["values"]), ())
    parts = (option.partition(": ") for option in options(spec.get("values", "")))
    return {value: tuple(filter(None, others.split(", "))) for value, _, others in parts}


def draw(trade: Spec, rng: Random, whole: bool) -> Drawn:
    """Unless it is to be `whole`, it may lack some columns, and have a date and a time in one."""
    count, drawn, name = rng.randint(32, 70), Drawn(), rng.choice(options(trade["name"]["headers"]))
    cells, types, made = {name: _names(trade, count, rng)}, {}, {"ranges": {}, "either": {}}
    specs = {
        key: spec | {"values": trade["columns"][spec["same_as"]].get("values", "")} if "same_as" in spec else spec
        for key, spec in trade["columns"].items()
    }
    if rng.random() < 0.4:
        specs["distractor"] = rng.choice(list(read_trade(DISTRACTORS)["columns"].values()))
    for key, spec in rng.sample(list(specs.items()), len(specs)):
        free = [header for header in options(spec["headers"]) if not Table((*cells, *drawn.specs)).find(header)]
        if not whole and len(cells) > 3 and rng.random() < 0.2:
            continue
        header = drawn.headers[key] = rng.choice(free or [key])
        drawn.specs[header], column, type = spec, _cells(spec, count, rng), _TYPES.get(spec["type"], spec["type"])
        if spec.get("span") and rng.random() < 0.5:
            words = ("min", "max") if type == "number" else ("open", "close")
            made["ranges"][header] = ends = tuple(f"{word} {header}" for word in words)
            cells |= {end: [cell.split(" - ")[side] for cell in column] for side, end in enumerate(ends)}
            types |= dict.fromkeys(ends, type)
            continue
        if type == "date" and not whole and rng.random() < 0.4:
            column, type = (
                [f"{cell} {rng.randint(8, 21)}:{rng.choice(('00', '30'))}" for cell in column],
                "date and time",
            )
        cells[header], types[header] = column, type
    for key, spec in specs.items():
        if "either" in spec and {key, spec["same_as"]} <= drawn.headers.keys():
            header = drawn.headers[spec["either"]] = spec["either"] + "s" * bool(
                Table(tuple(cells)).find(spec["either"])
            )
            made["either"][header] = (drawn.headers[spec["same_as"]], drawn.headers[key])

    makers = [header for key, header in drawn.headers.items() if key in ("brand", "maker", "make") and header in cells]
    naming = [makers[0], name] if makers and rng.random() < 0.4 else name
    searched = [header for header, type in types.items() if type != "text"]
    given = Schema(
        noun=rng.choice(options(trade["nouns"])[:2]),
        name=naming,
        search=(*searched, *made["ranges"], *made["either"]),
        types=types,
        show=tuple(types),
        **made,
    )
    drawn.table = Table(tuple(cells), tuple(zip(*cells.values(), strict=True)))
    drawn.schema = infer_schema(drawn.table, given)
    return drawn


def _names(trade: Spec, count: int, rng: Random) -> list[str]:
    """A table of codes has most of those that the conversations use."""
    if "values" not in trade["name"]:
        spoken = dict.fromkeys(name.upper() for name in re.findall(r"(?:=>|;) name ([^;\n]+)", trade["conversations"]))
        names = [name for name in spoken if re.search(r"\d", name) and rng.random() < 0.85]
        model = rng.choice(names or ["AB-123"])
        names += [re.sub(r"\d", lambda _: str(rng.randrange(10)), model) for _ in range(count)]
    else:
        names = options(trade["name"]["values"])
        names += [f"{made_up_word(rng).title()} {rng.choice(names).split()[-1]}" for _ in range(count)]
        names[count - 2 : count] = rng.sample(names[:20], 2)
        if rng.random() < 0.5:
            names[count - 6 : count - 2] = rng.sample(options(read_trade(DISTRACTORS)["names"]), 4)
        if rng.random() < 0.35:
            # Real names often say what the thing is.
            kinds = [
                value for spec in trade["columns"].values() if spec["type"] == "category" for value in values(spec)
            ]
            endings = [*options(trade["nouns"]) * 3, *rng.sample(kinds, min(len(kinds), 4))]
            names = [f"{name} {rng.choice(endings).title()}" if rng.random() < 0.5 else name for name in names]
    return rng.sample(names[:count], count)


def _cells(spec: Spec, count: int, rng: Random) -> list[str]:
    type, known = spec["type"], list(values(spec))
    if type in ("category", "text", "list"):
        firsts = rng.sample((known * count)[:count], count)
        more = (rng.sample(known, rng.randint(0, 2) if type == "list" else 0) for _ in firsts)
        return ["; ".join(dict.fromkeys((first, *others))) for first, others in zip(firsts, more, strict=True)]
    if type == "flag":
        return rng.choices(rng.choice(_TRUTHS), k=count)
    if type == "detail":
        return [_detail(spec["kind"], rng) for _ in range(count)]
    if type == "date":
        reach, style = rng.choice((30, 90, 240)), rng.choice(("%Y-%m-%d", "%d %b %Y"))
        return [(TODAY + timedelta(rng.randint(-reach // 4, reach))).strftime(style) for _ in range(count)]
    if type == "time":
        hours = ((6, 11), (15, 23)) if spec.get("span") else ((5, 23),)
        return [
            " - ".join(f"{rng.randint(*each):02}:{rng.randrange(0, 60, 15):02}" for each in hours) for _ in range(count)
        ]
    (least, most, step), form = map(float, spec["range"].split()), rng.choice(options(spec.get("cell", "{}")))

    def number() -> float:
        return round(least + step * rng.randint(0, int((most - least) / step)), 6)

    ends = (sorted(number() for _ in range(1 + bool(spec.get("span")))) for _ in range(count))
    return [" - ".join(form.replace("{}", plain(end)) for end in each) for each in ends]


def _detail(kind: str, rng: Random) -> str:
    word, number = made_up_word(rng), rng.randint(100, 999)
    return {
        "phone": f"555-{number}-{rng.randint(1000, 9999)}",
        "address": f"{number} {word.title()} {rng.choice(('Street', 'Road', 'Avenue', 'Lane'))}",
        "link": f"https://{word}.example/{number}",
        "email": f"{word}@mail.example",
    }.get(kind, f"{word[:2].upper()}{number}")


def _concept(name: str, spec: Spec, known: lexicon.Concept | None) -> lexicon.Concept:
    """Turns a column's phrases into rules of the simulator's grammar."""
    forms = {"flag": ("with",), "category": ("value", "cued"), "list": ("value", "cued")}
    purposes = {key: key for key in ("ask", "question", "units", "min", "max", "less", "more")}
    purposes["without_after"] = "without"
    for form in forms.get(spec["type"], ("amount", "number")):
        purposes |= {f"{form}_before": "before", f"{form}_after": "after", f"{form}_sentence": "says"}
        purposes |= {f"{form}_alone": "after"} if form in ("cued", "number") else {}
    rules = {f"{name}.{purpose}": "\n".join(options(spec[key])) for purpose, key in purposes.items() if spec.get(key)}
    for bound, key in (("under", "less"), ("over", "more")):
        if short := [each for each in options(spec.get(key, "")) if " " not in each]:
            rules[f"{name}.{bound}"] = "\n".join(f"{each} than {{n}}" for each in short)
    called = tuple(options(spec["called"]))
    return lexicon.Concept(name, lexicon.Group(called, called), None, (known.name,) if known else (), rules)
