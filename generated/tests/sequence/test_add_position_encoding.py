"""Generated from sequence/add_position_encoding.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.sequence.add_position_encoding import TRANSLATOR


def _sample_pir(alpha, beta, x):
    return paddle._C_ops.add_position_encoding(x, alpha, beta)


def _sample_legacy(alpha, beta, x):
    return legacy_op("add_position_encoding", "Out", X=x, alpha=alpha, beta=beta)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "alpha": [1.0, 0.5],
                "beta": [1.0, 2.5],
                "x": [Data(shape=[2, 5, 8]), Data(shape=[1, 9, 2]), Data(shape=[3, 2, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "long",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={"alpha": [1.0], "beta": [1.0], "x": [Data(shape=[1, 512, 16])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "sequences",
            vary={"x": [Data(shape=[3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            refused="LoD sequences",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
