"""Generated from sequence/add_position_encoding.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)
Cos = b.Operation("Cos", 1)
Range = b.Operation("Range", 4)
Sin = b.Operation("Sin", 1)


def translate(x: b.Tensor, alpha: float, beta: float) -> list[b.Value]:
    """Mixes a batch of sequences with the sines and cosines that encode each step's position."""
    if x.rank != 3:
        b.rule("add_position_encoding/sequences")
        raise b.Refusal("its input is LoD sequences, not a padded batch")

    b.rule("add_position_encoding/general")
    half: b.Value = x.shape[2] // 2
    steps: b.Value = Range(0, x.shape[1], 1, output_type=b.f32)
    indices: b.Value = Range(0, half, 1, output_type=b.f32) + b.float(b.max(2 - half, 0))
    exponents: b.Value = indices / b.float(b.max(half - 1, 1))
    angles: b.Value = steps[:, None] * 10000.0 ** (exponents * -1)
    encoding: b.Value = b.cast(Concat(Sin(angles), Cos(angles), axis=1), x.dtype)
    return [x * alpha + encoding * beta]


def output_dtypes(x: b.Tensor, alpha: float, beta: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="add_position_encoding",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "alpha": b.Parameter(type="float", required=False, default=1.0),
        "beta": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="add_position_encoding",
            sources={"x": ("x",), "alpha": ("alpha",), "beta": ("beta",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="add_position_encoding",
            sources={"x": ("X",), "alpha": ("alpha",), "beta": ("beta",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/add_position_encoding.yaml",)
LINES = {"translate": "22 21 23 24 26 27 29 30 31 32 33", "output_dtypes": "14"}
