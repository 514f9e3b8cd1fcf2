"""What several commands have in common."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from paddle2ov.core.errors import OptionError

Commands: TypeAlias = Any  # argparse keeps the class of what add_subparsers returns private


class _Once(argparse.Action):
    """Store a flag's value, and refuse a second one, of which argparse would keep the last."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: Any,
        option_string: str | None = None,
    ) -> None:
        value = self.const if self.nargs == 0 else values
        given = vars(namespace).setdefault("flags_given", {})
        if self.dest in given and getattr(namespace, self.dest) != value:
            flags = " and ".join(dict.fromkeys([given[self.dest], str(option_string)]))
            raise OptionError(f"{flags}: two values are given, and only one can hold; drop one")
        given[self.dest] = option_string
        setattr(namespace, self.dest, value)


def at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} up, not {text}")
        return int(text)

    return whole_number


def add_command(
    commands: Commands,
    name: str,
    command: Callable[[argparse.Namespace], int],
    example: str,
    takes_specs: bool = True,
) -> argparse.ArgumentParser:
    """Add a command that its function's docstring describes."""
    parser: argparse.ArgumentParser = commands.add_parser(
        name,
        allow_abbrev=False,
        help=command.__doc__,
        description=command.__doc__,
        epilog=f"example: paddle2ov {example}",
    )
    parser.register("action", None, _Once)
    parser.set_defaults(command=command)
    if not takes_specs:
        return parser
    parser.add_argument(
        "--specs",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="a folder of your own operator specs; may be repeated",
    )
    return parser
