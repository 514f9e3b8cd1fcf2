"""Generated from lib/chirps.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, fourier, indexing

Cos = b.Operation("Cos", 1)
Pad = b.Operation("Pad", 12)
ReduceMin = b.Operation("ReduceMin", 1)
Sin = b.Operation("Sin", 1)
Slice = b.Operation("Slice", 8)


def is_awkward(length: b.Value) -> b.Value:
    """Whether a transform of this length is faster as a convolution."""
    b.rule("is_awkward()/general")
    return (length > 1024) & (2**30 % b.max(length, 1) != 0)


def chirp(places: b.Value, length: b.Value) -> b.Value:
    """The complex numbers exp(-i pi k^2 / n), with the angles reduced exactly."""
    b.rule("chirp()/general")
    squares: b.Value = b.fold(
        lambda high, unit: (high * 128 + places * (places // unit % 128)) % (2 * length),
        [128**3, 128**2, 128, 1],
        0,
    )
    angles: b.Value = b.cast(squares, b.f32) * (-b.PI / length)
    return b.complex(Cos(angles), Sin(angles))


def spectrum_by_chirps(signal: b.Value, axis: b.Value) -> b.Value:
    """Bluestein's form of the transform of a complex f32 signal along an axis: a convolution,
    which can be done at a power of two.
    """
    b.rule("spectrum_by_chirps()/general")
    length: b.Value = signal.shape[axis]
    powers: b.Value = b.const([b.power(2, n) for n in b.range(31)], b.i32)
    size: b.Value = b.int(ReduceMin(b.select(powers >= 2 * length - 1, powers, b.INT_MAX), [0]))
    places: b.Value = arithmetic.count_up(size, b.i64)
    around: b.Value = chirp(b.min(places, size - places), length)
    turns: b.Value = indexing.laid_along(around[:length], axis, signal.rank)
    room: b.Value = [size - length if i == axis else 0 for i in b.range(signal.rank)]
    padded: b.Value = Pad(signal * turns, b.times([0], signal.rank), room, pad_mode="constant")
    kernel: b.Value = indexing.laid_along(
        fourier.complex_spectra(fourier.conjugate_if(around, True), [0]), axis, signal.rank
    )
    product: b.Value = fourier.conjugate_if(fourier.complex_spectra(padded, [axis]) * kernel, True)
    convolved: b.Value = fourier.conjugate_if(fourier.complex_spectra(product, [axis]), True)
    return leading_part(convolved, length, axis) * turns * (1 / size)


def leading_part(signal: b.Value, count: b.Value, axis: b.Value) -> b.Value:
    """The first elements of a complex tensor along an axis."""
    b.rule("leading_part()/general")
    parts: b.Value = [
        Slice(part, [0], [count], [1], [axis]) for part in b.each([signal.real, signal.imag])
    ]
    return b.complex(parts[0], parts[1])


FILES = ("specs/lib/chirps.yaml",)
LINES = {
    "is_awkward": "8 9",
    "chirp": "22 18 20 23",
    "spectrum_by_chirps": "44 32 33 34 35 36 37 38 39 40 41 42 45",
    "leading_part": "54 52 55",
}
