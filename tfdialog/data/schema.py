"""What a table's columns are for, and the YAML file that says so."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, field_serializer, field_validator, model_validator

from tfdialog.data.errors import Problem
from tfdialog.data.files import File, read_text, writing
from tfdialog.data.types.format import ColumnType, Correction, Format
from tfdialog.language.cell_words import words
from tfdialog.language.headers import header_words

MAX_SCHEMA_BYTES = 1 << 20
_EXAMPLES = {
    "noun": "restaurant",
    "name": "title",
    "search": "[area, food]",
    "ask": "[phone, address]",
    "numbers": "[price]",
    "types": "{genre: list, opened: {type: date, order: day first}, weight: {unit: kg}}",
    "ranges": "{players: [min_players, max_players]}",
    "either": "{team: [home, away]}",
    "hide": "[cost]",
    "show": "[margin]",
    "keep": "{status: active}",
    "synonyms": "{food: [cuisine]}",
    "language": "en",
    "timezone": "Europe/London",
    "actions": "[book]",
}
_NO_CORRECTION = Correction()


class Action(BaseModel):
    """Something that the assistant may hand over to be done to a row.

    Attributes:
        says: Phrases by which a reply claims it, beside those that the lexicon has for its name.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    says: tuple[str, ...] = ()


class Schema(BaseModel):
    """The roles of a table's columns. A key that is None is inferred from the table.

    Attributes:
        noun: What one row is.
        name: The column that names a row. Given a list, it is the column made of them, such as `Brand + Model`.
        name_parts: That list.
        search: The columns that users filter by.
        ask: Further columns that users may ask about.
        numbers: The columns that hold numbers.
        types: The other columns' types, and corrections of any column's format. A type may stand for a `Correction`.
        ranges: Made columns, each with the columns of its lower and upper end.
        either: Made columns, each a list of two like columns' cells, so that a wish is met by either.
        hide: Columns that visitors may not see, whatever `search` and `ask` say.
        show: Columns to show although they look like the owner's own business.
        keep: By column, the values of the only rows that visitors may see.
        synonyms: Other words for a column or a value.
        language: The language of the conversations, as a code such as `en`.
        timezone: Where "today" is reckoned, by its IANA name. By default, where the model is made or exported.
        actions: What a reply may say was done, by name. A list of names stands for actions with no settings.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    noun: str | None = None
    name: str | None = None
    name_parts: tuple[str, ...] | None = None
    search: tuple[str, ...] | None = None
    ask: tuple[str, ...] | None = None
    numbers: tuple[str, ...] | None = None
    types: dict[str, Correction] | None = None
    ranges: dict[str, tuple[str, str]] | None = None
    either: dict[str, tuple[str, str]] | None = None
    hide: tuple[str, ...] | None = None
    show: tuple[str, ...] | None = None
    keep: dict[str, tuple[str, ...]] | None = None
    synonyms: dict[str, tuple[str, ...]] | None = None
    language: str | None = None
    timezone: str | None = None
    actions: dict[str, Action] | None = None

    @property
    def shown(self) -> tuple[str, ...]:
        """The name, the columns to search and to ask about, and the parts of those that are made."""
        names = [name for name in (self.name, *(self.search or ()), *(self.ask or ())) if name]
        hidden = {name.casefold() for name in self.hide or ()}
        names = [name for name in names if hidden.isdisjoint(map(str.casefold, (name, *self.parts_of(name))))]
        return tuple(dict.fromkeys([*names, *(part for name in names for part in self.parts_of(name))]))

    @property
    def prose(self) -> tuple[str, ...]:
        """The columns that text search reads: the name, and any text but phones, addresses on the net and codes."""
        opaque = words("phone") | words("link") | words("code")
        texts = [name for name in self.shown if self.type_of(name) is ColumnType.TEXT]
        return (*filter(None, [self.name]), *(name for name in texts if opaque.isdisjoint(header_words(name))))

    @property
    def telling(self) -> tuple[str, ...]:
        """The searched columns that a reply may give or ask about unasked. None of them repeats another."""
        repeats = {*(self.either or ()), *(end for ends in (self.ranges or {}).values() for end in ends)}
        repeats |= {self.name or "", *self.parts_of(self.name or "")}
        return tuple(name for name in self.search or () if name not in repeats)

    @property
    def price(self) -> str | None:
        """The first of those that is an amount of money. An offer always gives it."""
        prices = (name for name in self.telling if words("money").intersection(header_words(name)))
        return next((name for name in prices if name in (self.numbers or ())), None)

    def parts_of(self, column: str) -> tuple[str, ...]:
        """Returns the columns that a made column is made of, and nothing for any other."""
        if self.name_parts and column == self.name == made_name(self.name_parts):
            return self.name_parts
        return self.pairs.get(column, ())

    @property
    def pairs(self) -> dict[str, tuple[str, str]]:
        """The made columns other than the name."""
        return (self.ranges or {}) | (self.either or {})

    def correction(self, column: str) -> Correction:
        return (self.types or {}).get(column, _NO_CORRECTION)

    def type_of(self, column: str) -> ColumnType | None:
        """Returns the type that the schema gives a column, if any."""
        if column == self.name:
            return ColumnType.NAME
        if column in (self.either or ()):
            return ColumnType.LIST
        if type := self.correction(column).type:
            return ColumnType(type)
        if column in (self.numbers or ()):
            return ColumnType.NUMBER
        return self.type_of(self.ranges[column][0]) if self.ranges and column in self.ranges else None

    @model_validator(mode="before")
    @classmethod
    def _name_of_parts(cls, keys: Any) -> Any:
        parts = keys.get("name") if isinstance(keys, dict) else None
        if isinstance(parts, list | tuple) and parts and all(isinstance(part, str) for part in parts):
            return keys | {"name": made_name(tuple(parts)), "name_parts": parts if len(parts) > 1 else None}
        return keys

    @field_validator("types", mode="before")
    @classmethod
    def _corrections(cls, types: object) -> object:
        def spelled_out(said: object) -> object:
            if isinstance(said, dict):
                return said | {key: _listed(said[key]) for key in ("placeholders", "yes") if key in said}
            return {"type": said} if isinstance(said, str) else said

        return {name: spelled_out(said) for name, said in types.items()} if isinstance(types, dict) else types

    @field_serializer("types")
    def _briefly(self, types: dict[str, Correction] | None) -> dict[str, Any] | None:
        if types is None:
            return None
        said = {name: correction.model_dump(mode="json", exclude_none=True) for name, correction in types.items()}
        return {name: keys["type"] if keys.keys() == {"type"} else keys for name, keys in said.items()}

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, timezone: str | None) -> str | None:
        if timezone is not None and timezone not in available_timezones():
            raise ValueError("it is no IANA name")
        return timezone

    @field_validator("keep", mode="before")
    @classmethod
    def _values(cls, keep: object) -> object:
        return {name: _listed(values or "") for name, values in keep.items()} if isinstance(keep, dict) else keep

    @field_validator("actions", mode="before")
    @classmethod
    def _by_name(cls, actions: object) -> object:
        actions = _listed(actions)
        if isinstance(actions, list | tuple) and all(isinstance(name, str) for name in actions):
            actions = dict.fromkeys(actions)
        return {name: action or {} for name, action in actions.items()} if isinstance(actions, dict) else actions


def made_name(parts: tuple[str, ...]) -> str:
    return " + ".join(parts)


class _TextLoader(yaml.SafeLoader):
    """Keeps `no`, `007` and `12:30` as text. It refuses aliases, by which a small file can stand for a huge one."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def fetch_alias(self) -> None:
        raise yaml.MarkedYAMLError(problem="an alias, which this file cannot have", problem_mark=self.get_mark())


def read_keys(path: File | str) -> dict[str, Any]:
    """Reads a small YAML file that holds a set of keys, with every value as text."""
    file = Path(path) if isinstance(path, str) else path
    text = read_text(file, MAX_SCHEMA_BYTES)
    try:
        keys = yaml.load(text, _TextLoader) or {}
    except (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError) as error:
        mark = getattr(error, "problem_mark", None)
        message = f"not valid YAML ({getattr(error, 'problem', type(error).__name__)}). Mend it, or quote the text."
        raise Problem(str(file), mark and mark.line + 1, message).error() from None
    if not isinstance(keys, dict):
        raise Problem(str(file), 1, "must be a set of keys, each on a line such as 'noun: shop'.").error()
    return keys


def read_schema(path: File | str) -> Schema:
    """Reads a schema from YAML. Where a list is due, a single item may stand without brackets."""
    file = Path(path) if isinstance(path, str) else path
    keys = read_keys(file)
    keys |= {key: _listed(keys[key]) for key in ("search", "ask", "numbers", "hide", "show") if key in keys}
    if isinstance(keys.get("synonyms"), dict):
        keys["synonyms"] = {word: _listed(others or []) for word, others in keys["synonyms"].items()}
    try:
        return Schema.model_validate(keys)
    except ValidationError as error:
        key = str(next(iter(error.errors()[0]["loc"]), ""))
        line = next(
            (number for number, line in enumerate(read_text(file).split("\n"), 1) if line.startswith(key)), None
        )
        if key in _EXAMPLES:
            message = f"{key!r} has the wrong form. Write it like '{key}: {_EXAMPLES[key]}'."
            message += f" The types are {', '.join(ColumnType)}." if key == "types" else ""
        else:
            message = f"the key {key!r} is unknown. Use {', '.join(_EXAMPLES)}."
        raise Problem(str(file), line, message).error() from None


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def format_schema(schema: Schema, formats: Mapping[str, Format] | None = None) -> str:
    """Returns the schema as YAML, without the keys that are absent.

    Args:
        formats: What was decided from the cells. It is shown in comments, since another table is read by its own.
    """
    keys = schema.model_dump(mode="json", exclude_none=True, exclude={"name_parts"})
    if parts := schema.parts_of(schema.name or ""):
        keys["name"] = list(parts)
    has_lists = any(not isinstance(value, str) for value in keys.values())
    text = yaml.safe_dump(
        keys, sort_keys=False, allow_unicode=True, default_flow_style=None if has_lists else False, width=120
    )
    decided = [f"{name}: {'; '.join(format.details())}" for name, format in (formats or {}).items() if format.details()]
    heading = ["Decided from the cells; correct it under 'types'."] if decided else []
    return text + "".join(f"# {''.join(filter(str.isprintable, line))}\n" for line in (*heading, *decided))


def write_schema(schema: Schema, path: Path | str, formats: Mapping[str, Format] | None = None) -> None:
    path = Path(path)
    with writing(path):
        path.write_text(format_schema(schema, formats), encoding="utf-8", newline="\n")
