"""Generated from logic/masked_fill.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import np, paddle
from paddle2ov_ops.logic.masked_fill import TRANSLATOR


def _sample(mask, value, x):
    return paddle.masked_fill(x, mask, value)


def _infinity(mask, x):
    return paddle.masked_fill(x, mask, -np.inf)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "mask": [Data(shape=[]), Data(shape=[4]), Data(shape=[3, 1])],
                "value": [Data(shape=[])],
                "x": [Data(shape=[]), Data(shape=[4]), Data(shape=[2, 3, 4])],
            },
            dtypes=[
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
                (
                    ["value", "x"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                ),
            ],
            thorough=True,
        ),
        testing.Group(
            "infinity",
            calls={"pir": _infinity},
            vary={"mask": [Data(shape=[8])], "x": [Data(shape=[2, 8])]},
            dtypes=[
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
                (["x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "value-for-each",
            calls={"pir": _sample},
            vary={
                "mask": [Data(shape=[3, 8])],
                "value": [Data(shape=[8])],
                "x": [Data(shape=[3, 8])],
            },
            dtypes=[
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
                (["value", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "value-of-higher-rank",
            calls={"pir": _sample},
            vary={
                "mask": [Data(shape=[])],
                "value": [Data(shape=[1], dynamic=[])],
                "x": [Data(shape=[])],
            },
            dtypes=[
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
                (["value", "x"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "legacy-file",
            vary={
                "x": [Data(values=[1.0, 2.0])],
                "mask": [Data(values=[True, False])],
                "value": [Data(values=7.0)],
            },
            dtypes=[
                (["x", "value"], {"pir": ["f32"], "legacy": ["f32"]}),
                (["mask"], {"pir": ["bool"], "legacy": ["bool"]}),
            ],
            release="3.3",
            op="legacy masked_fill",
            expect={"out": [7, 2]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
