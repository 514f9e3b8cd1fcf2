"""Generated from signal/stft.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fourier

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    x: b.Tensor, window: b.Tensor, n_fft: int, hop_length: int, normalized: bool
) -> list[b.Value]:
    """The spectra of a signal's windowed frames, as [batch, frequency, frame]."""
    b.rule("stft/general")
    count: b.Value = (x.shape[1] - n_fft + hop_length) // hop_length
    frames: b.Value = Gather(x, fourier.frame_positions(count, n_fft, hop_length), 1) * Reshape(
        window, [-1]
    )
    spectra: b.Value = fourier.half_spectrum(frames, 2) * (n_fft ** (-0.5) if normalized else 1)
    return [Transpose(spectra, [0, 2, 1])]


def output_dtypes(
    x: b.Tensor, window: b.Tensor, n_fft: int, hop_length: int, normalized: bool
) -> list[b.DType]:
    return [b.c64 if x.dtype == b.f32 else b.c128]


TRANSLATOR = b.Translator(
    op="stft",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "window": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "n_fft": b.Parameter(type="int"),
        "hop_length": b.Parameter(type="int"),
        "normalized": b.Parameter(type="bool"),
        "onesided": b.Parameter(type="bool", only=[True], passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="stft",
            sources={
                "x": ("x",),
                "window": ("window",),
                "n_fft": ("n_fft",),
                "hop_length": ("hop_length",),
                "normalized": ("normalized",),
                "onesided": ("onesided",),
            },
            results={"out": "0"},
            operands=("x", "window"),
        ),
        b.Spelling(
            format="legacy",
            op="stft",
            sources={
                "x": ("X",),
                "window": ("Window",),
                "n_fft": ("n_fft",),
                "hop_length": ("hop_length",),
                "normalized": ("normalized",),
                "onesided": ("onesided",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/signal/stft.yaml",)
LINES = {"translate": "27 22 23 24 28", "output_dtypes": "15"}
