"""Generated from sequence/viterbi_decode.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.sequence.viterbi_decode import TRANSLATOR


def _sample(include_bos_eos_tag, lengths, potentials, transition_params):
    return paddle.text.viterbi_decode(potentials, transition_params, lengths, include_bos_eos_tag)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "include_bos_eos_tag": [False, True],
                "lengths": [Data(values=[6, 1, 3]), Data(values=[2, 4, 0]), Data(values=[1, 1, 1])],
                "potentials": [Data(shape=[3, 6, 5], dynamic=[0, 1])],
                "transition_params": [Data(shape=[5, 5], dynamic=[])],
            },
            dtypes=[
                (["lengths"], {"pir": ["i64"], "legacy": ["i64"]}),
                (
                    ["potentials", "transition_params"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                ),
            ],
            thorough=True,
        ),
        testing.Group(
            "ties",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "include_bos_eos_tag": [False, True],
                "lengths": [Data(values=[6, 1, 3])],
                "potentials": [Data(shape=[3, 6, 5], draw="repeating", dynamic=[0, 1])],
                "transition_params": [Data(shape=[5, 5], draw="repeating", dynamic=[])],
            },
            dtypes=[
                (["lengths"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["potentials", "transition_params"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "one-step",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "include_bos_eos_tag": [False, True],
                "lengths": [Data(values=[1])],
                "potentials": [Data(shape=[1, 1, 5], dynamic=[0, 1])],
                "transition_params": [Data(shape=[5, 5], dynamic=[])],
            },
            dtypes=[
                (["lengths"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["potentials", "transition_params"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
        testing.Group(
            "many-tags",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "include_bos_eos_tag": [False, True],
                "lengths": [Data(values=[6, 1, 3])],
                "potentials": [Data(shape=[3, 6, 37], draw="repeating", dynamic=[0, 1])],
                "transition_params": [Data(shape=[37, 37], draw="repeating", dynamic=[])],
            },
            dtypes=[
                (["lengths"], {"pir": ["i64"], "legacy": ["i64"]}),
                (["potentials", "transition_params"], {"pir": ["f32"], "legacy": ["f32"]}),
            ],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
