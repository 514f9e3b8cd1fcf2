"""Generated from activation/log_softmax.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

LogSoftmax = b.Operation("LogSoftmax", 5)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(x: b.Tensor, axis: int) -> list[b.Value]:
    """The logarithm of the softmax along an axis."""
    if x.rank == 0:
        b.rule("log_softmax/scalar")
        return [b.const(0, x.dtype)]

    b.rule("log_softmax/general")
    largest: b.Value = ReduceMax(x, [axis], keep_dims=True)
    lags: b.Value = x - largest
    is_sound: b.Value = (ReduceSum(lags, [axis], keep_dims=True) <= 0) & (largest > -3.4028234e38)
    return [b.select(is_sound, LogSoftmax(b.max(lags, -64), axis=axis % x.rank), b.NAN)]


def output_dtypes(x: b.Tensor, axis: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="log_softmax",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="log_softmax",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="log_softmax",
            sources={"x": ("X",), "axis": ("axis",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)
