"""Generated from signal/fft_r2c.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier


def translate(
    x: b.Tensor, axes: list[b.Value], normalization: str, forward: bool, onesided: bool
) -> list[b.Value]:
    """The Fourier transform of a real signal, whole or without the redundant half."""
    b.rule("fft_r2c/general")
    along: b.Value = [axis % x.rank for axis in b.each(axes)]
    last: b.Value = (
        fourier.half_spectrum(x, along[-1]) if onesided else fourier.full_spectrum(x, along[-1])
    )
    spectrum: b.Value = fourier.conjugate_if(fourier.complex_spectra(last, along[:-1]), not forward)
    count: b.Value = b.prod([x.shape[axis] for axis in b.each(along)])
    return [spectrum * fourier.fourier_scale(normalization, forward, count)]


def output_dtypes(
    x: b.Tensor, axes: list[b.Value], normalization: str, forward: bool, onesided: bool
) -> list[b.DType]:
    return [b.c64 if x.dtype == b.f32 else b.c128]


TRANSLATOR = b.Translator(
    op="fft_r2c",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "axes": b.Parameter(type="ints"),
        "normalization": b.Parameter(type="str", only=["backward", "forward", "ortho"]),
        "forward": b.Parameter(type="bool"),
        "onesided": b.Parameter(type="bool"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fft_r2c",
            sources={
                "x": ("x",),
                "axes": ("axes",),
                "normalization": ("normalization",),
                "forward": ("forward",),
                "onesided": ("onesided",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="fft_r2c",
            sources={
                "x": ("X",),
                "axes": ("axes",),
                "normalization": ("normalization",),
                "forward": ("forward",),
                "onesided": ("onesided",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/signal/fft_r2c.yaml", "specs/lib/fourier.yaml")
LINES = {"translate": "19 1:88 14 15 16 20", "output_dtypes": "11"}
