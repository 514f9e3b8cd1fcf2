"""Generated from lib/resizing.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing

Floor = b.Operation("Floor", 1)
Gather = b.Operation("Gather", 8)
Interpolate = b.Operation("Interpolate", 11)
ReduceMin = b.Operation("ReduceMin", 1)
Round = b.Operation("Round", 5)


def given_scales(
    tensor: b.Value, attribute: b.Value, count: b.Value, first_version: b.Value
) -> b.Value:
    """One scale for each axis, or None."""
    if tensor is not None:
        b.rule("given_scales()/from_tensor")
        return b.times(tensor, count) if b.len(tensor) == 1 else tensor

    if not attribute or attribute[0] <= 0 or (b.len(attribute) < count and (not first_version)):
        b.rule("given_scales()/none")
        return None

    b.rule("given_scales()/from_attribute")
    return b.times(attribute, count) if first_version else attribute


def scaled_size(size: b.Value, scale: b.Value, double: b.Value) -> b.Value:
    """A size times a scale, rounded down. Paddle multiplies in f32, and since 3.3 in f64."""
    if b.known(scale) and scale % 1 == 0:
        b.rule("scaled_size()/whole")
        return size * b.int(scale)

    if not double or (b.known(scale) and scale * 256 % 1 == 0):
        b.rule("scaled_size()/single")
        return b.int(b.const(size, b.f32) * scale)

    if b.known([size, scale]):
        b.rule("scaled_size()/double_known")
        return b.int(size * scale)

    b.rule("scaled_size()/double_emulated")
    nearest: b.Value = b.int(size * scale + 0.5)
    excess: b.Value = b.fold(
        lambda total, place: total * 1024 + size * (scale * 1024.0**place // 1 % 1024),
        b.range(1, 7),
        b.float(size * b.int(scale) - nearest),
    )
    powers: b.Value = b.const([2.0**n for n in b.range(25)], b.f32)
    half_step: b.Value = ReduceMin(
        b.select(powers >= nearest, powers * 64, b.INF), [0], keep_dims=False
    )
    return b.select(excess + b.float(half_step) < 0, nearest - 1, nearest)


def sampling_steps(
    sizes: b.Value, counts: b.Value, scales: b.Value, align_corners: b.Value
) -> b.Value:
    """The f32 distance between samples along each axis. Paddle copies an image whose size stays
    the same, whatever the scales.
    """
    if align_corners:
        b.rule("sampling_steps()/corner_to_corner")
        return [
            b.true_quotient(b.select(count > 1, size - 1, 0), b.max(count - 1, 1))
            for size, count in b.zip(sizes, counts)
        ]

    if scales is None:
        b.rule("sampling_steps()/by_size")
        return [b.true_quotient(size, count) for size, count in b.zip(sizes, counts)]

    b.rule("sampling_steps()/by_scale")
    change: b.Value = b.sum([b.abs(size - count) for size, count in b.zip(sizes, counts)])
    return [
        b.select(change == 0, b.const(1, b.f32), b.true_quotient(1, scale))
        for scale in b.each(scales)
    ]


def interpolate_node(
    x: b.Value, mode: b.Value, coordinates: b.Value, counts: b.Value, factors: b.Value
) -> b.Value:
    """OpenVINO's own resizing, by `factors` if there are any and otherwise to `counts`."""
    b.rule("interpolate_node()/general")
    target: b.Value
    kind: b.Value
    target, kind = [b.const(factors, b.f32), "scales"] if factors else [counts, "sizes"]
    zeros: b.Value = b.times([0], x.rank)
    return Interpolate(
        x,
        target,
        b.range(2, x.rank),
        mode=mode,
        shape_calculation_mode=kind,
        coordinate_transformation_mode=coordinates,
        nearest_mode="floor",
        pads_begin=zeros,
        pads_end=zeros,
    )


def resize_nearest(
    x: b.Value, counts: b.Value, factors: b.Value, steering: b.Value, align_corners: b.Value
) -> b.Value:
    """Picks the pixel at or before each sample, or with `align_corners` the nearest."""
    sizes: b.Value = x.shape[2:]
    ratios: b.Value = factors or (
        None
        if steering or not b.known(sizes + counts)
        else [count / size for size, count in b.zip(sizes, counts)]
    )
    if (
        x.dtype in b.FLOATS
        and (not align_corners)
        and (ratios is not None)
        and b.known(ratios)
        and b.all([ratio in [*b.range(1, 17), 32, 64] for ratio in b.each(ratios)])
    ):
        b.rule("resize_nearest()/repeated")
        return interpolate_node(x, "nearest", "asymmetric", None, ratios)

    b.rule("resize_nearest()/gathered")
    samples: b.Value = [
        arithmetic.count_up(count, b.f32) * step
        for count, step in b.zip(counts, sampling_steps(sizes, counts, steering, align_corners))
    ]
    picks: b.Value = [
        b.min(
            b.cast(Round(sample, mode="half_away_from_zero") if align_corners else sample, b.i32),
            size - 1,
        )
        for sample, size in b.zip(samples, sizes)
    ]
    return b.fold(lambda image, i: Gather(image, picks[i], 2 + i), b.range(b.len(sizes))[::-1], x)


def resize_smoothly(
    x: b.Value,
    cubic: b.Value,
    counts: b.Value,
    factors: b.Value,
    steering: b.Value,
    align_corners: b.Value,
    centred: b.Value,
    keeps_step: b.Value,
) -> b.Value:
    """Linear or cubic resizing. `centred` samples at the centres of pixels. Along an axis that
    shrinks to one pixel the step is 0, unless `keeps_step`.
    """
    sizes: b.Value = x.shape[2:]
    axes: b.Value = b.range(b.len(sizes))
    plain_factors: b.Value = (
        factors is not None
        and b.known(factors)
        and b.all([factor * 256 % 1 == 0 and (not 1 < factor < 1.5) for factor in b.each(factors)])
    )
    may_be_lone: b.Value = (
        (cubic or (keeps_step and b.known(x)))
        and (not align_corners)
        and (
            not b.all(
                [
                    counts[i] > 1 if b.known(counts[i]) else plain_factors and factors[i] >= 1
                    for i in b.each(axes)
                ]
            )
        )
    )
    if plain_factors and (not may_be_lone) and (steering is not None or align_corners):
        b.rule("resize_smoothly()/by_factors")
        mode: b.Value = "cubic" if cubic else "linear_onnx"
        coordinates: b.Value = (
            "align_corners"
            if align_corners
            else "asymmetric"
            if not centred
            else "half_pixel"
            if keeps_step
            else "pytorch_half_pixel"
        )
        return interpolate_node(x, mode, coordinates, None, factors)

    if steering is None and (not may_be_lone):
        b.rule("resize_smoothly()/by_sizes")
        mode = "cubic" if cubic else "linear_onnx"
        coordinates = (
            "align_corners"
            if align_corners
            else "asymmetric"
            if not centred
            else "half_pixel"
            if keeps_step
            else "pytorch_half_pixel"
        )
        return interpolate_node(x, mode, coordinates, counts, None)

    b.rule("resize_smoothly()/gathered")
    steps: b.Value = sampling_steps(sizes, counts, steering, align_corners)
    strides: b.Value = (
        steps if keeps_step else [b.select(counts[i] > 1, steps[i], 0) for i in b.each(axes)]
    )
    shift: b.Value = 0.5 if centred and (not align_corners) else 0
    samples: b.Value = [
        (arithmetic.count_up(counts[i], b.f32) + shift) * strides[i] - shift for i in b.each(axes)
    ]
    return b.fold(lambda image, i: blend_along(image, 2 + i, samples[i], cubic), axes[::-1], x)


def blend_along(x: b.Value, axis: b.Value, samples: b.Value, cubic: b.Value) -> b.Value:
    """Samples an axis between its pixels, from two neighbours or with `cubic` four."""
    b.rule("blend_along()/general")
    below: b.Value = Floor(samples)
    offsets: b.Value = [-1, 0, 1, 2] if cubic else [0, 1]
    distances: b.Value = [b.abs(samples - below - offset) for offset in b.each(offsets)]
    weights: b.Value = [cubic_weight(d, -0.75) if cubic else 1 - d for d in b.each(distances)]
    neighbours: b.Value = [
        Gather(x, b.min(b.max(b.cast(below, b.i64) + offset, 0), x.shape[axis] - 1), axis)
        for offset in b.each(offsets)
    ]
    terms: b.Value = [
        neighbour * indexing.laid_along(b.cast(weight, x.dtype), axis, x.rank)
        for neighbour, weight in b.zip(neighbours, weights)
    ]
    return b.sum(terms[1:], terms[0])


def cubic_weight(d: b.Value, a: b.Value) -> b.Value:
    """Keys' cubic kernel with parameter `a`, at a distance `d`."""
    b.rule("cubic_weight()/general")
    inner: b.Value = ((a + 2) * d - (a + 3)) * d * d + 1
    outer: b.Value = (((d - 5) * d + 8) * d - 4) * a
    return b.select(d < 1, inner, b.select(d < 2, outer, 0))


FILES = ("specs/lib/resizing.yaml",)
LINES = {
    "given_scales": "51 50 52 54 53 55 56 57",
    "scaled_size": "65 64 66 68 67 69 71 70 72 75 77 79 81 82 83",
    "sampling_steps": "92 91 94 97 96 98 99 101 103",
    "interpolate_node": "113 110 111 115",
    "resize_nearest": "124 126 138 136 140 141 129 132 143",
    "resize_smoothly": "151 152 159 164 173 172 153 155 174 176 175 153 155 177 178 167 168 169 170 180",
    "blend_along": "198 187 188 189 190 192 195 199",
    "cubic_weight": "208 205 206 209",
}
