"""Generated from reduce/p_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.reduce.p_norm import TRANSLATOR


def _sample_pir(asvector, axis, keepdim, porder, x):
    return paddle._C_ops.p_norm(x, porder, axis, 0.5, keepdim, asvector)


def _sample_legacy(asvector, axis, keepdim, porder, x):
    return legacy_op(
        "p_norm",
        "Out",
        X=x,
        porder=porder,
        axis=axis,
        epsilon=0.5,
        keepdim=keepdim,
        asvector=asvector,
    )


def _normalize(x):
    return F.normalize(x, axis=1, epsilon=0.5)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "asvector": [False, True],
                "axis": [0, -1],
                "keepdim": [False, True],
                "porder": [2.0, 1.0, 0.0, float("inf"), float("-inf"), 3.0, 0.5, -1.5],
                "x": [Data(shape=[5], draw="halves"), Data(shape=[2, 3, 4], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample_pir},
            vary={
                "asvector": [False, True],
                "axis": [0],
                "keepdim": [False, True],
                "porder": [2.0],
                "x": [Data(values=-1.5, draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            expect={"out": 1.5},
        ),
        testing.Group(
            "orders",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "asvector": [False, True],
                "axis": [1],
                "keepdim": [False, True],
                "porder": [2.0, 1.0, 0.0, float("inf"), float("-inf"), 3.0, 0.5, -1.5],
                "x": [Data(shape=[3, 9], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "normalize",
            calls={"pir": _normalize, "legacy": _normalize},
            vary={"x": [Data(shape=[9, 2], draw=[-0.6, 0.6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "infinities",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "asvector": [False, True],
                "axis": [0],
                "keepdim": [False, True],
                "porder": [2.0, float("inf"), float("-inf")],
                "x": [Data(values=[float("inf"), float("-inf")], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "leading-nan",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "asvector": [False, True],
                "axis": [0],
                "keepdim": [False, True],
                "porder": [float("inf"), float("-inf")],
                "x": [Data(values=[float("nan"), 1.0, 2.0], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "empty",
            calls={"pir": _sample_pir},
            vary={
                "asvector": [False, True],
                "axis": [1],
                "keepdim": [False, True],
                "porder": [2.0, float("inf"), -1.0],
                "x": [Data(shape=[2, 0], draw="halves")],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [Data(values=[3.0, 4.0], draw="halves")]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.4",
            attrs={"asvector": True},
            expect={"out": [5]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
