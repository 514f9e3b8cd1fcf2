"""Generated from pool/fractional_max_pool3d.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.pool.fractional_max_pool3d import TRANSLATOR


def _sample(kernel_size, output_size, random_u, x):
    return F.fractional_max_pool3d(x, output_size, kernel_size, random_u, return_mask=True)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample},
            vary={
                "kernel_size": [None, [2, 3, 2]],
                "output_size": [[3, 4, 2], [2, 5, 6]],
                "random_u": [0.3, 0.5, 0.85],
                "x": [Data(shape=[2, 2, 7, 11, 9], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "bound-on-a-whole-number",
            calls={"pir": _sample},
            vary={
                "kernel_size": [None],
                "output_size": [[3, 4, 2]],
                "random_u": [0.5],
                "x": [Data(shape=[2, 2, 7, 11, 9], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "random",
            calls={"pir": _sample},
            vary={
                "kernel_size": [None],
                "output_size": [[3, 4, 2]],
                "random_u": [None],
                "x": [Data(shape=[2, 2, 7, 11, 9], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="on every run",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
