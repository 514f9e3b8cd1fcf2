"""The commands verify, profile and diff. Each imports its own machinery, to keep others quick."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path

from paddle2ov.cli.models import inputs_of
from paddle2ov.cli.options import Commands, add_command, at_least
from paddle2ov.cli.preparation import add_data, add_model, keywords_of
from paddle2ov.cli.targets import check_target
from paddle2ov.preparation.options import Options
from paddle2ov.program import describe_array
from paddle2ov.readers import read_program
from paddle2ov.run_data import SIZES, random_arrays, read_arrays
from paddle2ov.running import Runner, model_from


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "verify", _verify, "verify inference/ --fp16 --data in.npz")
    parser.add_argument(
        "--tolerance",
        type=float,
        metavar="SHARE",
        help="of each output's range (default: 0.002; quantized, 0.02 on average)",
    )
    parser.add_argument(
        "--save-operator",
        type=Path,
        metavar="DIR",
        help="save the first operator that differs as a model, with its inputs",
    )
    add_data(parser)
    add_model(parser)

    parser = add_command(
        commands,
        "profile",
        _profile,
        "profile inference/ --input 'x[1,3,640,640]' --html times.html",
    )
    parser.add_argument(
        "--runs", type=at_least(1), default=20, help="to average over (default: 20)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--html", type=Path, metavar="FILE.html", help="save a chart")
    parser.add_argument(
        "--exec-graph", type=Path, metavar="FILE.xml", help="save the compiled graph"
    )
    add_data(parser)
    add_model(parser, "; or IR, as .xml")

    parser = add_command(commands, "diff", _diff, "diff laptop.xml server.xml", takes_specs=False)
    parser.add_argument("first", type=Path, metavar="A.xml")
    parser.add_argument("second", type=Path, metavar="B.xml")
    parser.add_argument(
        "--values", action="store_true", help="compare the attribute values of execution graphs too"
    )


def _progress(text: str) -> None:
    print(f"paddle2ov: {text} ...", file=sys.stderr, flush=True)


def _verify(arguments: argparse.Namespace) -> int:
    """Run a model in Paddle and in OpenVINO on the same inputs, and compare."""
    from paddle2ov.verification.culprit import save_alone
    from paddle2ov.verification.verifier import Verifier

    options = Options(**keywords_of(arguments))
    program = read_program(arguments.model, options.params)
    _progress("converting")
    verifier = Verifier(program, options, arguments.tolerance)
    for notice in verifier.notices():
        print(f"note: {notice}")
    sizes = SIZES if any(None in port.dims for port in verifier.inputs) else SIZES[:1]
    datasets = (
        [read_arrays(arguments.data)]
        if arguments.data
        else [random_arrays(verifier.inputs, arguments.seed, pair) for pair in sizes]
    )
    for number, data in enumerate(datasets, 1):
        _progress(f"running Paddle and OpenVINO ({number} of {len(datasets)})")
        differences = verifier.compare(data)
        print(", ".join(f"{name}: {describe_array(array)}" for name, array in data.items()))
        for name, found in differences.items():
            print(f"  {'ok' if found.matches else 'MISMATCH'} {name}: {found.text}", flush=True)
        if all(found.matches for found in differences.values()):
            continue
        _progress("comparing every operator")
        culprit = verifier.culprit(data)
        print(culprit or "no single operator differs, so the cause is a fusion or the processing")
        if culprit and arguments.save_operator:
            save_alone(culprit, program, arguments.save_operator)
            print(f"saved it in {arguments.save_operator}, with inputs.npz")
        return 1
    return 0


def _profile(arguments: argparse.Namespace) -> int:
    """Show where the time goes, by Paddle operator and layer."""
    from paddle2ov.profiling import reports, times

    check_target(arguments.html, ".html", arguments)
    check_target(arguments.exec_graph, ".xml", arguments)
    model = model_from(arguments.model, **keywords_of(arguments))
    runner = Runner(model, counters=True)
    profile = times.summarize(
        times.measure(model, runner, inputs_of(arguments, runner.inputs), arguments.runs)
    )
    if arguments.html:
        reports.write_chart(profile, arguments.model.name, arguments.html)
    if arguments.exec_graph:
        reports.write_execution_graph(runner, arguments.exec_graph)
    print(json.dumps(profile, indent=2) if arguments.json else reports.as_text(profile))
    return 0


def _diff(arguments: argparse.Namespace) -> int:
    """Name the first difference between two IRs, or two execution graphs."""
    from paddle2ov.profiling.graph_diff import first_difference

    found = first_difference(arguments.first, arguments.second, arguments.values)
    print(found or "no difference")
    return 1 if found else 0
