"""Time conversion: as a call in a warm process, and as a whole command."""

from __future__ import annotations

import compileall
import subprocess
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial
from operator import add
from pathlib import Path
from typing import TypeAlias

import openvino as ov

import paddle2ov
import paddle2ov_launcher
import paddle2ov_ops
from scripts.bench import peers
from scripts.bench.subjects import Subject
from scripts.bench.tables import Table, Timer, joined, milliseconds, ratios, take_turns, timed

Shapes: TypeAlias = dict[str, list[int]]

core = cache(ov.Core)


def read_by_openvino(path: Path, shapes: Shapes) -> ov.Model:
    model = core().read_model(path)
    if shapes:
        model.reshape(shapes)
    return model


def warm(subjects: list[Subject]) -> Table:
    columns = ["Model", "Shapes", "`read_model`", "Legacy", "PIR", "Ratios"]
    table, found = Table("`convert()` in a warm process (ms)", columns), list[float]()
    for subject in subjects:
        for mode, shapes in subject.modes.items():
            work: dict[str, Callable[[], object]] = {
                format: partial(paddle2ov.convert, graph, input=shapes)
                for format, graph in subject.graphs.items()
            }
            if "legacy" in subject.graphs:
                work["reader"] = partial(read_by_openvino, subject.graphs["legacy"], shapes)
            times = take_turns(_that_succeed(work), rounds=11, seconds=1)
            own = ratios(times, "reader")
            cells = milliseconds(times, "reader", "legacy", "pir")
            table.add(subject.name, mode, *cells, joined(own))
            found += own.values()
    table.require_ratios("against `read_model`", found, worst=2.5, mean=1.5)
    return table


def commands(subjects: list[Subject], work: Path) -> Table:
    columns = ["Model", "Shapes", "`ovc`", "paddle2onnx, `ovc`", "Legacy", "PIR", "To `ovc`"]
    table = Table("The whole command (ms)", [*columns, "To the pair"])
    for package in (
        paddle2ov,
        paddle2ov_launcher,
        paddle2ov_ops,
    ):  # as pip does for the peers, and for a wheel
        compileall.compile_dir(package.__path__[0], quiet=1)
    direct, detour = list[float](), list[float]()
    for subject in subjects:
        jobs: dict[str, Callable[[], object]] = {}
        if source := subject.onnx_source:
            jobs["paddle2onnx"] = partial(peers.to_onnx, source, work / "again.onnx")
        for mode, shapes in subject.modes.items():
            for format, graph in subject.graphs.items():
                jobs[f"{mode} {format}"] = partial(run, ours(graph, shapes, work))
            if "legacy" in subject.graphs:
                jobs[f"{mode} ovc"] = partial(run, ovc(subject.graphs["legacy"], shapes, work))
            if source:
                jobs[f"{mode} onnx"] = partial(run, ovc(subject.onnx, shapes, work))
        every = take_turns(_that_succeed(jobs), rounds=3)
        for mode in subject.modes:
            times = {name.removeprefix(f"{mode} "): seconds for name, seconds in every.items()}
            if "onnx" in times:
                times["pair"] = list(map(add, times["paddle2onnx"], times["onnx"]))
            to_ovc, to_pair = ratios(times, "ovc"), ratios(times, "pair")
            cells = milliseconds(times, "ovc", "pair", "legacy", "pir")
            table.add(subject.name, mode, *cells, joined(to_ovc), joined(to_pair))
            direct += to_ovc.values()
            detour += to_pair.values()
    table.require_ratios("against `ovc`", direct, worst=1)
    table.require_ratios("against paddle2onnx and `ovc`", detour, worst=0.2)
    return table


def ours(graph: Path, shapes: Shapes, work: Path) -> list[str]:
    return [_program("paddle2ov"), "convert", *_arguments(graph, shapes, work)]


def ovc(graph: Path, shapes: Shapes, work: Path) -> list[str]:
    return [_program("ovc"), *_arguments(graph, shapes, work), "--compress_to_fp16=False"]


def run(command: list[str]) -> None:
    subprocess.run(command, check=True, capture_output=True)


def _program(name: str) -> str:
    return str(Path(sys.executable).with_name(name))


def _arguments(graph: Path, shapes: Shapes, work: Path) -> list[str]:
    spelled = ",".join(f"{name}{dims}".replace(" ", "") for name, dims in shapes.items())
    return [str(graph), "--output_model", f"{work}/out.xml", *["--input", spelled] * bool(shapes)]


def _that_succeed(jobs: Mapping[str, Callable[[], object]]) -> dict[str, Timer]:
    """Warm each job up. A peer that fails drops out, and a failure of ours is an error."""
    timers: dict[str, Timer] = {}
    for name, job in jobs.items():
        try:
            job()
        except (RuntimeError, ov.frontend.OpConversionFailure, subprocess.CalledProcessError):
            if name.endswith(("legacy", "pir")):
                raise
        else:
            timers[name] = partial(timed, job)
    return timers
