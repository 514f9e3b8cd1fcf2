"""Generated from index/put_along_axis.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing

Broadcast = b.Operation("Broadcast", 3)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)


def translate(
    arr: b.Tensor,
    indices: b.Tensor,
    values: b.Tensor,
    axis: int,
    reduce: str,
    include_self: bool,
    floors: bool,
) -> list[b.Value]:
    """Combines each value into the element at its index's position along an axis."""
    if reduce == "mean" and arr.dtype in b.INTEGERS:
        b.rule("put_along_axis/integer_mean")
        fits: b.Value = [
            indices.shape[i] <= arr.shape[i] for i in b.range(arr.rank) if i != axis % arr.rank
        ]
        updates: b.Value = b.require(
            fits,
            indexing.cropped_like(values, indices, b.range(arr.rank)),
            "its indices are larger than the tensor along another axis",
        )
        total: b.Value = b.cast(put(arr, indices, updates, axis, "sum", include_self), b.i32)
        count: b.Value = put(
            Broadcast(b.const(1, b.i32), arr.shape),
            indices,
            Broadcast(b.const(1, b.i32), indices.shape),
            axis,
            "sum",
            include_self,
        )
        return [
            b.cast(
                total // count if floors else arithmetic.truncated_quotient(total, count), arr.dtype
            )
        ]

    if (
        reduce in ["amax", "amin"]
        and b.known([arr, indices, values])
        and b.any([number != number for number in b.each(b.numbers(arr) + b.numbers(values))])
    ):
        b.rule("put_along_axis/constant_nan")
        raise b.Refusal("it takes extremes of constants with NaN, which OpenVINO folds another way")

    b.rule("put_along_axis/general")
    fits = [indices.shape[i] <= arr.shape[i] for i in b.range(arr.rank) if i != axis % arr.rank]
    updates = b.require(
        fits,
        indexing.cropped_like(values, indices, b.range(arr.rank)),
        "its indices are larger than the tensor along another axis",
    )
    reductions: b.Value = {
        "assign": "none",
        "add": "sum",
        "mul": "prod",
        "multiply": "prod",
        "mean": "mean",
        "amax": "max",
        "amin": "min",
    }
    return [put(arr, indices, updates, axis, reductions[reduce], include_self)]


def output_dtypes(
    arr: b.Tensor,
    indices: b.Tensor,
    values: b.Tensor,
    axis: int,
    reduce: str,
    include_self: bool,
    floors: bool,
) -> list[b.DType]:
    return [arr.dtype]


def put(
    target: b.Value,
    indices: b.Value,
    updates: b.Value,
    axis: b.Value,
    reduction: b.Value,
    include_self: b.Value,
) -> b.Value:
    """One scatter."""
    b.rule("put_along_axis.put()/general")
    return ScatterElementsUpdate(
        target, indices, updates, axis, reduction=reduction, use_init_val=include_self
    )


TRANSLATOR = b.Translator(
    op="put_along_axis",
    parameters={
        "arr": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.u8, b.i16, b.f16)),
        "indices": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "values": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.u8, b.i16, b.f16)
        ),
        "axis": b.Parameter(type="int"),
        "reduce": b.Parameter(
            type="str",
            required=False,
            default="assign",
            only=["assign", "add", "mul", "multiply", "mean", "amax", "amin"],
        ),
        "include_self": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="put_along_axis",
            sources={
                "arr": ("arr",),
                "indices": ("indices",),
                "values": ("values",),
                "axis": ("axis",),
                "reduce": ("reduce",),
                "include_self": ("include_self",),
            },
            results={"out": "0"},
            operands=("arr", "indices", "values"),
            since=(3, 3),
            sets=("floors",),
        ),
        b.Spelling(
            format="pir",
            op="put_along_axis",
            sources={
                "arr": ("arr",),
                "indices": ("indices",),
                "values": ("values",),
                "axis": ("axis",),
                "reduce": ("reduce",),
                "include_self": ("include_self",),
            },
            results={"out": "0"},
            operands=("arr", "indices", "values"),
            until=(3, 3),
        ),
        b.Spelling(
            format="legacy",
            op="put_along_axis",
            sources={
                "arr": ("Input",),
                "indices": ("Index",),
                "values": ("Value",),
                "axis": ("Axis",),
                "reduce": ("Reduce",),
                "include_self": ("Include_self",),
            },
            results={"out": "Result"},
            until=(3, 3),
        ),
        b.Spelling(
            format="legacy",
            op="put_along_axis",
            sources={
                "arr": ("Input",),
                "indices": ("Index",),
                "values": ("Value",),
                "axis": ("Axis",),
                "reduce": ("Reduce",),
                "include_self": ("Include_self",),
            },
            results={"out": "Result"},
            since=(3, 3),
            sets=("floors",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("floors",),
)

FILES = ("specs/ops/index/put_along_axis.yaml",)
LINES = {
    "translate": "63 62 56 58 65 67 69 72 70 74 75 56 58 78 80",
    "output_dtypes": "15",
    "put": "49 51",
}
