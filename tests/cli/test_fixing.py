"""`--fix`, which gives an input its value at conversion."""

from pathlib import Path

import numpy as np
import pytest

import paddle2ov
from model_files import Pir


@pytest.fixture(autouse=True)
def model(write):
    model = Pir()
    scale, image = model.input("scale", (-1, 2)), model.input("image", (-1, 1, 1, 2))
    count = model.input("count", (-1,), "i32")
    model.outputs(
        y=model.op("relu", image),
        scales=model.op("assign", scale, dims=(-1, 2)),
        counts=count,
    ).save(Path("model"))


@pytest.mark.parametrize("scale", [[2, 4], [[2, 4]], np.float64([2, 4])], ids=str)
@pytest.mark.parametrize("shapes", [(), "image[3,1,1,2]"], ids=str)
def test_one_samples_value_goes_with_each_of_a_batch(scale, shapes):
    model = paddle2ov.convert("model", fix={"scale": scale, "count": 7}, input=shapes)
    paddle2ov.save(model, "ir.xml")
    run = paddle2ov.load("ir.xml")
    assert [port.name for port in run.inputs] == ["image"]
    for batch in (3,) if shapes else (3, 1, 2):
        y, scales, counts = run(np.ones((batch, 1, 1, 2)))
        assert y.shape[0] == batch
        assert (scales.tolist(), counts.tolist()) == ([[2, 4]] * batch, [7] * batch)


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (".5", "f32[1,2] 0.5 0.5"),
        ("1, 2e1", "f32[1,2] 1 20"),
        ("[[1,2],[3,4]]", "f32[2,2] 1 2 3 4"),
        ("v.npy", "f32[1,2] 5 6"),
    ],
)
def test_a_value_is_numbers_or_a_file(cli, value, printed):
    np.save("v.npy", [5, 6])
    assert f"scales: {printed}\n" in cli("run", "model", "--fix", f"scale={value}")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("size=1", "cannot fix size: the inputs are scale, image, count"),
        ("scale=1,2,3", "cannot fix scale: f32[?,2] to a value of i64[3]"),
        ("scale=[[[1,2]]]", "cannot fix scale: f32[?,2] to a value of i64[1,1,2]"),
        ("scale=1e99", "to 1e+99, which its type lacks"),
        ("count=1.5", "to 1.5, which its type lacks"),
        ("scale", "--fix takes NAME=1,2"),
        ("scale=1,count=2", "--fix takes NAME=1,2"),
        ("scale=[[1],[1,2]]", "--fix takes NAME=1,2"),
        ("scale=1 --fix scale=2", "--fix gives scale two values"),
    ],
)
def test_a_value_that_does_not_fit_is_refused(cli, flags, cause):
    assert cause in cli("convert", "model", "-o", "ir", "--fix", *flags.split(), status=2)


def test_the_keyword_takes_only_numbers():
    with pytest.raises(paddle2ov.OptionError, match="fix takes a dict from names to numbers"):
        paddle2ov.convert("model", fix={"scale": "1,1"})
