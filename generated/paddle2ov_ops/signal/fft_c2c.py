"""Generated from signal/fft_c2c.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier


def translate(x: b.Value, axes: list[b.Value], normalization: str, forward: bool) -> list[b.Value]:
    """The Fourier transform of a complex signal, or its inverse."""
    b.rule("fft_c2c/general")
    along: b.Value = [axis % x.rank for axis in b.each(axes)]
    spectrum: b.Value = fourier.conjugate_if(
        fourier.complex_spectra(fourier.conjugate_if(x, not forward), along), not forward
    )
    count: b.Value = b.prod([x.shape[axis] for axis in b.each(along)])
    return [spectrum * fourier.fourier_scale(normalization, forward, count)]


def output_dtypes(
    x: b.Value, axes: list[b.Value], normalization: str, forward: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fft_c2c",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.c64, b.c128)),
        "axes": b.Parameter(type="ints"),
        "normalization": b.Parameter(type="str", only=["backward", "forward", "ortho"]),
        "forward": b.Parameter(type="bool"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fft_c2c",
            sources={
                "x": ("x",),
                "axes": ("axes",),
                "normalization": ("normalization",),
                "forward": ("forward",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="fft_c2c",
            sources={
                "x": ("X",),
                "axes": ("axes",),
                "normalization": ("normalization",),
                "forward": ("forward",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/signal/fft_c2c.yaml", "specs/lib/fourier.yaml")
LINES = {"translate": "14 1:88 10 11 15", "output_dtypes": "7"}
