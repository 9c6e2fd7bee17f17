"""What a table's columns are for, and the YAML file that says so."""

from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, field_validator

from tfdialog.data.errors import Problem
from tfdialog.data.files import File, read_text, writing

MAX_SCHEMA_BYTES = 1 << 20
_EXAMPLES = {
    "noun": "restaurant",
    "name": "title",
    "search": "[area, food]",
    "ask": "[phone, address]",
    "numbers": "[price]",
    "synonyms": "{food: [cuisine]}",
    "language": "en",
    "actions": "[book]",
}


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
        name: The column that names a row.
        search: The columns that users filter by.
        ask: Further columns that users may ask about.
        numbers: The columns that hold numbers.
        synonyms: Other words for a column or a value.
        language: The language of the conversations, as a code such as `en`.
        actions: What a reply may say was done, by name. A list of names stands for actions with no settings.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    noun: str | None = None
    name: str | None = None
    search: tuple[str, ...] | None = None
    ask: tuple[str, ...] | None = None
    numbers: tuple[str, ...] | None = None
    synonyms: dict[str, tuple[str, ...]] | None = None
    language: str | None = None
    actions: dict[str, Action] | None = None

    @field_validator("actions", mode="before")
    @classmethod
    def _by_name(cls, actions: object) -> object:
        actions = _listed(actions)
        if isinstance(actions, list | tuple) and all(isinstance(name, str) for name in actions):
            actions = dict.fromkeys(actions)
        return {name: action or {} for name, action in actions.items()} if isinstance(actions, dict) else actions


class _TextLoader(yaml.SafeLoader):
    """Keeps `no`, `007` and `12:30` as text. It refuses aliases, by which a small file can stand for a huge one."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }

    def fetch_alias(self) -> None:
        raise yaml.MarkedYAMLError(problem="an alias, which a schema cannot have", problem_mark=self.get_mark())


def read_schema(path: File | str) -> Schema:
    """Reads a schema from YAML. Where a list is due, a single item may stand without brackets."""
    file = Path(path) if isinstance(path, str) else path
    text = read_text(file, MAX_SCHEMA_BYTES)
    try:
        keys = yaml.load(text, _TextLoader) or {}
    except (yaml.YAMLError, RecursionError, ValueError, LookupError, AttributeError) as error:
        mark = getattr(error, "problem_mark", None)
        message = f"not valid YAML ({getattr(error, 'problem', type(error).__name__)}). Mend it, or quote the text."
        raise Problem(str(file), mark and mark.line + 1, message).error() from None
    if not isinstance(keys, dict):
        raise Problem(str(file), 1, "a schema is a set of keys, such as 'search: [area, food]'.").error()
    keys |= {key: _listed(keys[key]) for key in ("search", "ask", "numbers") if key in keys}
    if isinstance(keys.get("synonyms"), dict):
        keys["synonyms"] = {word: _listed(others or []) for word, others in keys["synonyms"].items()}
    try:
        return Schema.model_validate(keys)
    except ValidationError as error:
        key = str(next(iter(error.errors()[0]["loc"]), ""))
        line = next((number for number, line in enumerate(text.split("\n"), 1) if line.startswith(key)), None)
        if key in _EXAMPLES:
            message = f"{key!r} has the wrong form. Write it like '{key}: {_EXAMPLES[key]}'."
        else:
            message = f"the key {key!r} is unknown. Use {', '.join(_EXAMPLES)}."
        raise Problem(str(file), line, message).error() from None


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def format_schema(schema: Schema) -> str:
    """Returns the schema as YAML, without the keys that are absent."""
    keys = schema.model_dump(mode="json", exclude_none=True)
    has_lists = bool(keys.keys() - {"noun", "name"})
    return yaml.safe_dump(
        keys, sort_keys=False, allow_unicode=True, default_flow_style=None if has_lists else False, width=120
    )


def write_schema(schema: Schema, path: Path | str) -> None:
    path = Path(path)
    with writing(path):
        path.write_text(format_schema(schema), encoding="utf-8", newline="\n")
