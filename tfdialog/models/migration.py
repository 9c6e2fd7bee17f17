"""The version of the saved format, and the steps that bring an older model's parts up to it."""

from typing import Any

from tfdialog.data.dialogue import USUAL_ACTS
from tfdialog.data.errors import InputError
from tfdialog.data.policy import Sentence
from tfdialog.data.types.format import ColumnType
from tfdialog.language.languages import ENGLISH, UNDETERMINED

FORMAT_VERSION = 2

Parts = dict[str, Any]


def require_known(version: int, what: str) -> None:
    if version > FORMAT_VERSION:
        raise InputError(
            f"{what} has format version {version}, and this tfdialog reads up to {FORMAT_VERSION}. Upgrade tfdialog."
        )


def migrated(parts: Parts, version: int) -> Parts:
    require_known(version, "The model")
    for step in _STEPS[version - 1 :]:
        parts = step(parts)
    return parts


def _to_format_2(parts: Parts) -> Parts:
    """Format 1 had no language, types or wording. Its columns stay as its weights knew them: numbers or plain text."""
    schema, vocabulary = parts["schema"], parts["vocabulary"]
    listed = (schema["name"], *schema["search"], *schema["ask"])
    plain = [column for column in vocabulary["columns"] if column not in (schema["name"], *schema["numbers"])]
    schema = schema | {
        "ask": [*schema["ask"], *(column for column in vocabulary["columns"] if column not in listed)],
        "types": dict.fromkeys(plain, ColumnType.CATEGORY.value),
        "language": ENGLISH if {"the", "is"} & set(vocabulary["spelling"]["words"]) else UNDETERMINED,
        "actions": {},
    }
    vocabulary = vocabulary | {"formats": {}}
    if "slots" in vocabulary:
        # Whether SBCN's decoder learned real or simulated replies is not known, so each is left to the check.
        vocabulary |= {"acts": list(USUAL_ACTS), "plans": [each.name for each in Sentence], "phrases": None}
    return parts | {"schema": schema, "vocabulary": vocabulary, "wording": {}}


_STEPS = (_to_format_2,)
