"""Generated from product/multi_dot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: list[b.Value], _recorded_out: b.Recorded) -> list[b.Value]:
    """The product of a chain of matrices, of which the first and last may be vectors."""
    product: b.Value = b.fold(lambda left, right: MatMul(left, right), x[1:], x[0])
    if product.rank == 0 and b.recorded_rank(_recorded_out) == 1:
        b.rule("multi_dot/one_element")
        return [Reshape(product, [1])]

    b.rule("multi_dot/general")
    return [product]


def output_dtypes(x: list[b.Value], _recorded_out: b.Recorded) -> list[b.DType]:
    return [x[0].dtype]


TRANSLATOR = b.Translator(
    op="multi_dot",
    parameters={
        "x": b.Parameter(type="tensors", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="multi_dot",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="multi_dot", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/product/multi_dot.yaml",)
LINES = {"translate": "17 21 20 22 23 24", "output_dtypes": "9"}
