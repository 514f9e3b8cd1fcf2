"""The flags that say how to compile, which every command that runs a model has."""

from __future__ import annotations

import argparse
from dataclasses import fields
from typing import Any

from paddle2ov.cli.options import at_least
from paddle2ov.core.errors import OptionError
from paddle2ov.running.settings import PRECISIONS, Settings


def add_settings(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("compiling").add_argument
    add("--precision", choices=PRECISIONS, help="to compute in, where the CPU can (default: f32)")
    add("--threads", type=at_least(1), metavar="N", help="of the CPU (default: one for each core)")
    add("--device", metavar="NAME", help="CPU (default), or the untested GPU, NPU or AUTO")
    add(
        "--config",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a property of OpenVINO's, such as NUM_STREAMS=2; may be repeated",
    )


def settings_of(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the flags that were given, as the keywords of `load`."""
    flags = vars(arguments) | {"config": _properties(arguments.config)}
    return {field.name: flags[field.name] for field in fields(Settings) if flags.get(field.name)}


def _properties(entries: list[str]) -> dict[str, str]:
    properties: dict[str, str] = {}
    for entry in entries:
        name, _, value = map(str.strip, entry.partition("="))
        if not name or not value:
            raise OptionError(f"--config takes KEY=VALUE, not {entry!r}")
        if properties.setdefault(name, value) != value:
            raise OptionError(f"--config gives {name} two values; drop one")
    return properties
