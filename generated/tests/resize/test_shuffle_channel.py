"""Generated from resize/shuffle_channel.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.resize.shuffle_channel import TRANSLATOR


def _sample_pir(group, x):
    return paddle._C_ops.shuffle_channel(x, group)


def _sample_legacy(group, x):
    return legacy_op("shuffle_channel", "Out", X=x, group=group)


def _sample_where(group, x):
    return x[1] % group == 0


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={"group": [2, 3], "x": [Data(shape=[2, 6, 2, 3])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
