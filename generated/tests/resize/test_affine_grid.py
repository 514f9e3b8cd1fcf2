"""Generated from resize/affine_grid.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.resize.affine_grid import TRANSLATOR


def _sample(align_corners, input, output_shape):
    return F.affine_grid(input, output_shape, align_corners)


def _sample_where(input, output_shape):
    return len(output_shape) == input[1] + 2


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "align_corners": [False, True],
                "input": [Data(shape=[2, 2, 3], dynamic=[0]), Data(shape=[2, 3, 4], dynamic=[0])],
                "output_shape": [[2, 1, 3, 5], [2, 3, 4, 2, 3]],
            },
            dtypes=[(["input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            fed={"output_shape": ["tensor"]},
            thorough=True,
        ),
        testing.Group(
            "one-row",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "align_corners": [False, True],
                "input": [Data(shape=[2, 2, 3], dynamic=[0])],
                "output_shape": [[2, 1, 1, 4]],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"output_shape": ["tensor"]},
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
