"""Generated from search/max_with_index.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.search.max_with_index import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "rows",
            vary={"x": [Data(values=[[5, 7, 7, 5]], dtype="f32")]},
            release="3.2",
            attrs={"dim": -1, "keepdim": False, "flatten": False},
            expect={"values": [7], "indices": [1]},
        ),
        testing.Group(
            "flattened",
            vary={"x": [Data(values=[[5, 7], [7, 5]], dtype="i64")]},
            release="3.2",
            attrs={"dim": 0, "keepdim": True, "flatten": True},
            expect={"values": [[7]], "indices": [[1]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
