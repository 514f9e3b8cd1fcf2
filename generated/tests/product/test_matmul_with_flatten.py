"""Generated from product/matmul_with_flatten.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, np, paddle
from paddle2ov_ops.product.matmul_with_flatten import TRANSLATOR


def _sample_pir(x, x_num_col_dims, y, y_num_col_dims):
    return paddle._C_ops.matmul_with_flatten(x, y, x_num_col_dims, y_num_col_dims)


def _sample_legacy(x, x_num_col_dims, y, y_num_col_dims):
    return legacy_op(
        "mul", "Out", X=x, Y=y, x_num_col_dims=x_num_col_dims, y_num_col_dims=y_num_col_dims
    )


def _sample_where(x, x_num_col_dims, y, y_num_col_dims):
    return np.prod(x[x_num_col_dims:]) == 6 == np.prod(y[:y_num_col_dims])


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "x": [
                    Data(shape=[4, 6], dynamic=[0]),
                    Data(shape=[4, 2, 3], dynamic=[0]),
                    Data(shape=[4, 5, 6], dynamic=[0]),
                    Data(shape=[4, 5, 3, 2], dynamic=[0]),
                ],
                "x_num_col_dims": [1, 2],
                "y": [
                    Data(shape=[6, 7], dynamic=[-1]),
                    Data(shape=[3, 2, 7], dynamic=[-1]),
                    Data(shape=[6, 2, 7], dynamic=[-1]),
                ],
                "y_num_col_dims": [1, 2],
            },
            dtypes=[(["x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
