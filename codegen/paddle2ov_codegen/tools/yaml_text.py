"""Print data as YAML in the style of the specs."""

from __future__ import annotations

from typing import Any

import yaml

_WIDTH = 100
_BLOCK_KEYS = ("rules", "let", "macros", "flags", "limits")


class _Block(dict[str, Any]):
    """A mapping that gets a line for each key."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _represent_block(dumper: _Dumper, data: _Block) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, flow_style=False)


def _represent_flow(dumper: _Dumper, data: dict[str, Any]) -> yaml.Node:
    return dumper.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)


_Dumper.add_representer(_Block, _represent_block)
_Dumper.add_representer(dict, _represent_flow)


def _blocks(value: Any, throughout: bool) -> Any:
    if not isinstance(value, dict):
        return value
    return _Block({key: _blocks(item, True) if throughout else item for key, item in value.items()})


def section(key: str, value: Any) -> str:
    """Spell one top-level key: logic a line at a time, declarations an entry a line."""
    laid_out = _Block({key: _blocks(value, key in _BLOCK_KEYS)})
    text: str = yaml.dump(
        laid_out,
        Dumper=_Dumper,
        default_flow_style=False if key == "limits" else None,
        sort_keys=False,
        allow_unicode=True,
        width=_WIDTH,
    )
    return text
