"""Generated from product/einsum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.product.einsum import TRANSLATOR


def _sample(equation, x):
    return paddle.einsum(equation, *x)


def _complex(equation, x):
    return paddle.as_real(paddle.einsum(equation, *[paddle.complex(a, a + a + 1) for a in x]))


def _complex_where(equation, x):
    return len(x) == 1 + ("," in equation)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "equation": [
                    "bij,bjk->bik",
                    "bij,bji->b",
                    "bij,cjk->kcib",
                    "abc,def->fa",
                    "...ij,...jk",
                    "bij,bji->",
                ],
                "x": [[Data(shape=[2, 3, 4]), Data(shape=[2, 4, 3])]],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "one-operand",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "equation": ["ijk->kij", "ijk->j", "ijk->", "iji->ji", "iji", "i...->...", "kji"],
                "x": [[Data(shape=[3, 2, 3])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "attention",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "equation": ["bqhd,bkhd->bhqk"],
                "x": [[Data(shape=[2, 3, 4, 5]), Data(shape=[2, 6, 4, 5])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "products",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "equation": [
                    "bhqd,bkd->bhqk",
                    "bhqd,bdk->kqhb",
                    "bhqd,bqd->hb",
                    "bhqd,akd->bakhq",
                    "b...d,bkd->b...k",
                ],
                "x": [[Data(shape=[2, 3, 4, 4]), Data(shape=[2, 4, 4])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "vectors",
            calls={"pir": _sample, "legacy": _sample},
            vary={"equation": ["i,i", "i,j", "i,i->i"], "x": [[Data(shape=[3]), Data(shape=[3])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "three-operands",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "equation": ["ij,jk,kl->li"],
                "x": [[Data(shape=[2, 3]), Data(shape=[3, 4]), Data(shape=[4, 5])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "broadcast-ellipsis",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "equation": ["...ij,...jk->...ik"],
                "x": [[Data(shape=[5, 1, 2, 3]), Data(shape=[4, 3, 2])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "broadcast-label",
            calls={"pir": _sample},
            vary={
                "equation": ["bij,bjk->bik"],
                "x": [[Data(shape=[1, 2, 3]), Data(shape=[4, 3, 2])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "broadcast-sum",
            calls={"pir": _sample},
            vary={"equation": ["ij,jk->ik"], "x": [[Data(shape=[2, 1]), Data(shape=[3, 4])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "zero-d",
            calls={"pir": _sample, "legacy": _sample},
            vary={"equation": [",i->i"], "x": [[Data(shape=[]), Data(shape=[3])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "to-diagonal",
            calls={"pir": _sample, "legacy": _sample},
            vary={"equation": ["ij->ii", "ij->iij", "ij->jiji"], "x": [[Data(shape=[3, 2])]]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "to-diagonal-with-ellipsis",
            vary={"x": [[Data(shape=[2, 3])]], "equation": ["...i->...ii"]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="2.6",
            refused="an ellipsis and a repeated label",
        ),
        testing.Group(
            "complex",
            calls={"pir": _complex},
            where=_complex_where,
            vary={
                "equation": ["ij->j", "ij,jk->ki"],
                "x": [[Data(shape=[2, 3])], [Data(shape=[2, 3]), Data(shape=[3, 4])]],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "one-element",
            vary={"x": [[Data(values=[1, 2], dtype="f32")]], "equation": ["i->"]},
            release="2.4",
            expect={"out": [3]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
