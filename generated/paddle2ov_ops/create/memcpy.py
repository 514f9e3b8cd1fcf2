"""Generated from create/memcpy.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """A copy of a tensor on another device, or in another device's format."""
    b.rule("memcpy/general")
    return [x]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="memcpy",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "dst_place_type": b.Parameter(type="int", required=False, passed=False),
        "storage": b.Parameter(type="int", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="memcpy",
            sources={"x": ("x",), "dst_place_type": ("dst_place_type",), "storage": ("storage",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="memcpy_d2h",
            sources={"x": ("x",), "dst_place_type": ("dst_place_type",), "storage": ("storage",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="memcpy_h2d",
            sources={"x": ("x",), "dst_place_type": ("dst_place_type",), "storage": ("storage",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="npu_identity",
            sources={"x": ("x",), "dst_place_type": ("dst_place_type",), "storage": ("format",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="memcpy",
            sources={"x": ("X",), "dst_place_type": ("dst_place_type",), "storage": ("storage",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="memcpy_d2h",
            sources={"x": ("X",), "dst_place_type": ("dst_place_type",), "storage": ("storage",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="memcpy_h2d",
            sources={"x": ("X",), "dst_place_type": ("dst_place_type",), "storage": ("storage",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="npu_identity",
            sources={"x": ("x",), "dst_place_type": ("dst_place_type",), "storage": ("format",)},
            results={"out": "out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/create/memcpy.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "24 25", "output_dtypes": "1:10"}
