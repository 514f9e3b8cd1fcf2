"""The commands convert, run and inspect."""

from __future__ import annotations

import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import openvino as ov

from paddle2ov.cli.options import Commands, add_command
from paddle2ov.cli.preparation import add_data, add_model, keywords_of
from paddle2ov.cli.settings import add_settings, settings_of
from paddle2ov.cli.targets import check_target, ir_target
from paddle2ov.conversion.converting import (
    collector_paused,
    configured,
    convert_program,
    lower_program,
    prepared,
    registry_with,
)
from paddle2ov.conversion.inspection import list_tensors, summarize
from paddle2ov.core.errors import DataError, OptionError, Unsupported
from paddle2ov.core.ports import Port, ports_of
from paddle2ov.core.program import Array, describe, describe_array
from paddle2ov.files.saving import save
from paddle2ov.preparation.options import Options
from paddle2ov.readers import read_program
from paddle2ov.running.data import random_arrays, read_arrays, read_runs, write_arrays
from paddle2ov.running.loading import load
from paddle2ov.running.runner import Runner
from paddle2ov.verification.differences import TOLERANCE, difference


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "convert", _convert, "convert inference/ -o ir/model.xml")
    parser.add_argument(
        "-o",
        "--output_model",
        dest="target",
        required=True,
        metavar="OUT.xml",
        help="the IR, or a folder for it; the .bin goes beside it",
    )
    add_data(parser)
    add_model(parser)

    parser = add_command(commands, "run", _run, "run inference/ --data in.npz -o out.npz")
    parser.add_argument(
        "-o", dest="target", type=Path, metavar="OUT.npz", help="save the outputs, by name"
    )
    add_settings(parser)
    add_data(parser)
    add_model(parser, "; or IR, as .xml")

    parser = add_command(commands, "inspect", _inspect, "inspect inference/ --tensors")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--tensors",
        action="store_true",
        help="list the inner tensors, which --input and --output take",
    )
    add_model(parser)


def inputs_of(arguments: argparse.Namespace, ports: list[Port]) -> dict[str, Array]:
    return read_arrays(arguments.data) if arguments.data else random_arrays(ports, arguments.seed)


@collector_paused()
def _convert(arguments: argparse.Namespace) -> int:
    """Convert a Paddle model, and save it as OpenVINO IR."""
    options = Options(**keywords_of(arguments))
    if arguments.data and not options.fp16:
        raise OptionError(
            "convert reads --data only to measure the error from --fp16; fix shapes with --input"
        )
    program = read_program(arguments.model, options.params)
    target = ir_target(arguments.target, program.path.stem)
    check_target(target, ".xml", arguments)
    conversion = convert_program(program, options)
    model = conversion.model
    report = []
    if options.fp16:
        exact = convert_program(
            program, replace(conversion.options, fp16=False), conversion.registry
        )
        report = _compression_errors(model, exact.model, arguments)
    save(model, target)
    print(f"saved {target} and {target.with_suffix('.bin')}")
    for role, ports in (("input ", model.inputs), ("output", model.outputs)):
        for port in ports_of(ports):
            print(f"  {role} {port}")
    for line in report:
        print(line)
    return 0


def _compression_errors(
    half: ov.Model, exact: ov.Model, arguments: argparse.Namespace
) -> list[str]:
    runners = Runner(half), Runner(exact)
    data = inputs_of(arguments, runners[0].inputs)
    try:
        pairs = zip(runners[0].outputs, *(runner(data) for runner in runners), strict=True)
    except DataError as error:
        if arguments.data:
            raise
        return [f"the error from f16 weights needs --data to be measured, as {error}"]
    lines = [
        f"  {port.name}: {difference(got, wanted, TOLERANCE).text}" for port, got, wanted in pairs
    ]
    return [
        f"error from f16 weights, on {'the given' if arguments.data else 'random'} inputs:",
        *lines,
    ]


def _run(arguments: argparse.Namespace) -> int:
    """Run a Paddle model or saved IR."""
    check_target(arguments.target, ".npz", arguments)
    runs = read_runs(arguments.data)
    if arguments.target and len(runs) > 1:
        raise OptionError(f"--data gives {len(runs)} runs, and -o holds the outputs of one")
    runner = load(arguments.model, **settings_of(arguments), **keywords_of(arguments))
    for number, data in enumerate(runs or [random_arrays(runner.inputs, arguments.seed)]):
        results = dict(zip((port.name for port in runner.outputs), runner(data), strict=True))
        if arguments.target:
            write_arrays(arguments.target, results)
        if len(runs) > 1:
            print(f"{arguments.data[number]}:")
        for name, array in results.items():
            first = " ".join(f"{value:.6g}" for value in array.flat[:4]) + " ..." * (array.size > 4)
            print(f"{'  ' * (len(runs) > 1)}{name}: {describe_array(array)} {first}")
    return 0


def _inspect(arguments: argparse.Namespace) -> int:
    """Show a model's format, inputs, outputs and operators, and what is unsupported."""
    options = Options(**keywords_of(arguments))
    program = read_program(arguments.model, options.params)
    options, registry = configured(options, program), registry_with(options.specs)
    lowered = lower_program(program, options, registry)
    if lowered.model is not None and keywords_of(arguments).keys() - {"params", "specs"}:
        lowered = replace(lowered, model=prepared(lowered, options, registry).model)
    summary = summarize(lowered)
    if arguments.tensors:
        summary["tensors"] = list_tensors(program)
    print(json.dumps(summary, indent=2) if arguments.json else _as_text(summary))
    return 0


def _as_text(summary: dict[str, Any]) -> str:
    def typed(tensor: dict[str, Any]) -> str:
        return f"{tensor['name']}: {describe(tensor['dtype'], tensor['shape'])}"

    weights, operators = summary["weights"], summary["operators"]
    width = max(map(len, operators), default=0)
    sections = {
        **{side: list(map(typed, summary[side])) for side in ("inputs", "outputs")},
        "operators": [f"{op:{width}} {count:5}" for op, count in operators.items()],
        "unsupported": [str(Unsupported(**item)) for item in summary["unsupported"]],
    }
    if "tensors" in summary:
        sections["tensors"] = [
            f"{typed(item)} from {item['op']}" + f" in {item['layer']}" * bool(item["layer"])
            for item in summary["tensors"]
        ]
    lines = [
        f"file: {summary['file']}",
        f"format: {summary['format']}",
        f"release: {summary['release'] or 'not recorded'}",
        f"weights: {weights['count']} tensors, {weights['bytes'] / 1e6:.1f} MB",
    ]
    for title, rows in sections.items():
        lines += [f"{title}:{'' if rows else ' none'}", *(f"  {row}" for row in rows)]
    return "\n".join(lines)
