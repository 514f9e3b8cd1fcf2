"""Generated from loss/edit_distance.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.loss.edit_distance import TRANSLATOR


def _sample_pir(hyps, hypslength, normalized, refs, refslength):
    return paddle._C_ops.edit_distance(hyps, refs, hypslength, refslength, normalized)


def _sample_legacy(hyps, hypslength, normalized, refs, refslength):
    return legacy_op(
        "edit_distance",
        dict(SequenceNum="int64", Out="float32"),
        Hyps=hyps,
        Refs=refs,
        HypsLength=hypslength,
        RefsLength=refslength,
        normalized=normalized,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "hyps": [Data(shape=[8, 6], draw=[0, 2])],
                "hypslength": [Data(shape=[8], draw=[0, 6])],
                "normalized": [False, True],
                "refs": [Data(shape=[8, 5], draw=[0, 2])],
                "refslength": [Data(shape=[8], draw=[1, 5])],
            },
            dtypes=[
                (["hyps", "hypslength", "refs", "refslength"], {"pir": ["i64"], "legacy": ["i64"]})
            ],
            thorough=True,
        ),
        testing.Group(
            "by-lod",
            vary={
                "hyps": [Data(values=[[1]], dtype="i64", draw=[0, 2])],
                "refs": [Data(values=[[1]], dtype="i64", draw=[0, 2])],
                "hypslength": [None],
                "refslength": [None],
            },
            release="2.4",
            refused="LoD",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
