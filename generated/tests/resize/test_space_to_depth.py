"""Generated from resize/space_to_depth.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov_ops.resize.space_to_depth import TRANSLATOR

SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "two-groups",
            vary={
                "x": [
                    Data(
                        values=[
                            [
                                [[0, 1], [2, 3]],
                                [[4, 5], [6, 7]],
                                [[8, 9], [10, 11]],
                                [[12, 13], [14, 15]],
                                [[16, 17], [18, 19]],
                                [[20, 21], [22, 23]],
                                [[24, 25], [26, 27]],
                                [[28, 29], [30, 31]],
                            ]
                        ],
                        dtype="i32",
                    )
                ]
            },
            release="1.8",
            attrs={"blocksize": 2},
            expect={
                "out": [
                    [
                        [[0]],
                        [[8]],
                        [[1]],
                        [[9]],
                        [[16]],
                        [[24]],
                        [[17]],
                        [[25]],
                        [[2]],
                        [[10]],
                        [[3]],
                        [[11]],
                        [[18]],
                        [[26]],
                        [[19]],
                        [[27]],
                        [[4]],
                        [[12]],
                        [[5]],
                        [[13]],
                        [[20]],
                        [[28]],
                        [[21]],
                        [[29]],
                        [[6]],
                        [[14]],
                        [[7]],
                        [[15]],
                        [[22]],
                        [[30]],
                        [[23]],
                        [[31]],
                    ]
                ]
            },
        ),
        testing.Group(
            "several-blocks",
            vary={
                "x": [
                    Data(
                        values=[
                            [
                                [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15]],
                                [
                                    [16, 17, 18, 19],
                                    [20, 21, 22, 23],
                                    [24, 25, 26, 27],
                                    [28, 29, 30, 31],
                                ],
                                [
                                    [32, 33, 34, 35],
                                    [36, 37, 38, 39],
                                    [40, 41, 42, 43],
                                    [44, 45, 46, 47],
                                ],
                                [
                                    [48, 49, 50, 51],
                                    [52, 53, 54, 55],
                                    [56, 57, 58, 59],
                                    [60, 61, 62, 63],
                                ],
                            ]
                        ],
                        dtype="i32",
                    )
                ]
            },
            release="1.8",
            expect={
                "out": [
                    [
                        [[0, 16], [1, 17]],
                        [[2, 18], [3, 19]],
                        [[32, 48], [33, 49]],
                        [[34, 50], [35, 51]],
                        [[4, 20], [5, 21]],
                        [[6, 22], [7, 23]],
                        [[36, 52], [37, 53]],
                        [[38, 54], [39, 55]],
                        [[8, 24], [9, 25]],
                        [[10, 26], [11, 27]],
                        [[40, 56], [41, 57]],
                        [[42, 58], [43, 59]],
                        [[12, 28], [13, 29]],
                        [[14, 30], [15, 31]],
                        [[44, 60], [45, 61]],
                        [[46, 62], [47, 63]],
                    ]
                ]
            },
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
