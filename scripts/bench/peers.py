"""Run Paddle, paddle2onnx and ONNX Runtime, each in a process of its own, since they may crash."""

from __future__ import annotations

import multiprocessing
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeAlias

from paddle2ov.core.program import Array
from paddle2ov.readers.locate import locate
from scripts.bench.tables import Timer, timed

Feed: TypeAlias = dict[str, Array]
Run: TypeAlias = Callable[[], object]

# Its default optimizer would install packages.
_TO_ONNX = """import sys, paddle2onnx
paddle2onnx.export(*sys.argv[1:], opset_version=17, optimize_tool="None")"""
_EXPORT = """import sys, paddle
network = getattr(paddle.vision.models, sys.argv[1])()
network.eval()
images = paddle.static.InputSpec([None, 3, 224, 224], name="x")
paddle.jit.save(paddle.jit.to_static(network, [images], full_graph=True), sys.argv[2])"""
_SHORTEST_TURN = 0.02
THREADS = os.cpu_count()


def to_onnx(graph: Path, target: Path) -> bool:
    weights = locate(graph).weights_source()
    command = [sys.executable, "-c", _TO_ONNX, graph, weights, target]
    return not subprocess.run(list(map(str, command)), capture_output=True).returncode


def export_vision_model(name: str, as_pir: bool, prefix: Path) -> None:
    environment = os.environ | {"FLAGS_enable_pir_api": str(int(as_pir))}
    command = [sys.executable, "-c", _EXPORT, name, str(prefix)]
    subprocess.run(command, env=environment, check=True, capture_output=True)


def turn(run: Run) -> float:
    """Time one call, or of quick ones a burst's median, since the first finds cold caches."""
    times = [timed(run)]
    while sum(times) < _SHORTEST_TURN:
        times.append(timed(run))
    return sorted(times)[(len(times) - 1) // 2]


def onnx_runtime(path: Path, feed: Feed) -> Run:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    return lambda: session.run(None, feed)


def paddle_inference(graph: Path, feed: Feed) -> Run:
    from paddle import inference

    config = inference.Config(str(graph), str(locate(graph).weights_source()))
    config.enable_mkldnn()
    config.set_cpu_math_library_num_threads(THREADS)
    predictor = inference.create_predictor(config)
    for name, array in feed.items():
        predictor.get_input_handle(name).copy_from_cpu(array)
    return lambda: predictor.run()


@contextmanager
def hosted(runtime: Callable[[Path, Feed], Run], path: Path, feed: Feed) -> Iterator[Timer | None]:
    """Yield what gives the runtime a turn, or None if it cannot run the model."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    host = context.Process(target=_serve, args=(theirs, runtime, path, feed))
    host.start()
    theirs.close()

    def take_turn() -> Any:
        assert host.pid
        os.kill(host.pid, signal.SIGCONT)
        ours.send(None)
        seconds = ours.recv()
        os.kill(host.pid, signal.SIGSTOP)  # its idle threads would spin in the others' turns
        return seconds

    try:
        take_turn()
        is_running = True
    except (EOFError, OSError):
        is_running = False
    try:
        yield take_turn if is_running else None
    finally:
        host.kill()
        host.join()


def _serve(pipe: Connection, runtime: Callable[[Path, Feed], Run], path: Path, feed: Feed) -> None:
    for stream in (sys.stdout, sys.stderr):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    run = runtime(path, feed)
    while True:
        pipe.recv()
        pipe.send(turn(run))
