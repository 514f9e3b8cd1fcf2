"""Time inference beside the other routes, and count what runs in 8 bits."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from functools import partial

import numpy as np
import openvino as ov

import paddle2ov
from paddle2ov.core.program import Array
from scripts.bench import peers
from scripts.bench.conversion import Shapes, core, read_by_openvino
from scripts.bench.subjects import Subject
from scripts.bench.tables import Table, Timer, joined, milliseconds, ratios, take_turns

_ROUTES = ("reader", "onnx")
_AGREEMENT = 0.02  # of an output's range. A route that is further off computes something else
_COPIES = 6  # two compilations of one model differ by up to 2%, as their memory happens to lie
_SECONDS = 24  # for each row. In a third of that, equal graphs can come out 4% apart


def latency(subjects: list[Subject]) -> Table:
    names = ["Paddle", "ONNX Runtime", "`read_model`", "ONNX to OpenVINO", "Legacy", "PIR"]
    table = Table("Inference in f32 (ms)", ["Model", "Shapes", *names, "Ratios"])
    found = list[float]()
    for subject in subjects:
        with ExitStack() as stack:
            graph = subject.graphs[min(subject.graphs)]
            hosts = {"paddle": peers.hosted(peers.paddle_inference, graph, subject.feed)}
            if subject.onnx_source:
                hosts["ort"] = peers.hosted(peers.onnx_runtime, subject.onnx, subject.feed)
            others = {name: t for name, host in hosts.items() if (t := stack.enter_context(host))}
            for mode, shapes in subject.modes.items():
                # Other runtimes cannot fix shapes, so they take part once.
                timers = _on_openvino(subject, shapes) | ({} if shapes else others)
                times = take_turns(timers, rounds=30, seconds=_SECONDS)
                own = ratios(times, *_ROUTES)
                cells = milliseconds(times, "paddle", "ort", *_ROUTES, "legacy", "pir")
                table.add(subject.name, mode, *cells, joined(own))
                found += own.values()
    table.require_ratios("against the faster OpenVINO route", found, worst=1.03, mean=0.93)
    return table


def _on_openvino(subject: Subject, shapes: Shapes) -> dict[str, Timer]:
    models = dict(_agreeing_models(subject, shapes))
    copies = [{name: _request(models[name], subject) for name in models} for _ in range(_COPIES)]
    return {
        name: partial(_turn_of_next, itertools.cycle([copy[name] for copy in copies]))
        for name in models
    }


def _turn_of_next(requests: Iterator[ov.InferRequest]) -> float:
    return peers.turn(partial(next(requests).infer, share_outputs=True))


def _agreeing_models(subject: Subject, shapes: Shapes) -> Iterator[tuple[str, ov.Model]]:
    answers = {}  # by graph file, since twins may have other weights
    for format, graph in subject.graphs.items():
        model = paddle2ov.convert(graph, input=shapes)
        answers[graph] = [tensor.data for tensor in _request(model, subject).output_tensors]
        yield format, model
    for route, origin in (("reader", subject.graphs.get("legacy")), ("onnx", subject.onnx_source)):
        if origin is None:
            continue
        with suppress(RuntimeError, ov.frontend.OpConversionFailure):
            model = read_by_openvino(subject.onnx if route == "onnx" else origin, shapes)
            if all(map(agrees, _request(model, subject).output_tensors, answers[origin])):
                yield route, model


def _request(model: ov.Model, subject: Subject) -> ov.InferRequest:
    compiled = core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    request = compiled.create_infer_request()
    request.infer(subject.feed)
    return request


def agrees(tensor: ov.Tensor, expected: Array) -> bool:
    got, wanted = tensor.data.astype(float), expected.astype(float)
    reach = _AGREEMENT * np.abs(wanted).max(initial=0)
    return got.shape == wanted.shape and np.allclose(got, wanted, 0, reach, equal_nan=True)


def int8(subjects: list[Subject]) -> Table:
    columns = ["Model", "Quantized convolutions", "In 8 bits", "Float (ms)", "`--int8` (ms)"]
    table = Table("Quantized models with `--int8`", [*columns, "Mean difference"])
    for subject in subjects:
        graph = subject.graphs[min(subject.graphs)]
        model = paddle2ov.convert(graph, int8=True)
        if not (wanted := sum(map(_is_quantized_convolution, model.get_ops()))):
            continue
        exact, quantized = _request(paddle2ov.convert(graph), subject), _request(model, subject)
        layers = quantized.get_compiled_model().get_runtime_model().get_ops()
        precisions = [
            layer.rt_info["runtimePrecision"].astype(str)
            for layer in layers
            if layer.rt_info["layerType"].astype(str) == "Convolution"
        ]
        narrow = sum(precision in ("u8", "i8") for precision in precisions)
        timers = {
            "f32": partial(peers.turn, exact.infer),
            "u8": partial(peers.turn, quantized.infer),
        }
        cells = milliseconds(take_turns(timers, rounds=21), "f32", "u8")
        error = np.abs(exact.output_tensors[0].data - quantized.output_tensors[0].data).mean()
        table.add(subject.name, str(wanted), str(narrow), *cells, float(error))
        table.holds &= narrow == wanted
    return table


def _is_quantized_convolution(node: ov.Node) -> bool:
    return node.get_type_name() in ("Convolution", "GroupConvolution") and (
        node.input_value(0).get_node().get_type_name() == "FakeQuantize"
    )
