"""The commands that take a model: convert, run and inspect."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import Any

from paddle2ov.cli.options import Commands, add_command
from paddle2ov.conversion import convert, registry_with
from paddle2ov.dtypes import BY_NUMPY
from paddle2ov.errors import Error, Unsupported
from paddle2ov.inspection import summarize
from paddle2ov.lowering import lower
from paddle2ov.ports import ports_of
from paddle2ov.program import describe
from paddle2ov.readers import read_program
from paddle2ov.run_data import random_arrays, read_arrays, write_arrays
from paddle2ov.running import PRECISIONS, load
from paddle2ov.saving import save

_INT8_HELP = "let a quantized model compute in 8 bits, which can saturate on a CPU without VNNI"
_MODEL_HELP = "the model's folder, its .json or .pdmodel file, or their prefix"


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "convert", _convert, "convert inference/ -o ir/model.xml")
    parser.add_argument("model", type=Path, metavar="MODEL", help=_MODEL_HELP)
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="OUT.xml",
        help="the .bin goes beside it",
    )
    parser.add_argument(
        "--compress-to-fp16",
        action="store_true",
        help="save f32 weights as f16, which halves the file and changes the results",
    )
    parser.add_argument("--int8", action="store_true", help=_INT8_HELP)

    parser = add_command(commands, "run", _run, "run inference/ --data in.npz -o out.npz")
    parser.add_argument("model", type=Path, metavar="MODEL", help=f"{_MODEL_HELP}; or IR, as .xml")
    parser.add_argument(
        "--data", type=Path, metavar="IN.npz", help="the inputs, by name (default: random)"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the random inputs (default: 0)")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT.npz", help="save the outputs, by name"
    )
    parser.add_argument(
        "--precision",
        choices=PRECISIONS,
        default="f32",
        help="to compute in, where the CPU can (default: f32)",
    )
    parser.add_argument("--int8", action="store_true", help=_INT8_HELP)

    parser = add_command(commands, "inspect", _inspect, "inspect inference/ --json")
    parser.add_argument("model", type=Path, metavar="MODEL", help=_MODEL_HELP)
    parser.add_argument("--json", action="store_true", help="print JSON")


def _convert(arguments: argparse.Namespace) -> int:
    """Convert a Paddle model, and save it as OpenVINO IR."""
    model = convert(arguments.model, specs=arguments.specs, int8=arguments.int8)
    save(model, arguments.output, compress_to_fp16=arguments.compress_to_fp16)
    print(f"saved {arguments.output} and {arguments.output.with_suffix('.bin')}")
    for role, ports in (("input ", model.inputs), ("output", model.outputs)):
        for port in ports_of(ports):
            print(f"  {role} {port}")
    return 0


def _run(arguments: argparse.Namespace) -> int:
    """Run a Paddle model or saved IR on the CPU."""
    output, data = arguments.output, arguments.data
    if output and output.suffix != ".npz":
        raise Error(f"cannot write {output}: the name of the outputs' file ends in .npz")
    if output and data and output.exists() and data.exists() and output.samefile(data):
        raise Error(f"cannot write {output}: it is the file of inputs")
    runner = load(
        arguments.model, precision=arguments.precision, specs=arguments.specs, int8=arguments.int8
    )
    inputs = read_arrays(data) if data else random_arrays(runner.inputs, abs(arguments.seed))
    results = dict(zip((port.name for port in runner.outputs), runner(inputs), strict=True))
    if output:
        write_arrays(output, results)
    for name, array in results.items():
        first = " ".join(f"{value:.6g}" for value in array.flat[:4]) + " ..." * (array.size > 4)
        print(f"{name}: {describe(BY_NUMPY[array.dtype], array.shape)} {first}")
    return 0


def _inspect(arguments: argparse.Namespace) -> int:
    """Show a model's format, inputs, outputs and operators, and what is unsupported."""
    summary = summarize(lower(read_program(arguments.model), registry_with(arguments.specs)))
    print(json.dumps(summary, indent=2) if arguments.json else _as_text(summary))
    return 0


def _as_text(summary: dict[str, Any]) -> str:
    weights, operators = summary["weights"], summary["operators"]
    width = max(map(len, operators), default=0)
    sections = {
        **{
            side: [
                f"{port['name']}: {describe(port['dtype'], port['shape'])}"
                for port in summary[side]
            ]
            for side in ("inputs", "outputs")
        },
        "operators": [f"{op:{width}} {count:5}" for op, count in operators.items()],
        "unsupported": [str(Unsupported(**item)) for item in summary["unsupported"]],
    }
    lines = [
        f"file: {summary['file']}",
        f"format: {summary['format']}",
        f"release: {summary['release'] or 'not recorded'}",
        f"weights: {weights['count']} tensors, {weights['bytes'] / 1e6:.1f} MB",
    ]
    for title, rows in sections.items():
        lines += [f"{title}:{'' if rows else ' none'}", *(f"  {row}" for row in rows)]
    return "\n".join(lines)
