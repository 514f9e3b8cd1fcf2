"""Generated from create/fill_diagonal_tensor.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import np, paddle
from paddle2ov_ops.create.fill_diagonal_tensor import TRANSLATOR


def _sample(dim1, dim2, offset, x, y):
    return paddle.diagonal_scatter(x, y, offset, dim1, dim2)


def _sample_where(dim1, dim2, offset, x, y):
    return dim1 != dim2 and list(np.diagonal(np.zeros(x), offset, dim1, dim2).shape) == y


def _dynamic(x, y):
    return paddle._C_ops.fill_diagonal_tensor(x, y, 1, 2, 0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "dim1": [0, -1],
                "dim2": [0, -1],
                "offset": [0, 1, -1],
                "x": [Data(shape=[3, 5], dynamic=[]), Data(shape=[5, 2, 3], dynamic=[])],
                "y": [
                    Data(shape=[3], dynamic=[]),
                    Data(shape=[2], dynamic=[]),
                    Data(shape=[2, 3], dynamic=[]),
                    Data(shape=[2, 2], dynamic=[]),
                ],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {
                        "pir": ["f32", "f64", "i32", "i64", "bool"],
                        "legacy": ["f32", "f64", "i32", "i64", "bool"],
                    },
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "dynamic",
            calls={"pir": _dynamic},
            vary={
                "x": [Data(shape=[5, 2, 3], dynamic=[0, 1, 2])],
                "y": [Data(shape=[2, 3], dynamic=[0, 1])],
            },
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
