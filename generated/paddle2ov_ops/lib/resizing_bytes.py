"""Generated from lib/resizing_bytes.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, indexing, resizing

Floor = b.Operation("Floor", 1)
Gather = b.Operation("Gather", 8)


def byte_steps(
    x: b.Value, counts: b.Value, scales: b.Value, align_corners: b.Value, keeps_step: b.Value
) -> b.Value:
    """The distance between samples, which is 0 where there is only one, unless `keeps_step`."""
    b.rule("byte_steps()/general")
    steps: b.Value = resizing.sampling_steps(x.shape[2:], counts, scales, align_corners)
    return (
        steps
        if keeps_step
        else [b.select(count > 1, step, 0) for count, step in b.zip(counts, steps)]
    )


def byte_samples(counts: b.Value, steps: b.Value, centred: b.Value) -> b.Value:
    """Where the samples lie along each axis, from the centres of pixels if `centred`."""
    b.rule("byte_samples()/general")
    shift: b.Value = 0.5 if centred else 0
    return [
        b.max(b.max((arithmetic.count_up(count, b.f32) + shift) * step, 0) - shift, 0)
        for count, step in b.zip(counts, steps)
    ]


def unrounded_samples(count: b.Value, step: b.Value) -> b.Value:
    """Centred samples as f64 would have them, each as a whole number and a small rest. The factors
    are cut into parts of 12 binary digits, whose products are exact.
    """
    b.rule("unrounded_samples()/general")
    centres: b.Value = arithmetic.count_up(count, b.f32) + 0.5
    far: b.Value = Floor(centres / 2048) * 2048
    near: b.Value = centres - far
    spread: b.Value = step * 4096 + step
    coarse: b.Value = spread - (spread - step)
    fine: b.Value = step - coarse
    whole: b.Value = Floor(centres * step)
    return [whole, far * coarse - whole + near * coarse + far * fine - 0.5 + near * fine]


def blend_bytes(x: b.Value, samples: b.Value) -> b.Value:
    """Blends the corners around each sample, of an image whose channels come first."""
    b.rule("blend_bytes()/general")
    terms: b.Value = b.fold(
        lambda parts, i: b.sum(
            [weighted_pair(part, 2 + i, samples[i]) for part in b.each(parts)], []
        ),
        b.range(b.len(samples)),
        [b.cast(x, b.f32)],
    )
    ordered: b.Value = [terms[i] for i in b.each([0, 2, 1, 3])] if b.len(samples) == 2 else terms
    return b.cast(b.cast(b.sum(ordered[1:], ordered[0]), b.i32), b.u8)


def weighted_pair(x: b.Value, axis: b.Value, samples: b.Value) -> b.Value:
    """The two neighbours of each sample along an axis, times their weights."""
    b.rule("weighted_pair()/general")
    below: b.Value = Floor(samples)
    places: b.Value = [
        b.min(b.cast(below, b.i64) + offset, x.shape[axis] - 1) for offset in b.each([0, 1])
    ]
    weights: b.Value = [1 - (samples - below), samples - below]
    return [
        b.max(Gather(x, place, axis) * indexing.laid_along(weight, axis, x.rank), 0)
        for place, weight in b.zip(places, weights)
    ]


FILES = ("specs/lib/resizing_bytes.yaml",)
LINES = {
    "byte_steps": "12 10 14",
    "byte_samples": "22 20 24",
    "unrounded_samples": "42 34 35 36 37 38 39 40 43",
    "blend_bytes": "54 50 52 55",
    "weighted_pair": "66 62 63 64 68",
}
