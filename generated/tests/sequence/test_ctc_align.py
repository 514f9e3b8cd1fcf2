"""Generated from sequence/ctc_align.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.sequence.ctc_align import TRANSLATOR


def _sample_pir(blank, input, input_length, merge_repeated, padding_value):
    return paddle._C_ops.ctc_align(input, input_length, blank, merge_repeated, padding_value)


def _sample_legacy(blank, input, input_length, merge_repeated, padding_value):
    return legacy_op(
        "ctc_align",
        "Output OutputLength",
        Input=input,
        InputLength=input_length,
        blank=blank,
        merge_repeated=merge_repeated,
        padding_value=padding_value,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "blank": [0, 2],
                "input": [Data(shape=[4, 7], draw=[0, 3]), Data(shape=[4, 9, 1], draw=[0, 3])],
                "input_length": [Data(shape=[4, 1], draw=[0, 7]), Data(shape=[4], draw=[0, 7])],
                "merge_repeated": [False, True],
                "padding_value": [0, -5],
            },
            dtypes=[(["input", "input_length"], {"pir": ["i32", "i64"], "legacy": ["i32", "i64"]})],
            thorough=True,
        ),
        testing.Group(
            "repeats-around-a-blank",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "blank": [0],
                "input": [
                    Data(
                        values=[[1, 1, 0, 1, 2, 2, 3], [-1, 3, 3, 0, 0, 2, 1]],
                        dtype="i32",
                        draw=[0, 3],
                    )
                ],
                "input_length": [Data(values=[[6], [7]], dtype="i32", draw=[0, 7])],
                "merge_repeated": [True],
                "padding_value": [0],
            },
        ),
        testing.Group(
            "sequences",
            vary={"input": [Data(shape=[5, 1], draw=[0, 3])], "input_length": [None]},
            dtypes=[(["input"], {"pir": ["i32"], "legacy": ["i32"]})],
            release="2.6",
            refused="LoD sequences",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
