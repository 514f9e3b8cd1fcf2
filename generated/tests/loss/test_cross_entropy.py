"""Generated from loss/cross_entropy.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op
from paddle2ov_ops.loss.cross_entropy import TRANSLATOR


def _sample(ignore_index, label, x):
    return legacy_op("cross_entropy", dict(Y=x.dtype), X=x, Label=label, ignore_index=ignore_index)


def _distributions(label, x):
    return legacy_op("cross_entropy", dict(Y=x.dtype), X=x, Label=label, soft_label=True)


def _second_version(label, x):
    results = dict(Y=x.dtype, XShape=x.dtype, MatchX=x.dtype)
    return legacy_op("cross_entropy2", results, X=x, Label=label, ignore_index=1)[0]


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"legacy": _sample},
            vary={
                "ignore_index": [-100, 2],
                "label": [
                    Data(shape=[2, 3, 1], dtype="i64", draw=[0, 3], dynamic=[0, 1]),
                    Data(shape=[2, 3], dtype="i64", draw=[0, 3], dynamic=[0, 1]),
                ],
                "x": [Data(shape=[2, 3, 4], draw="unit")],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "distributions",
            calls={"legacy": _distributions},
            vary={
                "label": [Data(shape=[2, 3, 4], dtype="f32", draw="unit", dynamic=[0, 1])],
                "x": [Data(shape=[2, 3, 4], draw="unit")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "second-version",
            calls={"legacy": _second_version},
            vary={
                "label": [Data(shape=[2, 3, 1], dtype="i64", draw=[0, 3], dynamic=[0, 1])],
                "x": [Data(shape=[2, 3, 4], draw="unit")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
