"""`paddle2ov paddleocr` and `paddle2ov paddlex`."""

from __future__ import annotations

import argparse
from functools import partial

from paddle2ov.cli.options import Commands
from paddle2ov.pipelines.commands import PROGRAMS, run


def add_commands(commands: Commands) -> None:
    for program in PROGRAMS:
        parser = commands.add_parser(
            program,
            help=f"run the command `{program}` with the openvino engine",
            add_help=False,
            prefix_chars="\0",  # every flag is the program's own
        )
        parser.add_argument("arguments", nargs="*")
        parser.set_defaults(command=partial(_run, program))


def _run(program: str, arguments: argparse.Namespace) -> int:
    return run(program, arguments.arguments)
