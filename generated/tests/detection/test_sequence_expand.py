"""Generated from detection/sequence_expand.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.detection.sequence_expand import TRANSLATOR


def _sample(offsets, ref_level, x, y):
    rows = legacy_op("lod_reset", "Out", X=y, target_lod=offsets)
    return legacy_op("sequence_expand", "Out", X=x, Y=rows, ref_level=ref_level)


def _sample_where(x, y):
    return x[0] == 3 and y[0] == 5


def _sequences(x, y):
    rows = legacy_op("lod_reset", "Out", X=y, target_lod=[0, 2, 2, 5])
    sequences = legacy_op("lod_reset", "Out", X=x, target_lod=[0, 1, 4, 6])
    return legacy_op("sequence_expand", "Out", X=sequences, Y=rows)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            where=_sample_where,
            vary={
                "offsets": [[0, 1, 3, 5], [0, 2, 2, 5]],
                "ref_level": [-1, 0],
                "x": [Data(shape=[3, 2])],
                "y": [Data(shape=[5, 4])],
            },
            dtypes=[
                (
                    ["x", "y"],
                    {"pir": ["f32", "f64", "i32", "i64"], "legacy": ["f32", "f64", "i32", "i64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "sequences",
            calls={"legacy": _sequences},
            vary={"x": [Data(shape=[6, 2])], "y": [Data(shape=[5, 4])]},
            dtypes=[(["x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
