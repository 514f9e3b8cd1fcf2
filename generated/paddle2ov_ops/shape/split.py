"""Generated from shape/split.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Split = b.Operation("Split", 1)


def translate(x: b.Value, sections: list[b.Value], axis: b.Value, num: int) -> list[b.Value]:
    """Cuts a tensor along an axis, into equal pieces or given sizes of which -1 takes the rest."""
    if not sections and b.known(axis):
        b.rule("split/equal")
        return [Split(x, axis, num_splits=num)]

    if not sections:
        b.rule("split/equal_on_fed_axis")
        return [layout.pieces(x, b.times([layout.size_along(x, axis) // num], num), axis)]

    if b.known(sections) and b.known(axis) and (0 not in sections):
        b.rule("split/fixed_sizes")
        return [layout.pieces(x, sections, axis)]

    b.rule("split/general")
    rest: b.Value = layout.size_along(x, axis) - (b.sum(sections) + 1)
    return [layout.pieces(x, [b.select(size == -1, rest, size) for size in b.each(sections)], axis)]


def output_dtypes(x: b.Value, sections: list[b.Value], axis: b.Value, num: int) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="split",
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
        "sections": b.Parameter(type="ints", required=False, default=[]),
        "axis": b.Parameter(type="int", required=False, default=0),
        "num": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="split",
            sources={"x": ("x",), "sections": ("sections",), "axis": ("axis",), "num": ("num",)},
            results={"out": "0"},
            operands=("x", "sections", "axis"),
        ),
        b.Spelling(
            format="pir",
            op="split_with_num",
            sources={"x": ("x",), "sections": ("sections",), "axis": ("axis",), "num": ("num",)},
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="split",
            sources={
                "x": ("X",),
                "sections": ("SectionsTensorList", "sections"),
                "axis": ("AxisTensor", "axis"),
                "num": ("num",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/split.yaml",)
LINES = {"translate": "27 26 28 30 29 31 33 32 34 35 37 38", "output_dtypes": "14"}
