"""Take the pre-processing from the inference.yml or infer_cfg.yml beside a model."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from paddle2ov.core.errors import OptionError
from paddle2ov.core.program import Program
from paddle2ov.preparation.config_steps import Recipe, Step, recipe_of
from paddle2ov.preparation.options import Options
from paddle2ov.readers import CONFIG_NAMES

_LOG = logging.getLogger("paddle2ov")
_MOST_NODES = 1_000_000  # once aliases are expanded
_DETECTION, _OTHERS = "Preprocess", "PreProcess"  # the sections that list the steps
_DAMAGE = (ArithmeticError, RecursionError, TypeError, ValueError, yaml.YAMLError)
_ADVICE = "mend it, or give --mean, --std and the rest in place of --preprocess"


def with_config(options: Options, program: Program) -> Options:
    """Fill in the options that the user left out, and log which steps stay with the caller."""
    if not program.configs:
        raise OptionError(f"--preprocess needs {' or '.join(CONFIG_NAMES)} beside {program.path}")
    recipes = {
        name: recipe
        for name, content in program.configs.items()
        if (recipe := _recipe_in(program.path.with_name(name), content))
    }
    if not recipes:
        raise _unusable(program.path.with_name(next(iter(program.configs))), "it lists no steps")
    (name, recipe), *others = recipes.items()
    for other_name, other in others:
        if (other.colours, other.options()) != (recipe.colours, recipe.options()):
            raise _unusable(program.path.with_name(name), f"{other_name} says otherwise")
    kept = "; ".join([f"decode the image as {recipe.colours}", *recipe.kept])
    _LOG.warning("%s leaves these steps with the caller: %s", name, kept)
    found = recipe.options().items()
    return replace(
        options, **{key: value for key, value in found if _is_unset(getattr(options, key))}
    )


def _is_unset(value: Any) -> bool:
    return value is None or value is False


def _unusable(path: Path, cause: str) -> OptionError:
    return OptionError(f"{path} has no pre-processing that can be built in ({cause}); {_ADVICE}")


def _recipe_in(path: Path, content: bytes) -> Recipe | None:
    try:
        config = _parsed(content)
        steps = _steps(config) if isinstance(config, dict) else []
        return recipe_of(steps, has_defaults=_OTHERS in config) if steps else None
    except _DAMAGE as error:
        raise _unusable(path, " ".join(str(error).split())) from error


def _parsed(content: bytes) -> Any:
    loader = yaml.SafeLoader(content)
    root = loader.get_single_node()
    if not isinstance(root, yaml.MappingNode):
        return None
    for count, _ in enumerate(_nodes_under(root)):
        if count > _MOST_NODES:
            raise ValueError(f"its aliases expand to over {_MOST_NODES} values")
    sections = [(key, value) for key, value in root.value if key.value in (_DETECTION, _OTHERS)]
    if len(sections) > 1:
        raise ValueError(f"line {sections[1][0].start_mark.line + 1} starts a second list of steps")
    for _, section in sections:
        _refuse_repeated_keys(section)
    return loader.construct_document(root)


def _nodes_under(root: yaml.Node) -> Iterator[yaml.Node]:
    """An alias is visited at each use, as merge keys and printing would."""
    pending = [root]
    yield root
    for node in pending:
        if isinstance(node, yaml.CollectionNode):
            is_mapping = isinstance(node, yaml.MappingNode)
            inner = [item for pair in node.value for item in pair] if is_mapping else node.value
            pending += inner
            yield from inner


def _refuse_repeated_keys(section: yaml.Node) -> None:
    for node in _nodes_under(section):
        seen = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if key.value in seen:
                raise ValueError(f"line {key.start_mark.line + 1} gives {key.value} a second time")
            seen.add(key.value)


def _steps(config: dict[str, Any]) -> list[Step]:
    if _DETECTION in config:
        return [
            (str(step.get("type", step)), {k: v for k, v in step.items() if k != "type"})
            for step in _mappings(config[_DETECTION], _DETECTION)
        ]
    section = config.get(_OTHERS)
    listed = section.get("transform_ops") if isinstance(section, dict) else None
    steps = [item for step in _mappings(listed, "transform_ops") for item in step.items()]
    for name, settings in steps:
        if not isinstance(settings, dict | None):
            raise ValueError(f"{name} is no step with keys; check its indentation")
    return [(str(name), settings or {}) for name, settings in steps]


def _mappings(listed: Any, name: str) -> list[dict[str, Any]]:
    if not isinstance(listed, list | None) or not all(isinstance(s, dict) for s in listed or ()):
        raise ValueError(f"{name} is not a list of steps with keys")
    return listed or []
