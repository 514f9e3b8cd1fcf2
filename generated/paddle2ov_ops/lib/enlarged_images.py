"""Generated from lib/enlarged_images.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Convolution = b.Operation("Convolution", 1)
ConvolutionBackpropData = b.Operation("ConvolutionBackpropData", 1)
MatMul = b.Operation("MatMul", 1)
Transpose = b.Operation("Transpose", 1)


def before_enlarging(x: b.Value) -> b.Value:
    """An image before its pixels were repeated, and how often they were along each axis."""
    parts: b.Value = b.made_by(x, "Interpolate")
    repeating: b.Value = {
        "mode": "nearest",
        "shape_calculation_mode": "scales",
        "nearest_mode": "floor",
        "coordinate_transformation_mode": "asymmetric",
        "cube_coeff": -0.75,
        "pads_begin": [0, 0, 0, 0],
        "pads_end": [0, 0, 0, 0],
    }
    factors: b.Value = (
        b.len(parts) == 4 and parts[3] == repeating and b.known(parts[1:3]) and b.numbers(parts[1])
    )
    if factors and b.numbers(parts[2]) == [2, 3] and b.all([f % 1 == 0 for f in factors]):
        b.rule("before_enlarging()/enlarged")
        return [parts[0], [b.int(factor) for factor in factors]]

    b.rule("before_enlarging()/plain")
    return [x, [1, 1]]


def enlarged_pieces(x: b.Value) -> b.Value:
    """`before_enlarging` for each image whose channels were joined into `x`, if the enlarged ones
    have at least half of the channels.
    """
    b.rule("enlarged_pieces()/general")
    joined: b.Value = b.made_by(x, "Concat")
    found: b.Value = [
        before_enlarging(image)
        for image in (joined[:-1] if joined and joined[-1] == {"axis": 1} else [x])
    ]
    enlarged: b.Value = b.sum([image.shape[1] for image, factors in found if factors != [1, 1]])
    return b.known(x.shape[1]) and enlarged * 2 >= x.shape[1] and found or []


def taps_by_offset(taps: b.Value, factor: b.Value) -> b.Value:
    """Which taps of a filter meet a repeated pixel, for each result that the pixel reaches."""
    b.rule("taps_by_offset()/general")
    return b.const(
        [
            [1 if taps <= offset + tap + 1 < taps + factor else 0 for tap in b.range(taps)]
            for offset in b.range(taps + factor - 1)
        ],
        b.f32,
    )


def convolved_piece(piece: b.Value, filter: b.Value, begins: b.Value, ends: b.Value) -> b.Value:
    """Convolves one of the `enlarged_pieces`, as a transposed convolution of the small image."""
    image: b.Value
    factors: b.Value
    image, factors = piece
    if factors == [1, 1]:
        b.rule("convolved_piece()/plain")
        return Convolution(
            image,
            filter,
            strides=factors,
            pads_begin=begins,
            pads_end=ends,
            dilations=factors,
            auto_pad="explicit",
        )

    b.rule("convolved_piece()/enlarged")
    kernel: b.Value = filter.shape[2:]
    down: b.Value
    across: b.Value
    down, across = [taps_by_offset(taps, factor) for taps, factor in b.zip(kernel, factors)]
    summed: b.Value = MatMul(
        MatMul(down, Transpose(filter, [1, 0, 2, 3])), across, transpose_b=True
    )
    before: b.Value
    after: b.Value
    before, after = [
        [taps - 1 - pad for taps, pad in b.zip(kernel, pads)] for pads in [begins, ends]
    ]
    return ConvolutionBackpropData(
        image,
        summed,
        strides=factors,
        pads_begin=before,
        pads_end=after,
        dilations=[1, 1],
        auto_pad="explicit",
    )


def convolved_pieces(found: b.Value, filter: b.Value, begins: b.Value, ends: b.Value) -> b.Value:
    """Convolves `enlarged_pieces`, each with its channels of the filters."""
    b.rule("convolved_pieces()/general")
    borders: b.Value = [
        b.sum([image.shape[1] for image, _ in found[:i]]) for i in b.range(b.len(found) + 1)
    ]
    terms: b.Value = [
        convolved_piece(piece, filter[:, borders[i] : borders[i + 1]], begins, ends)
        for i, piece in b.enumerate(found)
    ]
    return b.sum(terms[1:], terms[0])
