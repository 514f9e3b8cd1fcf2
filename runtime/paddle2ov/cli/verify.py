"""The command verify. It imports its machinery late, to keep the other commands quick."""

from __future__ import annotations

import argparse
import math
import sys
from pathlib import Path

from paddle2ov.cli.data import add_data
from paddle2ov.cli.options import Commands, add_command
from paddle2ov.cli.preparation import add_model, keywords_of
from paddle2ov.cli.settings import add_settings, settings_of
from paddle2ov.cli.streams import say
from paddle2ov.cli.targets import check_target
from paddle2ov.core.errors import OptionError
from paddle2ov.preparation.options import Options
from paddle2ov.readers import read_program
from paddle2ov.running.samples import Samples
from paddle2ov.running.settings import Settings


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "verify", _verify, "verify inference/ --ir ir/model.xml")
    add = parser.add_argument
    add("--ir", type=Path, metavar="FILE.xml", help="judge this saved IR of the model")
    add(
        "--save-answers",
        type=Path,
        metavar="FILE.npz",
        help="store the inputs with Paddle's outputs, for --answers",
    )
    add(
        "--answers",
        type=Path,
        metavar="FILE.npz",
        help="compare with stored answers, which needs no Paddle",
    )
    add(
        "--tolerance",
        type=_share,
        metavar="SHARE",
        help="the error to accept without a closer look, of each output's range (default: 0.0001)",
    )
    add(
        "--max-cost",
        type=_share,
        metavar="SHARE",
        help="fail if a lower precision changes a larger share of an output's answers",
    )
    add(
        "--save-operator",
        type=Path,
        metavar="DIR",
        help="save the operator at fault as a model, with its inputs",
    )
    add_settings(parser)
    add_data(parser)
    add_model(parser, "; with --answers also IR, as .xml")


def _share(text: str) -> float:
    if not 0 <= (share := float(text)) < math.inf:
        raise argparse.ArgumentTypeError(f"expected a share such as 0.01, not {text}")
    return share


def _progress(text: str) -> None:
    print(f"paddle2ov: {text} ...", file=sys.stderr, flush=True)


def _verify(arguments: argparse.Namespace) -> int:
    """Run a model in Paddle and in OpenVINO on the same inputs, and compare."""
    from paddle2ov.verification import checks
    from paddle2ov.verification.culprit import save_alone

    settings = checks.Settings(
        Settings(**settings_of(arguments)), arguments.tolerance, arguments.max_cost, say, _progress
    )
    keywords = keywords_of(arguments)
    if arguments.answers:
        for flag in ("data", "seed", "save_answers", "save_operator"):
            if getattr(arguments, flag):
                raise OptionError(f"--{flag.replace('_', '-')} needs Paddle; drop it or --answers")
        source, flags = (arguments.ir, {}) if arguments.ir else (arguments.model, keywords)
        verdict = checks.against_answers(source, flags, arguments.answers, settings)
        say(str(verdict))
        return int(verdict.finding is not None)
    if arguments.model.suffix == ".xml":
        raise OptionError(
            f"{arguments.model} is IR, which needs something to be compared with: give the Paddle "
            f"model and --ir {arguments.model}, or --answers"
        )
    check_target(arguments.save_answers, ".npz", arguments)
    options = Options(**keywords)
    program = read_program(arguments.model, options.params)
    samples = Samples(arguments.data)
    verdict = checks.against_paddle(
        program, options, arguments.ir, samples or arguments.seed, arguments.save_answers, settings
    )
    say(str(verdict))
    if verdict.finding and verdict.finding.culprit and arguments.save_operator:
        save_alone(verdict.finding.culprit, arguments.save_operator)
        say(f"saved the operator in {arguments.save_operator}, with inputs.npz")
    if not verdict.finding:
        samples.check()
    return int(verdict.finding is not None)
