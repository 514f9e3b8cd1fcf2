"""Find the list of steps in the config that a suite writes beside a model."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

from paddle2ov.preparation.config_nodes import node_at, pairs, root_of
from paddle2ov.preparation.config_steps import Config, Step, Suite

_MOST_NODES = 1_000_000  # once aliases are expanded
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
    root = root_of(content, yaml.CSafeLoader)
    _refuse_runaway_aliases(root)
    sections = [
        (suite, key, value)
        for key, value in pairs(root)
        for suite, path in _LISTS_OF_STEPS.items()
        if key.value == path[0]
    ]
    if len(sections) > 1:
        raise ValueError(f"line {sections[1][1].start_mark.line + 1} starts a second list of steps")
    name, architecture = _text(node_at(root, "Global", "model_name")), _text(node_at(root, "arch"))
    suite, steps = Suite.ocr_or_clas, _UNLISTED.get(name, [])
    for suite, _, section in sections:
        _refuse_repeated_keys(section)
        steps = _steps(SafeConstructor().construct_document(section), suite)
    return Config(suite, steps, name, architecture) if steps else None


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
        for key, _ in pairs(node):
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
