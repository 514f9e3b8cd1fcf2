"""Generated from create/print.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Value) -> list[b.Value]:
    """Passes a tensor on. Paddle also prints it, which the converted model does not."""
    b.rule("print/general")
    return [x]


def output_dtypes(x: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="print",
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
        "first_n": b.Parameter(type="int", required=False, passed=False),
        "message": b.Parameter(type="str", required=False, passed=False),
        "summarize": b.Parameter(type="int", required=False, passed=False),
        "print_tensor_name": b.Parameter(type="bool", required=False, passed=False),
        "print_tensor_type": b.Parameter(type="bool", required=False, passed=False),
        "print_tensor_shape": b.Parameter(type="bool", required=False, passed=False),
        "print_tensor_layout": b.Parameter(type="bool", required=False, passed=False),
        "print_tensor_lod": b.Parameter(type="bool", required=False, passed=False),
        "print_phase": b.Parameter(type="str", required=False, passed=False),
        "is_forward": b.Parameter(type="bool", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="print",
            sources={
                "x": ("in",),
                "first_n": ("first_n",),
                "message": ("message",),
                "summarize": ("summarize",),
                "print_tensor_name": ("print_tensor_name",),
                "print_tensor_type": ("print_tensor_type",),
                "print_tensor_shape": ("print_tensor_shape",),
                "print_tensor_layout": ("print_tensor_layout",),
                "print_tensor_lod": ("print_tensor_lod",),
                "print_phase": ("print_phase",),
                "is_forward": ("is_forward",),
            },
            results={"out": "0"},
            operands=("in",),
        ),
        b.Spelling(
            format="legacy",
            op="print",
            sources={
                "x": ("In",),
                "first_n": ("first_n",),
                "message": ("message",),
                "summarize": ("summarize",),
                "print_tensor_name": ("print_tensor_name",),
                "print_tensor_type": ("print_tensor_type",),
                "print_tensor_shape": ("print_tensor_shape",),
                "print_tensor_layout": ("print_tensor_layout",),
                "print_tensor_lod": ("print_tensor_lod",),
                "print_phase": ("print_phase",),
                "is_forward": ("is_forward",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/create/print.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "26 27", "output_dtypes": "1:10"}
