"""Generated from random/gaussian_inplace.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.random.gaussian_inplace import TRANSLATOR


def _sample_pir(mean, seed, std, x):
    return paddle._C_ops.gaussian_inplace(x, mean, std, seed)


def _sample_legacy(mean, seed, std, x):
    return legacy_op("gaussian_inplace", "out", x=x, mean=mean, std=std, seed=seed)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"mean": [-3.0], "seed": [0, 7], "std": [1.0, 2.5], "x": [Data(shape=[50, 80])]},
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
