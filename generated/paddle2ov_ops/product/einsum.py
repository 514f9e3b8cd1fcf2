"""Generated from product/einsum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing, products

Einsum = b.Operation("Einsum", 7)
Range = b.Operation("Range", 4)
Unsqueeze = b.Operation("Unsqueeze", 1)


def translate(x: list[b.Value], equation: str, _recorded_out: b.Recorded) -> list[b.Value]:
    """Sums of products, as an equation in Einstein's notation names them."""
    is_complex: b.Value = x[0].dtype in [b.c64, b.c128]
    if is_complex and b.len(x) == 1:
        b.rule("einsum/one_complex")
        return [b.complex(contracted([x[0].real], equation), contracted([x[0].imag], equation))]

    if is_complex:
        b.rule("einsum/two_complex")
        return [
            products.from_partial_products(
                [
                    contracted([a, _b], equation)
                    for a in b.each([x[0].real, x[0].imag])
                    for _b in b.each([x[1].real, x[1].imag])
                ]
            )
        ]

    result: b.Value = contracted(x, equation)
    if result.rank == 0 and b.recorded_rank(_recorded_out) == 1:
        b.rule("einsum/one_element")
        return [result[None]]

    b.rule("einsum/general")
    return [result]


def output_dtypes(x: list[b.Value], equation: str, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x[0].dtype]


def contracted(operands: b.Value, equation: b.Value) -> b.Value:
    """Evaluates an equation on real operands. A label repeated on the right is a diagonal."""
    cut: b.Value = b.max(
        [at + 1 for at, sign in b.enumerate(equation) if sign == ">"] or [b.len(equation)]
    )
    labels: b.Value = equation[cut:]
    repeats: b.Value = [
        at for at, label in b.enumerate(labels) if label != "." and label in labels[:at]
    ]
    if not repeats:
        b.rule("einsum.contracted()/distinct_labels")
        return Einsum(*operands, equation=equation)

    if "." in labels:
        b.rule("einsum.contracted()/diagonal_and_ellipsis")
        raise b.Refusal("its result has both an ellipsis and a repeated label")

    b.rule("einsum.contracted()/diagonal")
    plain: b.Value = b.fold(
        lambda text, at: text if at in b.weighed(repeats) else text + labels[at],
        b.range(b.len(labels)),
        equation[:cut],
    )
    values: b.Value = Unsqueeze(Einsum(*operands, equation=plain), repeats)
    firsts: b.Value = [
        b.min([i for i, label in b.enumerate(labels) if label == labels[at]])
        for at in b.each(repeats)
    ]
    return b.fold(
        lambda part, pair: on_diagonal(part, pair[0], pair[1]), b.zip(firsts, repeats), values
    )


def on_diagonal(x: b.Value, axis: b.Value, other: b.Value) -> b.Value:
    """Spreads an axis over the diagonal that it forms with another axis, of size 1."""
    b.rule("einsum.on_diagonal()/general")
    steps: b.Value = Range(0, x.shape[axis], 1, output_type=b.i64)
    return b.select(
        indexing.laid_along(steps, axis, x.rank) == indexing.laid_along(steps, other, x.rank), x, 0
    )


TRANSLATOR = b.Translator(
    op="einsum",
    parameters={
        "x": b.Parameter(type="tensors", dtypes=(b.f32, b.f64, b.f16, b.bf16, b.c64, b.c128)),
        "equation": b.Parameter(type="str"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="einsum",
            sources={"x": ("x",), "equation": ("equation",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="einsum",
            sources={"x": ("Operands",), "equation": ("equation",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/product/einsum.yaml",)
LINES = {
    "translate": "17 22 21 23 25 24 27 18 30 29 31 32 33",
    "output_dtypes": "10",
    "contracted": "41 42 43 46 45 47 49 48 50 51 54 56 58 60",
    "on_diagonal": "69 67 70",
}
