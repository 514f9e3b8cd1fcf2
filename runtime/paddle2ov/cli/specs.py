"""`paddle2ov spec`. Each command imports the compiler itself, so that converting never does."""

from __future__ import annotations

import argparse
from pathlib import Path

from paddle2ov.cli.options import Commands, add_command


def add_commands(commands: Commands) -> None:
    summary = "Write, check and audit operator specs."
    group = commands.add_parser("spec", help=summary, description=summary)
    commands = group.add_subparsers(required=True, metavar="COMMAND")

    parser = add_command(commands, "check", _check, "spec check my_specs/gap.yaml --test")
    parser.add_argument(
        "paths",
        type=Path,
        nargs="*",
        metavar="PATH",
        help="files or folders (default: the built-in specs)",
    )
    parser.add_argument(
        "--test", action="store_true", help="also compare with the installed Paddle"
    )
    parser.add_argument("--cases", type=int, metavar="N", help="cases to sample for each spec")


def _check(arguments: argparse.Namespace) -> int:
    """Report every fault in some specs."""
    from paddle2ov_codegen.tools.check import check

    return 0 if check(arguments.paths, arguments.specs, arguments.test, arguments.cases) else 1
