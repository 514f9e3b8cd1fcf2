"""Generated from linalg/lstsq.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.lstsq import TRANSLATOR


def _sample(driver, x, y):
    results = paddle.linalg.lstsq(x, y, driver=driver)
    return results[: dict(gels=2, gelsy=3).get(driver, 4)]


def _sample_where(x, y):
    return x[:-1] == y[:-1]


def _deficient(x, y):
    return paddle.linalg.lstsq(x, y, 1e-05, "gelsd")


def _cut_off(x, y):
    return paddle.linalg.lstsq(x, y, 0.5, "gelss")


def _batch_turns_out_one(count, x, y):
    return paddle.linalg.lstsq(x[:count], y[:count])[0]


def _deficient_in_a_batch(x, y):
    return paddle.linalg.lstsq(x, y, 1e-05, "gelsd")[1]


def _deficient_by_gelsy(x, y):
    return paddle.linalg.lstsq(x, y, 0.001, "gelsy")[0]


def _cut_off_by_gelsy(x, y):
    return paddle.linalg.lstsq(x, y, 0.5, "gelsy")[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "driver": ["gels", "gelsy", "gelsd", "gelss"],
                "x": [
                    Data(shape=[7, 3], dynamic=[0]),
                    Data(shape=[2, 6], dynamic=[0]),
                    Data(shape=[2, 7, 3], dynamic=[0]),
                    Data(shape=[2, 2, 6], dynamic=[0]),
                ],
                "y": [
                    Data(shape=[7, 2], dynamic=[0]),
                    Data(shape=[2, 1], dynamic=[0]),
                    Data(shape=[2, 7, 4], dynamic=[0]),
                    Data(shape=[2, 2, 3], dynamic=[0]),
                ],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "deficient",
            calls={"pir": _deficient, "legacy": _deficient},
            vary={
                "x": [Data(values=[[1.0, 2.0], [2.0, 4.0], [-1.0, -2.0]], dynamic=[0])],
                "y": [Data(shape=[3, 2], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "cut-off",
            calls={"pir": _cut_off, "legacy": _cut_off},
            vary={
                "x": [Data(values=[[4.0, 1.0], [1.0, 1.0], [0.0, 1.0]], dynamic=[0])],
                "y": [Data(shape=[3, 2], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "batch-of-one",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "driver": ["gels", "gelsy", "gelsd", "gelss"],
                "x": [Data(shape=[1, 7, 3], dynamic=[])],
                "y": [Data(shape=[1, 7, 2], dynamic=[])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "batch-turns-out-one",
            calls={"pir": _batch_turns_out_one, "legacy": _batch_turns_out_one},
            vary={
                "count": [Data(values=[1], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 7, 3], dynamic=[])],
                "y": [Data(shape=[2, 7, 2], dynamic=[])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="one matrix",
        ),
        testing.Group(
            "deficient-in-a-batch",
            calls={"pir": _deficient_in_a_batch},
            vary={
                "x": [Data(values=[[[1.0], [2.0]], [[0.0], [0.0]]], dynamic=[0])],
                "y": [Data(shape=[2, 2, 1], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="is deficient",
        ),
        testing.Group(
            "deficient-by-gelsy",
            calls={"pir": _deficient_by_gelsy, "legacy": _deficient_by_gelsy},
            vary={
                "x": [Data(values=[[1.0, 2.0], [2.0, 4.0], [-1.0, -2.0]], dynamic=[0])],
                "y": [Data(shape=[3, 2], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "cut-off-by-gelsy",
            calls={"pir": _cut_off_by_gelsy, "legacy": _cut_off_by_gelsy},
            vary={
                "x": [Data(values=[[4.0, 1.0], [1.0, 1.0], [0.0, 1.0]], dynamic=[0])],
                "y": [Data(shape=[3, 2], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="cuts off more",
        ),
        testing.Group(
            "generous",
            vary={
                "x": [Data(values=[[1.0], [1.0]], dynamic=[0])],
                "y": [Data(values=[[1.0], [3.0]], dynamic=[0])],
                "rcond": [Data(values=0.0)],
            },
            dtypes=[(["x", "y", "rcond"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            op="pir lstsq",
            attrs={"driver": "gelsy"},
            expect={"solution": [[2.0]], "residuals": [2.0]},
        ),
        testing.Group(
            "sparing-in-legacy",
            vary={
                "x": [Data(values=[[1.0], [1.0]], dynamic=[0])],
                "y": [Data(values=[[1.0], [3.0]], dynamic=[0])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.2",
            op="legacy lstsq",
            attrs={"driver": "gelsy"},
            expect={"solution": [[2.0]], "residuals": []},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
