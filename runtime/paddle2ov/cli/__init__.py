"""The `paddle2ov` command."""

from __future__ import annotations

import argparse
import logging
import os
import sys
from importlib import metadata

from paddle2ov.cli import analysis, models, specs
from paddle2ov.errors import Error

_ERROR_STATUS, _INTERRUPTED_STATUS = 2, 130


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="paddle2ov",
        description="Convert exported PaddlePaddle models to OpenVINO IR, and run them on CPU.",
    )
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {metadata.version('paddle2ov')}"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    models.add_commands(commands)
    analysis.add_commands(commands)
    specs.add_commands(commands)
    if "_ARGCOMPLETE" in os.environ:  # the shell asks for completions
        import argcomplete

        argcomplete.autocomplete(parser)
    arguments = parser.parse_args(argv)
    logging.basicConfig(format="paddle2ov: %(message)s")
    try:
        status: int = arguments.command(arguments)
    except Error as error:
        print(f"paddle2ov: {error}", file=sys.stderr)
        return _ERROR_STATUS
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS
    return status
