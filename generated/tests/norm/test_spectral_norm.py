"""Generated from norm/spectral_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import legacy_op, paddle
from paddle2ov_ops.norm.spectral_norm import TRANSLATOR


def _sample_pir(dim, eps, power_iters, u, v, weight):
    return paddle._C_ops.spectral_norm(weight, u, v, dim, power_iters, eps)


def _sample_legacy(dim, eps, power_iters, u, v, weight):
    return legacy_op(
        "spectral_norm", "Out", Weight=weight, U=u, V=v, dim=dim, power_iters=power_iters, eps=eps
    )


def _sample_where(dim, weight):
    return weight[dim] == 3


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "dim": [0, 1],
                "eps": [1e-12, 0.5],
                "power_iters": [0, 1, 3],
                "u": [Data(shape=[3], weight=True)],
                "v": [Data(shape=[8], weight=True)],
                "weight": [
                    Data(shape=[3, 8], dynamic=[]),
                    Data(shape=[3, 2, 2, 2], dynamic=[]),
                    Data(shape=[4, 3, 2], dynamic=[]),
                ],
            },
            dtypes=[(["u", "v", "weight"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "fed-vectors",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "dim": [0],
                "eps": [1e-12],
                "power_iters": [1],
                "u": [Data(shape=[3], dynamic=[])],
                "v": [Data(shape=[8], dynamic=[])],
                "weight": [Data(shape=[3, 8], dynamic=[])],
            },
            dtypes=[(["u", "v", "weight"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
