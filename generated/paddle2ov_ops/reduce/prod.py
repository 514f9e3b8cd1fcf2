"""Generated from reduce/prod.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction, scans

Gather = b.Operation("Gather", 8)
Pad = b.Operation("Pad", 12)
ReduceProd = b.Operation("ReduceProd", 1)
Squeeze = b.Operation("Squeeze", 1)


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
            x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
        )
        products: b.Value = b.fold(lambda part, at: complex_product_along(part, at), axes, source)
        return [reduction.laid_out(products if keep else Squeeze(products, axes), layout)]

    b.rule("prod/real")
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    count: b.Value = reduction.reduced_count(source, axes)
    return [
        reduction.laid_out(
            reduction.if_empty(count, 1, ReduceProd(source, axes, keep_dims=keep)), layout
        )
    ]


def output_dtypes(
    x: b.Value, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


def complex_product_along(z: b.Value, axis: b.Value) -> b.Value:
    """Multiplies complex values along one axis, which it keeps."""
    b.rule("prod.complex_product_along()/general")
    padded: b.Value = Pad(
        z,
        b.times([0], z.rank),
        [b.int(i == axis) for i in b.range(z.rank)],
        1.0,
        pad_mode="constant",
    )
    return Gather(scans.scan([padded], "product", axis, True)[0], [0], axis)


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
    "translate": "27 26 1:27 29 30 31 1:27 33 34",
    "output_dtypes": "1:16",
    "complex_product_along": "22 20 23",
}
