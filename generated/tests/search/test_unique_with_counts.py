"""Generated from search/unique_with_counts.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.search.unique_with_counts import TRANSLATOR


def _sample(dtype, x):
    return legacy_op(
        "unique_with_counts",
        dict(Out=x.dtype, Index=dtype, Count=dtype),
        X=x,
        dtype=2 if dtype == "int32" else 3,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "dtype": ["int32", "int64"],
                "x": [Data(shape=[1], draw="repeating"), Data(shape=[12], draw="repeating")],
            },
            dtypes=[
                (
                    ["x"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
