"""Recipes: everything that decides a training run, apart from its data."""

from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from tfdialog.data.errors import InputError
from tfdialog.settings import FinderSettings, IRNetSettings, SBCNSettings

# A wheel has pipelines/ inside the package, and a checkout has it beside.
_PACKAGE = Path(__file__).parents[1]
_INCLUDED = (_PACKAGE if (_PACKAGE / "pipelines").is_dir() else _PACKAGE.parent) / "pipelines"


class Recipe(BaseModel):
    """How to train. A key that is None is chosen from the data.

    Attributes:
        model: Finder for a table alone, unless `sbcn` is set; SBCN if the dialogues have states; else IR-Net.
        epochs: As many as make about the model's usual number of turns. With 0, Finder is left as it ships.
        learning_rate: Unless it is set, Finder's is lower.
        decay: Whether the learning rate warms up and then falls to zero along a cosine.
        simulated: How many dialogues to simulate from the table, for Finder and SBCN.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    model: Literal["finder", "sbcn", "irnet"] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    epochs: NonNegativeInt | None = None
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 3e-3
    decay: bool = True
    precision: Literal["float32", "mixed_bfloat16", "mixed_float16"] = "float32"
    simulated: Annotated[int, Field(ge=0)] | None = None
    sbcn: SBCNSettings = SBCNSettings()
    irnet: IRNetSettings = IRNetSettings()
    finder: FinderSettings = FinderSettings()

    def changed(self, **changes: Any) -> "Recipe":
        """Returns a copy with those of `changes` that are not None."""
        return _validated(
            self.model_dump(exclude_unset=True) | {key: value for key, value in changes.items() if value is not None},
            "options",
        )

    def to_yaml(self) -> str:
        return yaml.safe_dump(self.model_dump(), sort_keys=False, allow_unicode=True)


def read_recipe(source: str | Path) -> Recipe:
    """Reads a YAML file, or one of the recipes that come with tfdialog by its name, such as `sbcn-paper`."""
    included = {file.stem: file for file in _INCLUDED.glob("*.yaml")}
    file = Path(source) if Path(source).is_file() else included.get(str(source))
    if file is None:
        raise InputError(f"{source}: no such recipe. Give a YAML file, or one of: {', '.join(sorted(included))}.")
    try:
        return _validated(yaml.safe_load(file.read_bytes()) or {}, str(source))
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"{source} cannot be read as YAML: {' '.join(str(error).split())}") from None


def _validated(content: Any, source: str) -> Recipe:
    try:
        return Recipe.model_validate(content)
    except ValidationError as error:
        faults = "; ".join(
            f"{'.'.join(map(str, fault['loc'])) or 'the recipe'}: {fault['msg']}" for fault in error.errors()
        )
        raise InputError(f"{source}: {faults}. docs/training.md lists the keys and their values.") from None
