"""Generated from signal/fft_c2r.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier

IRDFT = b.Operation("IRDFT", 9)
Slice = b.Operation("Slice", 8)


def translate(
    x: b.Value, axes: list[b.Value], normalization: str, forward: bool, last_dim_size: int
) -> list[b.Value]:
    """The real signal that has a given half of a spectrum, or the same in the other direction."""
    if last_dim_size == 0:
        b.rule("fft_c2r/natural_length")
        along: b.Value = [axis % x.rank for axis in b.each(axes)]
        last: b.Value = along[-1]
        length: b.Value = last_dim_size or 2 * (x.shape[last] - 1)
        half: b.Value = (
            fourier.conjugate_if(
                fourier.complex_spectra(fourier.conjugate_if(x, not forward), along[:-1]), True
            )
            if along[:-1]
            else fourier.conjugate_if(x, forward)
        )
        pairs: b.Value = b.require(
            length > 0, b.cast(fourier.paired(half), b.f32), "its result would have no samples"
        )
        factor: b.Value = length * fourier.fourier_scale(
            normalization, forward, length * b.prod([x.shape[axis] for axis in b.each(along[:-1])])
        )
        return [b.cast(IRDFT(pairs, [last]) * factor, x.real.dtype)]

    b.rule("fft_c2r/given_length")
    along = [axis % x.rank for axis in b.each(axes)]
    last = along[-1]
    length = last_dim_size or 2 * (x.shape[last] - 1)
    half = (
        fourier.conjugate_if(
            fourier.complex_spectra(fourier.conjugate_if(x, not forward), along[:-1]), True
        )
        if along[:-1]
        else fourier.conjugate_if(x, forward)
    )
    pairs = b.require(
        length > 0, b.cast(fourier.paired(half), b.f32), "its result would have no samples"
    )
    factor = length * fourier.fourier_scale(
        normalization, forward, length * b.prod([x.shape[axis] for axis in b.each(along[:-1])])
    )
    needed: b.Value = Slice(pairs, [0], [length // 2 + 1], [1], [last])
    return [b.cast(IRDFT(needed, [last], [length]) * factor, x.real.dtype)]


def output_dtypes(
    x: b.Value, axes: list[b.Value], normalization: str, forward: bool, last_dim_size: int
) -> list[b.DType]:
    return [x.real.dtype]


TRANSLATOR = b.Translator(
    op="fft_c2r",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.c64, b.c128)),
        "axes": b.Parameter(type="ints"),
        "normalization": b.Parameter(type="str", only=["backward", "forward", "ortho"]),
        "forward": b.Parameter(type="bool"),
        "last_dim_size": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fft_c2r",
            sources={
                "x": ("x",),
                "axes": ("axes",),
                "normalization": ("normalization",),
                "forward": ("forward",),
                "last_dim_size": ("last_dim_size",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="fft_c2r",
            sources={
                "x": ("X",),
                "axes": ("axes",),
                "normalization": ("normalization",),
                "forward": ("forward",),
                "last_dim_size": ("last_dim_size",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/signal/fft_c2r.yaml", "specs/lib/fourier.yaml")
LINES = {
    "translate": "26 25 1:88 13 14 16 18 21 27 28 1:88 13 14 16 18 21 30 31",
    "output_dtypes": "10",
}
