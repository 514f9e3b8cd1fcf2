"""No keyword of `convert` or `load` is taken for what it is not."""

import inspect
import io
from dataclasses import fields
from pathlib import Path

import numpy as np
import openvino as ov
import pytest

import paddle2ov
from model_files import Pir


@pytest.fixture
def graph():
    model = Pir()
    return model.outputs(y=model.op("relu", model.input("x", (-1, 3, -1, -1)))).serialized()


@pytest.mark.parametrize("name", list(inspect.signature(paddle2ov.load).parameters)[1:])
def test_every_keyword_is_checked(graph, name):
    with pytest.raises(paddle2ov.OptionError, match=f"^{name} (takes|is one of) "):
        paddle2ov.load(graph, **{name: object()})


def test_the_signatures_name_the_keywords():
    options = [item.name for item in fields(paddle2ov.Options)]
    assert list(inspect.signature(paddle2ov.convert).parameters) == ["source", *options]
    assert {*options, "threads"} < set(inspect.signature(paddle2ov.load).parameters)


@pytest.mark.parametrize(
    "keywords",
    [
        {"fp16": "False"},
        {"reverse_channels": "no"},
        {"preprocess": "inference.yml"},
        {"int8": 8},
        {"mean": "1"},
        {"mean": True},
        {"std": []},
        {"std": [1, None, 1]},
        {"input": {"x": "1388"}},
        {"input": [1, 3, 8, 8]},
        {"output": {"y"}},
        {"rename": "x=image"},
        {"rename": {"x": ""}},
        {"input_type": np.uint8},
        {"output_type": ""},
        {"specs": ""},
        {"params": io.StringIO()},
    ],
    ids=lambda keywords: next(iter(keywords)),
)
def test_a_value_of_another_type_is_refused(graph, keywords):
    with pytest.raises(paddle2ov.OptionError, match=f"^{next(iter(keywords))} takes "):
        paddle2ov.convert(graph, **keywords)


@pytest.mark.parametrize("source", [None, "", io.StringIO("{}")], ids=["None", "empty", "text"])
def test_the_source_is_checked(source):
    with pytest.raises(paddle2ov.OptionError, match="source takes a path, bytes or a binary"):
        paddle2ov.load(source)


@pytest.mark.parametrize("size", [(1, 8, 2), 8.0, True])
def test_a_size_is_whole_or_a_pair(graph, size):
    with pytest.raises(paddle2ov.OptionError, match="a dimension is a number"):
        paddle2ov.convert(graph, input={"x": [1, 3, 8, size]})


def test_numpys_values_and_tuples_are_as_good_as_pythons(graph, tmp_path):
    run = paddle2ov.load(
        graph,
        input={"x": np.array([1, 3, 1, 1])},
        output=("y",),
        mean=np.float32([1, 2, 3]).reshape(3, 1, 1),
        std=np.float32(2),
        reverse_channels=np.True_,
        fp16=0,
        int8=None,
        cache_dir=Path(tmp_path),
    )
    assert run(np.float32([9, 6, 3]).reshape(1, 3, 1, 1))[0].ravel().tolist() == [1, 2, 3]


@pytest.mark.parametrize(("precision", "capability"), [("bf16", "BF16"), ("f16", "FP16")])
def test_a_precision_that_the_cpu_lacks_is_f32_and_no_other(graph, caplog, precision, capability):
    has_it = capability in ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")
    compiled = paddle2ov.load(graph, precision=precision).compiled_model
    used = compiled.get_property("INFERENCE_PRECISION_HINT").get_type_name()
    assert (used, "computes in f32" in caplog.text) == (precision if has_it else "f32", not has_it)
