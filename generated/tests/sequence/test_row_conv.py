"""Generated from sequence/row_conv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.sequence.row_conv import TRANSLATOR


def _sample(filter, x):
    return legacy_op("row_conv", "Out", X=x, Filter=filter)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "filter": [Data(shape=[3, 4], weight=True), Data(shape=[1, 4], weight=True)],
                "x": [Data(shape=[2, 6, 4]), Data(shape=[3, 2, 4])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-filter",
            calls={"legacy": _sample},
            vary={"filter": [Data(shape=[3, 4], dynamic=[])], "x": [Data(shape=[2, 6, 4])]},
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "sequences",
            vary={"x": [Data(shape=[6, 4])], "filter": [Data(shape=[3, 4], weight=True)]},
            dtypes=[(["x", "filter"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            refused="LoD sequences",
        ),
        testing.Group(
            "translated",
            vary={
                "x": [Data(values=[[[1.0], [2.0], [3.0]]])],
                "filter": [Data(values=[[1.0], [10.0]], weight=True)],
            },
            dtypes=[(["x", "filter"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            expect={"out": [[[21.0], [32.0], [3.0]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
