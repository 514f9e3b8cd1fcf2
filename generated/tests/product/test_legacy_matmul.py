"""Generated from product/legacy_matmul.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.product.legacy_matmul import TRANSLATOR


def _sample(alpha, transpose_x, transpose_y, x, y):
    return legacy_op(
        "matmul", "Out", X=x, Y=y, transpose_X=transpose_x, transpose_Y=transpose_y, alpha=alpha
    )


def _sample_where(transpose_x, transpose_y, x, y):
    return ([1] + x)[-2 if transpose_x else -1] == (y + [1] if len(y) == 1 else y)[
        -1 if transpose_y else -2
    ]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            where=_sample_where,
            vary={
                "alpha": [1.0, -0.5],
                "transpose_x": [False, True],
                "transpose_y": [False, True],
                "x": [
                    Data(shape=[3]),
                    Data(shape=[2, 3]),
                    Data(shape=[3, 2]),
                    Data(shape=[5, 2, 3]),
                ],
                "y": [
                    Data(shape=[3]),
                    Data(shape=[3, 4]),
                    Data(shape=[4, 3]),
                    Data(shape=[5, 3, 4]),
                ],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "outer-product",
            calls={"legacy": _sample},
            vary={
                "alpha": [1.0],
                "transpose_x": [True],
                "transpose_y": [True],
                "x": [Data(shape=[2])],
                "y": [Data(shape=[3])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "two-vectors",
            calls={"legacy": _sample},
            vary={
                "alpha": [1.0],
                "transpose_x": [False],
                "transpose_y": [False],
                "x": [Data(shape=[3])],
                "y": [Data(shape=[3])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={
                "x": [Data(values=[1, 2, 3], dtype="f32")],
                "y": [Data(values=[4, 5, -6], dtype="f32")],
                "alpha": [0.5],
            },
            release="2.4",
            expect={"out": [-2]},
        ),
        testing.Group(
            "translated",
            vary={
                "x": [Data(values=[[1, 2, 3]], dtype="f32")],
                "y": [Data(values=[[4, 5, -6], [1, 0, 1]], dtype="f32")],
                "transpose_y": [True],
                "alpha": [0.5],
            },
            release="3.0",
            expect={"out": [[-2, 2]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
