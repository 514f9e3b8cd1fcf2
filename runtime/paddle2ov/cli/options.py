"""What several commands have in common."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

Commands: TypeAlias = Any  # argparse keeps the class of what add_subparsers returns private


def add_command(
    commands: Commands, name: str, command: Callable[[argparse.Namespace], int], example: str
) -> argparse.ArgumentParser:
    """Add a command that its function's docstring describes."""
    parser: argparse.ArgumentParser = commands.add_parser(
        name,
        allow_abbrev=False,
        help=command.__doc__,
        description=command.__doc__,
        epilog=f"example: paddle2ov {example}",
    )
    parser.set_defaults(command=command)
    parser.add_argument(
        "--specs",
        type=Path,
        action="append",
        default=[],
        metavar="DIR",
        help="a folder of your own operator specs; may be repeated",
    )
    return parser
