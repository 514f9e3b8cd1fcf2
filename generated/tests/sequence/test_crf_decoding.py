"""Generated from sequence/crf_decoding.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.sequence.crf_decoding import TRANSLATOR


def _sample_pir(emission, label, length, transition):
    return paddle._C_ops.crf_decoding(emission, transition, label, length)


def _sample_legacy(emission, label, length, transition):
    return legacy_op(
        "crf_decoding",
        dict(ViterbiPath="int64"),
        Emission=emission,
        Transition=transition,
        Label=label,
        Length=length,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "emission": [Data(shape=[3, 6, 3], dynamic=[0, 1])],
                "label": [
                    None,
                    Data(shape=[3, 6], draw=[0, 2], dynamic=[0, 1]),
                    Data(shape=[3, 6, 1], draw=[0, 2], dynamic=[0, 1]),
                ],
                "length": [
                    Data(values=[6, 1, 3], dynamic=[0]),
                    Data(values=[[2], [4], [0]], dynamic=[0]),
                ],
                "transition": [Data(shape=[5, 3], dynamic=[])],
            },
            dtypes=[
                (["emission", "transition"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]}),
                (["label", "length"], {"pir": ["i64"], "legacy": ["i64"]}),
            ],
            thorough=True,
        ),
        testing.Group(
            "unpadded",
            vary={
                "emission": [Data(shape=[6, 3], dynamic=[0, 1])],
                "transition": [Data(shape=[5, 3], dynamic=[])],
            },
            dtypes=[(["emission", "transition"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="1.8",
            refused="packed by LoD",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
