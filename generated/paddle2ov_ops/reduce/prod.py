"""Generated from reduce/prod.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction, scans

Gather = b.Operation("Gather", 8)
Pad = b.Operation("Pad", 12)


def translate(
    x: b.Value, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """Multiplies the elements along some axes."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("prod/complex")
        source: b.Value
        axes: b.Value
        keep: b.Value
        layout: b.Value
        source, axes, keep, layout = reduction.reduction_plan(
            x.real if x.dtype in [b.c64, b.c128] else x,
            [] if reduce_all else axis,
            keepdim,
            b.recorded_rank(_recorded_out),
        )
        imag: b.Value = reduction.reduction_plan(
            x.imag, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
        )[0]
        products: b.Value = b.fold(
            lambda parts, at: complex_product_along(b.weighed(parts), at), axes, [source, imag]
        )
        parts: b.Value = [
            reduction.laid_out(reduction.sum_over(part, b.weighed(axes), keep), b.weighed(layout))
            for part in b.each(products)
        ]
        return [b.complex(parts[0], parts[1])]

    b.rule("prod/real")
    source, axes, keep, layout = reduction.reduction_plan(
        x.real if x.dtype in [b.c64, b.c128] else x,
        [] if reduce_all else axis,
        keepdim,
        b.recorded_rank(_recorded_out),
    )
    count: b.Value = reduction.reduced_count(source, axes)
    return [
        reduction.laid_out(
            reduction.if_empty(count, 1, reduction.reduced("prod", source, axes, keep)), layout
        )
    ]


def output_dtypes(
    x: b.Value, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


def complex_product_along(parts: b.Value, axis: b.Value) -> b.Value:
    """Multiplies the parts of a complex tensor along one axis, which it keeps."""
    b.rule("prod.complex_product_along()/general")
    ends: b.Value = [b.int(at == axis) for at in b.range(parts[0].rank)]
    padded: b.Value = [
        Pad(
            part,
            b.times([0], part.rank),
            b.weighed(ends),
            b.const(value, part.dtype),
            pad_mode="constant",
        )
        for part, value in b.zip(parts, [1, 0])
    ]
    return [Gather(part, [0], axis) for part in b.each(scans.scan(padded, "product", axis, True))]


TRANSLATOR = b.Translator(
    op="prod",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)
        ),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
        "reduce_all": b.Parameter(type="bool", required=False, default=False),
        "in_dtype": b.Parameter(type="dtype", required=False, passed=False),
        "out_dtype": b.Parameter(type="dtype", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="prod",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "keepdim": ("keepdim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="reduce_prod",
            sources={
                "x": ("X",),
                "axis": ("AxisTensor", "AxisTensorList", "dim"),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            defaults={"axis": [0]},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/prod.yaml", "specs/lib/reduction.yaml")
LINES = {
    "translate": "33 32 28 35 36 37 38 39 28 41 42",
    "output_dtypes": "1:16",
    "complex_product_along": "23 18 20 24",
}
