"""Generated from reduce/logcumsumexp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import scans

Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor, axis: int, flatten: bool, exclusive: bool, reverse: bool
) -> list[b.Value]:
    """The logarithm of the running sum of exponentials, without overflow."""
    if x.rank == 0:
        b.rule("logcumsumexp/scalar")
        source: b.Value = Reshape(x, [-1]) if flatten else x
        return [source]

    if exclusive:
        b.rule("logcumsumexp/exclusive")
        source = Reshape(x, [-1]) if flatten else x
        along: b.Value = 0 if flatten else axis
        lowest: b.Value = -1.7976931348623157e308 if x.dtype == b.f64 else -3.4028234663852886e38
        raised: b.Value = b.select(source < lowest, lowest, source)
        return [
            b.select(
                x.size == 1,
                source,
                scans.exclusive_scan(raised, "log_sum_exp", along, reverse, lowest),
            )
        ]

    b.rule("logcumsumexp/inclusive")
    source = Reshape(x, [-1]) if flatten else x
    along = 0 if flatten else axis
    lowest = -1.7976931348623157e308 if x.dtype == b.f64 else -3.4028234663852886e38
    raised = b.select(source < lowest, lowest, source)
    return [scans.scan([raised], "log_sum_exp", along, reverse)[0]]


def output_dtypes(
    x: b.Tensor, axis: int, flatten: bool, exclusive: bool, reverse: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="logcumsumexp",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "flatten": b.Parameter(type="bool", required=False, default=False),
        "exclusive": b.Parameter(type="bool", required=False, default=False),
        "reverse": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logcumsumexp",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "flatten": ("flatten",),
                "exclusive": ("exclusive",),
                "reverse": ("reverse",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="logcumsumexp",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "flatten": ("flatten",),
                "exclusive": ("exclusive",),
                "reverse": ("reverse",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/reduce/logcumsumexp.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "24 23 16 25 27 26 16 17 19 20 29 30 16 17 19 20 31", "output_dtypes": "1:10"}
