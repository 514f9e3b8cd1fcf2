"""Generated from create/full_batch_size_like.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.create.full_batch_size_like import TRANSLATOR


def _sample_pir(dtype, input, input_dim_idx, output_dim_idx, shape, value):
    return paddle._C_ops.full_batch_size_like(
        input,
        shape,
        getattr(paddle, dtype),
        value,
        input_dim_idx,
        output_dim_idx,
        paddle.CPUPlace(),
    )


def _sample_legacy(dtype, input, input_dim_idx, output_dim_idx, shape, value):
    return legacy_op(
        "fill_constant_batch_size_like",
        dict(Out=dtype),
        Input=input,
        shape=shape,
        dtype=getattr(paddle, dtype),
        value=value,
        input_dim_idx=input_dim_idx,
        output_dim_idx=output_dim_idx,
    )


def _images_not_rows(input):
    rows = legacy_op("lod_reset", "Out", X=input, target_lod=[0, 1, 3])
    return legacy_op("fill_constant_batch_size_like", "Out", Input=rows, shape=[1, 4], value=2.0)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "dtype": ["float32", "float64", "int32", "int64"],
                "input": [Data(shape=[2, 3])],
                "input_dim_idx": [0, 1],
                "output_dim_idx": [0, 1],
                "shape": [[4, 5], [1, 1, 6]],
                "value": [0.0, -2.5],
            },
            dtypes=[(["input"], {"pir": ["f32", "i64"], "legacy": ["f32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "images-not-rows",
            calls={"legacy": _images_not_rows},
            vary={"input": [Data(shape=[3, 2])]},
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
