"""Generated from index/masked_select.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.index.masked_select import TRANSLATOR


def _sample(mask, x):
    return paddle.masked_select(x, mask)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "mask": [Data(shape=[3, 4]), Data(shape=[4]), Data(shape=[2, 1, 4])],
                "x": [Data(shape=[3, 4]), Data(shape=[3, 1])],
            },
            dtypes=[
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
                (
                    ["x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "f16"],
                        "legacy": ["f32", "f64", "i32", "i64"],
                    },
                ),
            ],
            thorough=True,
        ),
        testing.Group(
            "nothing",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "mask": [Data(values=[False, False, False, False], dtype="bool")],
                "x": [Data(shape=[3, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"mask": [Data(values=True, dtype="bool")], "x": [Data(shape=[])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample},
            vary={"mask": [Data(shape=[0, 4])], "x": [Data(shape=[0, 4])]},
            dtypes=[
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
