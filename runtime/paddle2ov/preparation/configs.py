"""What the configs of a model say, for `--preprocess` and for pictures."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from paddle2ov.core.errors import OptionError
from paddle2ov.preparation.config_files import config_in
from paddle2ov.preparation.config_nodes import DAMAGE
from paddle2ov.preparation.config_steps import Recipe, recipe_of
from paddle2ov.preparation.options import Options
from paddle2ov.readers.config_names import CONFIG_NAMES

_LOG = logging.getLogger("paddle2ov")


class ConfigError(OptionError):
    def __init__(self, name: str, cause: object, advice: str = "") -> None:
        self.name, self.cause = name, " ".join(str(cause).split())
        super().__init__(f"{name} cannot be followed ({self.cause}){advice}")


def recipe_in(configs: Mapping[str, bytes]) -> tuple[str, Recipe] | None:
    """Return the first config that lists steps, by its name. Any others must agree with it."""
    recipes = {}
    for name, content in configs.items():
        try:
            if config := config_in(content):
                recipes[name] = recipe_of(config)
        except DAMAGE as error:
            raise ConfigError(name, error) from error
    if not recipes:
        return None
    (name, recipe), *others = recipes.items()
    for other_name, other in others:
        if (other.colours, other.options()) != (recipe.colours, recipe.options()):
            raise ConfigError(name, f"{other_name} says otherwise")
    return name, recipe


def with_config(options: Options, configs: Mapping[str, bytes], graph: Path) -> Options:
    """Fill in the options that the user left out, and log which steps stay with the caller."""
    if not configs:
        raise OptionError(f"--preprocess needs {CONFIG_NAMES} beside {graph}, or --model-config")
    try:
        if not (followed := recipe_in(configs)):
            raise ConfigError(next(iter(configs)), "it lists no steps")
    except ConfigError as error:
        advice = "; mend it, or give --mean, --std and the rest in place of --preprocess"
        path = options.model_config or graph.with_name(error.name)
        raise ConfigError(str(path), error.cause, advice) from error
    name, recipe = followed
    kept = "; ".join([f"decode the image as {recipe.colours}", *map(str, recipe.kept)])
    _LOG.warning("%s leaves these steps with the caller: %s", name, kept)
    found = recipe.options().items()
    return replace(
        options, **{key: value for key, value in found if _is_unset(getattr(options, key))}
    )


def _is_unset(value: Any) -> bool:
    return value is None or value is False
