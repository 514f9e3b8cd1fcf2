"""Generated from shape/reshape.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, shape: list[b.Value], literal_zeros: bool) -> list[b.Value]:
    """The same elements in another shape, where 0 copies a dimension and -1 takes the rest."""
    if literal_zeros and layout.is_exactly(x.size, 0):
        b.rule("reshape/empty")
        share: b.Value = b.prod([b.max(size, 1) for size in b.each(x.shape)]) // b.prod(
            [b.max(size, 1) for size in b.each(shape)]
        )
        rest: b.Value = b.select(b.prod(shape) == 0, share, 0)
        return [Reshape(x, [b.select(size == -1, rest, size) for size in b.each(shape)])]

    if b.known(shape):
        b.rule("reshape/constant_pattern")
        return [Reshape(x, shape, special_zero=True)]

    if (
        literal_zeros
        and b.all([b.known(size > -1) for size in b.each(shape)])
        and (not b.any([b.known(size) and size <= 0 for size in b.each(shape)]))
    ):
        b.rule("reshape/of_other_shapes")
        return [Reshape(x, shape)]

    computed_axes: b.Value = [i for i, size in b.enumerate(shape) if not b.known(size)]
    dynamic_axes: b.Value = [i for i, size in b.enumerate(x.shape) if not b.known(size)]
    if (
        literal_zeros
        and dynamic_axes
        and (computed_axes != dynamic_axes)
        and (not b.any([layout.is_exactly(size, -1) for size in b.each(shape)]))
    ):
        b.rule("reshape/possibly_empty")
        copied: b.Value = [
            b.select(size == 0, x.shape[i] * (1 if b.known(size) else b.min(x.size, 1)), size)
            if i < x.rank
            else size
            for i, size in b.enumerate(shape)
        ]
        return [Reshape(x, copied)]

    b.rule("reshape/general")
    return [Reshape(x, shape, special_zero=True)]


def output_dtypes(x: b.Value, shape: list[b.Value], literal_zeros: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="reshape",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "shape": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="reshape",
            sources={"x": ("x",), "shape": ("shape",)},
            results={"out": "0"},
            operands=("x", "shape"),
            sets=("literal_zeros",),
        ),
        b.Spelling(
            format="legacy",
            op="reshape2",
            sources={"x": ("X",), "shape": ("ShapeTensor", "Shape", "shape")},
            results={"out": "Out"},
            until=(3, 0),
        ),
        b.Spelling(
            format="legacy",
            op="reshape2",
            sources={"x": ("X",), "shape": ("ShapeTensor", "Shape", "shape")},
            results={"out": "Out"},
            since=(3, 0),
            sets=("literal_zeros",),
        ),
        b.Spelling(
            format="legacy",
            op="reshape",
            sources={"x": ("X",), "shape": ("ShapeTensor", "Shape", "shape")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("literal_zeros",),
    partwise=True,
)

FILES = ("specs/ops/shape/reshape.yaml",)
LINES = {
    "translate": "40 39 43 44 45 47 46 48 52 50 54 35 36 58 56 62 64 65 66",
    "output_dtypes": "17",
}
