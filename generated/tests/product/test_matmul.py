"""Generated from product/matmul.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.product.matmul import TRANSLATOR


def _sample_pir(transpose_x, transpose_y, x, y):
    return paddle.matmul(x, y, transpose_x, transpose_y)


def _sample_legacy(transpose_x, transpose_y, x, y):
    return legacy_op("matmul_v2", "Out", X=x, Y=y, trans_x=transpose_x, trans_y=transpose_y)


def _sample_where(transpose_x, transpose_y, x, y):
    return (
        x[-2 if transpose_x and len(x) > 1 else -1] == 3
        and y[-1 if transpose_y or len(y) == 1 else -2] == 3
    )


def _tied_square_weights(x, y):
    return [
        paddle.matmul(x, y),
        paddle.matmul(x, y, False, True),
        paddle.matmul(x, y.T),
        paddle.matmul(y, x, False, True),
        paddle.matmul(y, x, True, True),
        *[paddle.matmul(x, doubled, False, flip) for doubled in [y * 2] for flip in [False, True]],
    ]


def _large_integers_pir(x, y):
    return paddle.matmul(x, y)


def _large_integers_legacy(x, y):
    return legacy_op("matmul_v2", "Out", X=x, Y=y)


def _complex(x, y):
    left, right = (paddle.complex(x, x + 1), paddle.complex(y - 1, y))
    return paddle.as_real(paddle.matmul(left, right, False, True))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "transpose_x": [False, True],
                "transpose_y": [False, True],
                "x": [
                    Data(shape=[3]),
                    Data(shape=[2, 3]),
                    Data(shape=[3, 2]),
                    Data(shape=[5, 1, 2, 3]),
                ],
                "y": [
                    Data(shape=[3]),
                    Data(shape=[3, 4]),
                    Data(shape=[4, 3]),
                    Data(shape=[6, 3, 4]),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "both-transposed",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "transpose_x": [True],
                "transpose_y": [True],
                "x": [Data(shape=[2, 3, 4]), Data(shape=[3])],
                "y": [Data(shape=[5, 3]), Data(shape=[3])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "i32"], "legacy": ["f32", "i32"]})],
            thorough=True,
        ),
        testing.Group(
            "weights",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "transpose_x": [False],
                "transpose_y": [False, True],
                "x": [Data(shape=[2, 5, 3]), Data(shape=[3])],
                "y": [Data(shape=[3, 3], weight=True), Data(shape=[3], weight=True)],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "stacked-weights",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "transpose_x": [False, True],
                "transpose_y": [False, True],
                "x": [Data(shape=[3, 3]), Data(shape=[1, 3, 3])],
                "y": [Data(shape=[5, 3, 3], weight=True)],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "tied-square-weights",
            calls={"pir": _tied_square_weights, "legacy": _tied_square_weights},
            vary={
                "x": [Data(shape=[2, 17], dynamic=[0])],
                "y": [Data(shape=[17, 17], weight=True)],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "large-integers",
            calls={"pir": _large_integers_pir, "legacy": _large_integers_legacy},
            vary={
                "x": [Data(shape=[3, 1], draw=[10000, 20000])],
                "y": [Data(shape=[1, 4], draw=[10000, 20000])],
            },
            dtypes=[(["x", "y"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
        ),
        testing.Group(
            "no-rows",
            calls={"pir": _large_integers_pir},
            vary={"x": [Data(shape=[0, 3])], "y": [Data(shape=[3, 4])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "no-terms",
            calls={"pir": _large_integers_pir},
            vary={"x": [Data(shape=[2, 0])], "y": [Data(shape=[0, 4])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex, "legacy": _complex},
            vary={"x": [Data(shape=[2, 3])], "y": [Data(shape=[4, 3])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "one-element",
            vary={
                "x": [Data(values=[1, 2, 3], dtype="f32")],
                "y": [Data(values=[4, 5, -6], dtype="f32")],
            },
            release="2.4",
            expect={"out": [-4]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
