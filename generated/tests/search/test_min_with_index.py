"""Generated from search/min_with_index.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.search.min_with_index import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "rows",
            vary={"x": [Data(values=[[5, 7, 7, 5]], dtype="f32")]},
            release="3.2",
            attrs={"dim": -1, "keepdim": False, "flatten": False},
            expect={"values": [5], "indices": [0]},
        ),
        testing.Group(
            "flattened",
            vary={"x": [Data(values=[[5, 7], [7, 5]], dtype="i64")]},
            release="3.2",
            attrs={"dim": 0, "keepdim": True, "flatten": True},
            expect={"values": [[5]], "indices": [[0]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
