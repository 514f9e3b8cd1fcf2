"""Generated from math/nextafter.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast


def translate(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.Value]:
    """The next f32 after each element, in the direction of its counterpart."""
    b.rule("nextafter/general")
    left: b.Value = broadcast.align(x, y.rank, axis)
    right: b.Value = broadcast.align(y, x.rank, axis)
    lift: b.Value = 2.0**64
    is_tiny: b.Value = b.abs(left) < 1 / lift
    raised: b.Value = left * b.select(is_tiny, lift, b.const(1, b.f32))
    direction: b.Value = b.select(right > left, b.const(1, b.f32), -1)
    step: b.Value = b.max(
        b.abs(raised) * (2.0 ** (-24) + 2.0 ** (-47)), 2.0 ** (-149) * lift * b.cast(is_tiny, b.f32)
    )
    moved: b.Value = (raised + direction * step) * b.select(is_tiny, 1 / lift, b.const(1, b.f32))
    neighbour: b.Value = b.select(b.abs(left) == b.INF, direction * -3.4028234663852886e38, moved)
    return [b.select((left == right) | (right != right), right, neighbour)]


def output_dtypes(x: b.Tensor, y: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="nextafter",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="nextafter",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="nextafter",
            sources={"x": ("x",), "y": ("y",), "axis": ("axis",)},
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/math/nextafter.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "25 1:31 1:32 16 17 18 19 20 21 22 26", "output_dtypes": "1:26"}
