"""Generated from reduce/renorm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction


def translate(x: b.Tensor, p: float, axis: int, max_norm: float) -> list[b.Value]:
    """Scales down each slice along an axis whose norm is above a limit."""
    if p == 0 or b.abs(p) == b.INF:
        b.rule("renorm/degenerate")
        raise b.Refusal(
            "its order is 0 or infinite, for which Paddle's kernel does not compute a norm"
        )

    b.rule("renorm/general")
    others: b.Value = [at for at in b.range(x.rank) if at != axis % x.rank]
    size: b.Value = reduction.norm_over(x, p, others, True) if others else b.abs(x)
    return [x * b.select(size > max_norm, max_norm / size, 1)]


def output_dtypes(x: b.Tensor, p: float, axis: int, max_norm: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="renorm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "p": b.Parameter(type="float"),
        "axis": b.Parameter(type="int"),
        "max_norm": b.Parameter(type="float"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="renorm",
            sources={"x": ("x",), "p": ("p",), "axis": ("axis",), "max_norm": ("max_norm",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="renorm",
            sources={"x": ("X",), "p": ("p",), "axis": ("axis",), "max_norm": ("max_norm",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/reduce/renorm.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "19 18 20 21 14 15 22", "output_dtypes": "1:10"}
