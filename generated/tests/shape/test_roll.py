"""Generated from shape/roll.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.shape.roll import TRANSLATOR


def _sample(axis, shifts, x):
    return paddle.roll(x, shifts, axis)


def _sample_where(axis, shifts):
    return len(shifts) == len(axis or [0])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "axis": [[0], [-1], [1, 0], [1, 1], None],
                "shifts": [[1], [-7], [2, -1], [13, 0]],
                "x": [Data(shape=[3, 4, 5]), Data(shape=[4, 3])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            fed={"shifts": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"axis": [[0], [1], None], "shifts": [[1]], "x": [Data(shape=[0, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"shifts": ["tensor"]},
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
