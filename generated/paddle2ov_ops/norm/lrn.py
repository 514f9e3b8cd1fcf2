"""Generated from norm/lrn.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Pad = b.Operation("Pad", 12)
Slice = b.Operation("Slice", 8)


def translate(
    x: b.Tensor, n: int, k: float, alpha: float, beta: float, data_format: str
) -> list[b.Value]:
    """Divides each element by a power of the summed squares of the neighbouring channels."""
    b.rule("lrn/general")
    axis: b.Value = 3 if data_format == "NHWC" else 1
    margins: b.Value = [n // 2 if at == axis else 0 for at in b.range(4)]
    squares: b.Value = Pad(x * x, margins, margins, pad_mode="constant")
    neighbours: b.Value = [
        Slice(squares, [i], [i + x.shape[axis]], [1], [axis]) for i in b.range(n)
    ]
    return [x * (b.sum(neighbours[1:], neighbours[0]) * alpha + k) ** (-beta)]


def output_dtypes(
    x: b.Tensor, n: int, k: float, alpha: float, beta: float, data_format: str
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="lrn",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "n": b.Parameter(type="int", required=False, default=5),
        "k": b.Parameter(type="float", required=False, default=2.0),
        "alpha": b.Parameter(type="float", required=False, default=0.0001),
        "beta": b.Parameter(type="float", required=False, default=0.75),
        "data_format": b.Parameter(
            type="str", required=False, default="AnyLayout", only=["NCHW", "NHWC", "AnyLayout"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="lrn",
            sources={
                "x": ("x",),
                "n": ("n",),
                "k": ("k",),
                "alpha": ("alpha",),
                "beta": ("beta",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="lrn",
            sources={
                "x": ("X",),
                "n": ("n",),
                "k": ("k",),
                "alpha": ("alpha",),
                "beta": ("beta",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/lrn.yaml",)
LINES = {"translate": "29 23 24 25 26 30", "output_dtypes": "15"}
