"""Generated from sequence/lstm_unit.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Sigmoid = b.Operation("Sigmoid", 1)
Split = b.Operation("Split", 1)
Tanh = b.Operation("Tanh", 1)


def translate(x: b.Tensor, c_prev: b.Tensor, forget_bias: float) -> list[b.Value]:
    """One step of an LSTM, from the sums that enter its four gates."""
    b.rule("lstm_unit/general")
    input_gate: b.Value
    forget_gate: b.Value
    output_gate: b.Value
    candidate: b.Value
    input_gate, forget_gate, output_gate, candidate = Split(x, 1, num_splits=4)
    cell: b.Value = Sigmoid(forget_gate + forget_bias) * c_prev + Sigmoid(input_gate) * Tanh(
        candidate
    )
    return [cell, Sigmoid(output_gate) * Tanh(cell)]


def output_dtypes(x: b.Tensor, c_prev: b.Tensor, forget_bias: float) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="lstm_unit",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "c_prev": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "forget_bias": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("c", "h"),
    spellings=(
        b.Spelling(
            format="legacy",
            op="lstm_unit",
            sources={"x": ("X",), "c_prev": ("C_prev",), "forget_bias": ("forget_bias",)},
            results={"c": "C", "h": "H"},
            until=(2, 6),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/lstm_unit.yaml",)
LINES = {"translate": "23 19 20 24 25", "output_dtypes": "12 13"}
