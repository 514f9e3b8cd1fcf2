"""Generated from linalg/solve.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.linalg.solve import TRANSLATOR


def _sample(base, x, y):
    return paddle.linalg.solve(x + base.astype(x.dtype), y)


def _vectors_after_all(base, count, x, y):
    return paddle.linalg.solve((x + base)[:count], y)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]])],
                "x": [Data(shape=[3, 3]), Data(shape=[2, 3, 3])],
                "y": [Data(shape=[3]), Data(shape=[2, 3, 4]), Data(shape=[4, 1, 3, 2])],
            },
            dtypes=[(["base", "x", "y"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "vectors",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]])],
                "x": [Data(shape=[2, 3, 3])],
                "y": [Data(shape=[2, 3])],
            },
            dtypes=[(["base", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "as-many-vectors-as-rows",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]], dynamic=[])],
                "x": [Data(shape=[3, 3, 3], dynamic=[])],
                "y": [Data(shape=[3, 3], dynamic=[])],
            },
            dtypes=[(["base", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "shared-matrix",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]], dynamic=[])],
                "x": [Data(shape=[2, 3, 3], dynamic=[0])],
                "y": [Data(shape=[3, 3], dynamic=[])],
            },
            dtypes=[(["base", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "vectors-after-all",
            calls={"pir": _vectors_after_all, "legacy": _vectors_after_all},
            vary={
                "base": [Data(values=[[0, 12, 0], [0, 0, -12], [12, 0, 0]], dynamic=[])],
                "count": [Data(values=[3], dtype="i32", dynamic=[])],
                "x": [Data(shape=[4, 3, 3], dynamic=[])],
                "y": [Data(shape=[3, 3], dynamic=[])],
            },
            dtypes=[(["base", "x", "y"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="the other kind",
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
