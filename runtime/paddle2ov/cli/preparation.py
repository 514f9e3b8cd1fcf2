"""The flags that say how to convert, which every command that takes a model has."""

from __future__ import annotations

import argparse
import ast
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from paddle2ov.core.errors import OptionError
from paddle2ov.preparation.options import Options
from paddle2ov.preparation.processing import LAYOUTS, TYPES, type_name
from paddle2ov.preparation.shapes import split_list
from paddle2ov.readers.config_names import CONFIG_NAMES
from paddle2ov.running.data import read_arrays

_SWITCHES = {"true": True, "1": True, "false": False, "0": False}


def add_model(parser: argparse.ArgumentParser, also: str = "") -> None:
    model_help = f"the model's folder, archive, graph file, weights file or prefix{also}"
    parser.add_argument("model", type=Path, metavar="MODEL", help=model_help)
    add_conversion(parser)


def add_conversion(parser: argparse.ArgumentParser, output_flag: str = "--output") -> None:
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
        "--fix",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="fix an input to numbers or a .npy file, as in scale_factor=1,1; may be repeated",
    )
    add(
        output_flag,
        dest="output",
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
        help="take the next five from the model's config",
    )
    add(
        "--model-config",
        type=Path,
        metavar="FILE.yml",
        help=f"the config, if it is not beside the graph as {CONFIG_NAMES}",
    )
    add("--input-type", type=type_name, choices=TYPES, help="the dtype in which you give the image")
    add(
        "--input-layout",
        type=str.upper,
        choices=LAYOUTS,
        help="the layout in which you give the image",
    )
    add("--reverse-channels", action="store_true", help="turn BGR into RGB, or RGB into BGR")
    add("--mean", type=_numbers, metavar="A[,B,C]", help="then subtract this from each channel")
    add("--std", type=_numbers, metavar="A[,B,C]", help="then divide each channel by this")
    add("--image", metavar="NAME", help="the input to process, if several could be the image")
    add(
        "--output-type",
        type=type_name,
        choices=TYPES,
        help="the dtype of the real outputs, or of the integer ones",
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

    add = parser.add_argument_group("rewrites for speed").add_argument
    add(
        "--tune",
        action="store_true",
        help="use fast convolutions, for f32 on a CPU, as `run` does unasked",
    )
    add("--no-rewrites", action="store_true", help="emit only what each operator's spec says")
    add(
        "--no-rewrite",
        dest="rewrites",
        action="append",
        default=[],
        metavar="NAME,...",
        help="leave out these, of those that `inspect` lists",
    )


def _numbers(text: str) -> list[float]:
    return [float(item) for item in text.strip("[]").split(",")]


def _switch(text: str) -> bool:
    if text.lower() not in _SWITCHES:
        raise argparse.ArgumentTypeError(f"expected True or False, not {text}")
    return _SWITCHES[text.lower()]


def keywords_of(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the flags that were given, as the keywords of `convert`."""
    flags = vars(arguments)
    given = {field.name: value for field in fields(Options) if (value := flags.get(field.name))}
    if arguments.no_rewrites:
        given["rewrites"] = False
    parsers = {"rename": _new_names, "fix": _values}
    return {key: parsers[key](value) if key in parsers else value for key, value in given.items()}


def _values(entries: list[str]) -> dict[str, Any]:
    values = {}
    for entry in dict.fromkeys(entries):
        name, _, text = map(str.strip, entry.partition("="))
        if name in values:
            raise OptionError(f"--fix gives {name} two values; drop one")
        if text.lower().endswith(".npy"):
            values[name] = read_arrays([f"{name}={text}"])[name]
            continue
        try:
            listed = ast.literal_eval(f"[{text.title()}]")
            values[name] = np.array(listed if len(listed) != 1 else listed[0])
        except (MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
            listed = []
        if not listed or values[name].dtype.kind not in "biuf":
            raise OptionError(
                f"--fix takes NAME=1,2, NAME=[[1,2],[3,4]] or NAME=FILE.npy, not {entry!r}"
            )
    return values


def _new_names(entries: list[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for entry in split_list(entries):
        if entry.count("=") != 1:
            raise OptionError(f"--rename takes OLD=NEW, with commas between pairs, not {entry!r}")
        old, new = map(str.strip, entry.split("="))
        if names.setdefault(old, new) != new:
            raise OptionError(f"--rename gives {old} two names, {names[old]} and {new}; drop one")
    return names
