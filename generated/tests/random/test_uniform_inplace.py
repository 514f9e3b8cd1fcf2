"""Generated from random/uniform_inplace.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.random.uniform_inplace import TRANSLATOR


def _sample_pir(high, low, seed, x):
    return paddle._C_ops.uniform_inplace(x, low, high, seed, 0, 0, 1.0)


def _sample_legacy(high, low, seed, x):
    return legacy_op("uniform_random_inplace", "Out", X=x, min=low, max=high, seed=seed)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"high": [9.5], "low": [-1.0, 2.0], "seed": [0, 7], "x": [Data(shape=[40, 50])]},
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
