"""Generated from random/dirichlet.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.random.dirichlet import TRANSLATOR


def _sample_pir(alpha):
    return paddle._C_ops.dirichlet(alpha)


def _sample_legacy(alpha):
    return legacy_op("dirichlet", "Out", Alpha=alpha)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"alpha": [Data(shape=[1500, 3], draw=[0.5, 3])]},
            dtypes=[(["alpha"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
            random=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
