"""Generated from create/sequence_mask.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.create.sequence_mask import TRANSLATOR


def _sample(max_len, out_dtype, x):
    return F.sequence_mask(x, max_len, out_dtype)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "max_len": [None, 1, 4, 8],
                "out_dtype": ["int64", "int32", "float32", "bool"],
                "x": [Data(shape=[4], draw=[0, 6]), Data(shape=[2, 3], draw=[0, 6])],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["i32", "i64", "f32", "f64"], "legacy": ["i32", "i64", "f32", "f64"]},
                )
            ],
            fed={"max_len": ["one"]},
            thorough=True,
        ),
        testing.Group(
            "all-zero",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "max_len": [None],
                "out_dtype": ["int64"],
                "x": [Data(values=[0, 0], draw=[0, 6])],
            },
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
        testing.Group(
            "negative-fed-width",
            calls={"pir": _sample},
            vary={
                "max_len": [Data(values=[-1], dtype="i32")],
                "out_dtype": ["int64"],
                "x": [Data(shape=[4], draw=[0, 6])],
            },
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
        ),
        testing.Group(
            "no-lengths",
            calls={"pir": _sample},
            vary={"max_len": [4], "out_dtype": ["int64"], "x": [Data(shape=[0], draw=[0, 6])]},
            dtypes=[(["x"], {"pir": ["i32"], "legacy": ["i32"]})],
            fed={"max_len": ["one"]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
