"""Parse a config's YAML as far as its nodes, and find the labels. A fault is one of `DAMAGE`."""

from __future__ import annotations

import yaml

DAMAGE = (ArithmeticError, RecursionError, TypeError, ValueError, yaml.YAMLError)
_MOST_LEVELS = 1000


def root_of(content: bytes, loader: type[yaml.CBaseLoader | yaml.CSafeLoader]) -> yaml.Node | None:
    """libyaml reads an alphabet many times as fast as Python does, but nesting can crash it."""
    if content.count(b"[") + content.count(b"{") > _MOST_LEVELS or _has_long_line(content):
        levels = 0
        for event in yaml.parse(content, loader):
            levels += isinstance(event, yaml.CollectionStartEvent)
            levels -= isinstance(event, yaml.CollectionEndEvent)
            if levels > _MOST_LEVELS:
                raise ValueError(f"it nests over {_MOST_LEVELS} levels")
    root: yaml.Node | None = yaml.compose(content, loader)
    return root


def _has_long_line(content: bytes) -> bool:
    """Without brackets, each level or two starts further to the right."""
    return max(map(len, content.splitlines()), default=0) > _MOST_LEVELS


def pairs(node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
    return node.value if isinstance(node, yaml.MappingNode) else []


def node_at(node: yaml.Node | None, *keys: str) -> yaml.Node | None:
    for wanted in keys:
        node = next((value for key, value in pairs(node) if key.value == wanted), None)
    return node


def classes_in(content: bytes) -> dict[str, list[str]]:
    """Return the labels and the alphabet as they are spelled, even `no`, `007` or `~`."""
    root = root_of(content, yaml.CBaseLoader)
    last = node_at(root, "PostProcess")
    owners = [root, last, *(step for _, step in pairs(last))]
    return {
        kind: [item.value for item in listed.value]
        for kind, key in (("labels", "label_list"), ("alphabet", "character_dict"))
        for owner in owners
        if isinstance(listed := node_at(owner, key), yaml.SequenceNode)
        and all(isinstance(item, yaml.ScalarNode) for item in listed.value)
    }
