"""Parse the YAML that a suite writes beside a model. A fault in it is one of `DAMAGE`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

from paddle2ov.preparation.config_steps import Config, Step, Suite

DAMAGE = (ArithmeticError, RecursionError, TypeError, ValueError, yaml.YAMLError)
_MOST_NODES = 1_000_000  # once aliases are expanded
_MOST_LEVELS = 1000
_MAY_NEST = re.compile(rb"[\[{]|[-?:][ \t\0]+(?=[-?:])")
_LISTS_OF_STEPS = {
    Suite.detection: ("Preprocess",),
    Suite.ocr_or_clas: ("PreProcess", "transform_ops"),
    Suite.segmentation: ("Deploy", "transforms"),
}
# PaddleX has these steps in its code.
_UNLISTED: dict[str, list[Step]] = {
    "UVDoc": [("DecodeImage", {"img_mode": "BGR"}), ("NormalizeImage", {"norm_type": "none"})]
}


def config_in(content: bytes) -> Config | None:
    """Return nothing if it lists no steps."""
    root = _root(content)
    _refuse_runaway_aliases(root)
    sections = [
        (suite, key, value)
        for key, value in _pairs(root)
        for suite, path in _LISTS_OF_STEPS.items()
        if key.value == path[0]
    ]
    if len(sections) > 1:
        raise ValueError(f"line {sections[1][1].start_mark.line + 1} starts a second list of steps")
    name, architecture = _text(_at(root, "Global", "model_name")), _text(_at(root, "arch"))
    suite, steps = Suite.ocr_or_clas, _UNLISTED.get(name, [])
    for suite, _, section in sections:
        _refuse_repeated_keys(section)
        steps = _steps(SafeConstructor().construct_document(section), suite)
    return Config(suite, steps, name, architecture) if steps else None


def classes_in(content: bytes) -> dict[str, list[str]]:
    """Return the labels and the alphabet as they are spelled, even `no`, `007` or `~`."""
    root = _root(content)
    last = _at(root, "PostProcess")
    owners = [root, last, *(step for _, step in _pairs(last))]
    return {
        kind: [item.value for item in listed.value]
        for kind, key in (("labels", "label_list"), ("alphabet", "character_dict"))
        for owner in owners
        if isinstance(listed := _at(owner, key), yaml.SequenceNode)
        and all(isinstance(item, yaml.ScalarNode) for item in listed.value)
    }


def _root(content: bytes) -> yaml.Node | None:
    """libyaml reads an alphabet fifteen times as fast as Python, but nesting can crash it."""
    if len(_MAY_NEST.findall(content)) > _MOST_LEVELS:
        levels = 0
        for event in yaml.parse(content, yaml.CSafeLoader):
            levels += isinstance(event, yaml.CollectionStartEvent)
            levels -= isinstance(event, yaml.CollectionEndEvent)
            if levels > _MOST_LEVELS:
                raise ValueError(f"it nests over {_MOST_LEVELS} levels")
    root: yaml.Node | None = yaml.compose(content, yaml.CSafeLoader)
    return root


def _pairs(node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
    return node.value if isinstance(node, yaml.MappingNode) else []


def _at(node: yaml.Node | None, *keys: str) -> yaml.Node | None:
    for wanted in keys:
        node = next((value for key, value in _pairs(node) if key.value == wanted), None)
    return node


def _text(node: yaml.Node | None) -> str:
    return node.value if isinstance(node, yaml.ScalarNode) else ""


def _nodes_under(root: yaml.Node | None) -> Iterator[yaml.Node | None]:
    """An alias is visited at each use, as merge keys and printing would."""
    pending = [root]
    yield root
    for node in pending:
        if isinstance(node, yaml.CollectionNode):
            is_mapping = isinstance(node, yaml.MappingNode)
            inner = [item for pair in node.value for item in pair] if is_mapping else node.value
            pending += inner
            yield from inner


def _refuse_runaway_aliases(root: yaml.Node | None) -> None:
    for count, _ in enumerate(_nodes_under(root)):
        if count > _MOST_NODES:
            raise ValueError(f"its aliases expand to over {_MOST_NODES} values")


def _refuse_repeated_keys(section: yaml.Node) -> None:
    for node in _nodes_under(section):
        seen = set()
        for key, _ in _pairs(node):
            if key.value in seen:
                raise ValueError(f"line {key.start_mark.line + 1} gives {key.value} a second time")
            seen.add(key.value)


def _steps(listed: Any, suite: Suite) -> list[Step]:
    path = _LISTS_OF_STEPS[suite]
    for key in path[1:]:
        listed = listed.get(key) if isinstance(listed, dict) else None
    if not isinstance(listed, list | None) or not all(isinstance(s, dict) for s in listed or ()):
        raise ValueError(f"{path[-1]} is not a list of steps with keys")
    if suite is not Suite.ocr_or_clas:
        return [
            (str(step.get("type", step)), {k: v for k, v in step.items() if k != "type"})
            for step in listed or ()
        ]
    steps = [item for step in listed or () for item in step.items()]
    for name, settings in steps:
        if not isinstance(settings, dict | None):
            raise ValueError(f"{name} is no step with keys; check its indentation")
    return [(str(name), settings or {}) for name, settings in steps]
