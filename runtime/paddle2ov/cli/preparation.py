"""The flags that say how to convert, which every command that takes a model has."""

from __future__ import annotations

import argparse
from dataclasses import fields
from pathlib import Path
from typing import Any

from paddle2ov.cli.options import at_least
from paddle2ov.core.errors import OptionError
from paddle2ov.preparation.options import Options
from paddle2ov.preparation.processing import LAYOUTS, TYPES
from paddle2ov.preparation.shapes import split_list

_SWITCHES = {"true": True, "1": True, "false": False, "0": False}


def add_model(parser: argparse.ArgumentParser, also: str = "") -> None:
    model_help = f"the model's folder, archive, graph file, weights file or prefix{also}"
    parser.add_argument("model", type=Path, metavar="MODEL", help=model_help)
    parser.add_argument(
        "--params", type=Path, metavar="FILE", help="the weights, if they are not beside the graph"
    )

    add = parser.add_argument_group("shapes, cuts and names").add_argument
    add(
        "--input",
        action="append",
        default=[],
        metavar="NAME[SHAPE],...",
        help="fix shapes, as in 'x[1,3,48,32..320]', or start at inner tensors",
    )
    add(
        "--output",
        action="append",
        default=[],
        metavar="NAME,...",
        help="end at these outputs or inner tensors",
    )
    add("--without-nms", action="store_true", help="end before non-maximum suppression")
    add(
        "--rename",
        action="append",
        default=[],
        metavar="OLD=NEW,...",
        help="rename inputs or outputs",
    )

    add = parser.add_argument_group("pre- and post-processing").add_argument
    add(
        "--preprocess",
        action="store_true",
        help="take the next five from inference.yml or infer_cfg.yml",
    )
    add("--input-type", choices=TYPES, help="the dtype in which you give the image")
    add("--input-layout", choices=LAYOUTS, help="the layout in which you give the image")
    add("--reverse-channels", action="store_true", help="turn BGR into RGB, or RGB into BGR")
    add("--mean", type=_numbers, metavar="A[,B,C]", help="then subtract this from each channel")
    add("--std", type=_numbers, metavar="A[,B,C]", help="then divide each channel by this")
    add("--image", metavar="NAME", help="the input to process, if several could be the image")
    add(
        "--output-type", choices=TYPES, help="the dtype of the real outputs, or of the integer ones"
    )

    add = parser.add_argument_group("precision").add_argument
    add(
        "--fp16",
        nargs=0,
        const=True,
        default=False,
        help="store weights as f16, but for those that it would damage",
    )
    add(
        "--compress_to_fp16",
        dest="fp16",
        nargs="?",
        const=True,
        type=_switch,
        metavar="True|False",
        help="--fp16, as ovc spells it",
    )
    add(
        "--int8",
        action="store_true",
        help="let a quantized model compute in 8 bits, which can saturate on a CPU without VNNI",
    )


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        action="append",
        default=[],
        metavar="IN.npz|NAME=FILE.npy",
        help="the inputs, by name (default: random); may be repeated",
    )
    parser.add_argument(
        "--seed", type=at_least(0), default=0, help="of the random inputs (default: 0)"
    )


def _numbers(text: str) -> list[float]:
    return [float(item) for item in text.strip("[]").split(",")]


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise argparse.ArgumentTypeError(f"expected True or False, not {text}")
    return _SWITCHES[text.lower()]


def keywords_of(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the flags that were given, as the keywords of `convert`."""
    given = {
        field.name: value for field in fields(Options) if (value := getattr(arguments, field.name))
    }
    return given | ({"rename": _new_names(arguments.rename)} if arguments.rename else {})


def _new_names(entries: list[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for entry in split_list(entries):
        if entry.count("=") != 1:
            raise OptionError(f"--rename takes OLD=NEW, with commas between pairs, not {entry!r}")
        old, new = map(str.strip, entry.split("="))
        if names.setdefault(old, new) != new:
            raise OptionError(f"--rename gives {old} two names, {names[old]} and {new}; drop one")
    return names
