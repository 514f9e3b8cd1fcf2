"""Generated from sequence/ctc_align.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
Concat = b.Operation("Concat", 1)
CumSum = b.Operation("CumSum", 3)
Range = b.Operation("Range", 4)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)


def translate(
    input: b.Tensor, input_length: b.Value, blank: int, merge_repeated: bool, padding_value: int
) -> list[b.Value]:
    """Drops the blanks, and perhaps the repeats, from each row of tokens, and pads what is left."""
    if input_length is None:
        b.rule("ctc_align/sequences")
        raise b.Refusal("its input is LoD sequences, not a padded batch with lengths")

    b.rule("ctc_align/padded")
    rows: b.Value
    width: b.Value
    rows, width = input.shape[:2]
    tokens: b.Value = Reshape(input, [rows, width])
    steps: b.Value = Range(0, width, 1, output_type=input_length.dtype)
    present: b.Value = steps < Reshape(input_length, [-1, 1])
    previous: b.Value = Concat(Broadcast(b.const(-1, input.dtype), [rows, 1]), tokens, axis=1)[
        :, :-1
    ]
    meant: b.Value = present & (tokens != blank)
    kept: b.Value = meant & (tokens != previous) if merge_repeated else meant
    counts: b.Value = CumSum(b.cast(kept, b.i32), 1)
    padding: b.Value = Broadcast(b.const(padding_value, input.dtype), [rows, width + 1])
    packed: b.Value = ScatterElementsUpdate(padding, b.select(kept, counts, 0), tokens, 1)
    return [
        Reshape(packed[:, 1:], input.shape),
        b.cast(ReduceSum(b.cast(kept, b.i32), [1], keep_dims=True), input.dtype),
    ]


def output_dtypes(
    input: b.Tensor, input_length: b.Value, blank: int, merge_repeated: bool, padding_value: int
) -> list[b.DType]:
    return [input.dtype, input.dtype]


TRANSLATOR = b.Translator(
    op="ctc_align",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.i32, b.i64)),
        "input_length": b.Parameter(type="tensor", dtypes=(b.i32, b.i64), required=False),
        "blank": b.Parameter(type="int", required=False, default=0),
        "merge_repeated": b.Parameter(type="bool", required=False, default=True),
        "padding_value": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("output", "output_length"),
    spellings=(
        b.Spelling(
            format="pir",
            op="ctc_align",
            sources={
                "input": ("input",),
                "input_length": ("input_length",),
                "blank": ("blank",),
                "merge_repeated": ("merge_repeated",),
                "padding_value": ("padding_value",),
            },
            results={"output": "0", "output_length": "1"},
            operands=("input", "input_length"),
        ),
        b.Spelling(
            format="legacy",
            op="ctc_align",
            sources={
                "input": ("Input",),
                "input_length": ("InputLength",),
                "blank": ("blank",),
                "merge_repeated": ("merge_repeated",),
                "padding_value": ("padding_value",),
            },
            results={"output": "Output", "output_length": "OutputLength"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/ctc_align.yaml",)
LINES = {"translate": "28 27 29 30 32 33 34 35 36 37 38 39 41 42 43 44", "output_dtypes": "15 16"}
