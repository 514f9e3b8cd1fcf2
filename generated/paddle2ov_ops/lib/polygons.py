"""Generated from lib/polygons.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import boxes

Concat = b.Operation("Concat", 1)
Gather = b.Operation("Gather", 8)
GatherND = b.Operation("GatherND", 8)
LogicalNot = b.Operation("LogicalNot", 1)
NonZero = b.Operation("NonZero", 3)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceMin = b.Operation("ReduceMin", 1)
ReduceSum = b.Operation("ReduceSum", 1)
ScatterNDUpdate = b.Operation("ScatterNDUpdate", 4)
Sign = b.Operation("Sign", 1)
Transpose = b.Operation("Transpose", 1)


def next_corners(values: b.Value, steps: b.Value) -> b.Value:
    """Each corner's coordinate is replaced by that of the corner `steps` further on."""
    b.rule("next_corners()/general")
    count: b.Value = values.shape[-1]
    return Gather(values, [(i + steps) % count for i in b.range(count)], -1)


def signed_area(xs: b.Value, ys: b.Value) -> b.Value:
    """The area of each polygon, which is negative if its corners run clockwise."""
    b.rule("signed_area()/general")
    strips: b.Value = (next_corners(xs, 1) - xs) * (next_corners(ys, 1) + ys - 2 * ys[..., :1])
    return ReduceSum(strips, [-1], keep_dims=False) * -0.5


def sides_of_line(xs: b.Value, ys: b.Value, steps: b.Value) -> b.Value:
    """How far left of each side lies the corner `steps` after its first, times its length."""
    b.rule("sides_of_line()/general")
    return (next_corners(xs, 1) - xs) * (next_corners(ys, steps) - ys) - (
        next_corners(ys, 1) - ys
    ) * (next_corners(xs, steps) - xs)


def crosses(xs: b.Value, ys: b.Value, steps: b.Value) -> b.Value:
    """Whether each side crosses the one `steps` further on."""
    b.rule("crosses()/general")
    ahead: b.Value = sides_of_line(xs, ys, steps) * sides_of_line(xs, ys, steps + 1) < 0
    behind: b.Value = sides_of_line(xs, ys, -steps) * sides_of_line(xs, ys, 1 - steps) < 0
    return ahead & next_corners(behind, steps)


def uncrossed_polygons(polygons: b.Value, used: b.Value) -> b.Value:
    """The same polygons, if none of those that are `used` has sides that cross."""
    b.rule("uncrossed_polygons()/general")
    xs: b.Value
    ys: b.Value
    xs, ys = [polygons[..., 0::2], polygons[..., 1::2]]
    fine: b.Value = [
        LogicalNot(crosses(xs, ys, steps) & used[..., None])
        for steps in b.range(2, xs.shape[-1] // 2 + 1)
    ]
    return b.require(fine, polygons, "the sides of a polygon cross")


def outline(xs: b.Value, ys: b.Value) -> b.Value:
    """The x and y of a path that goes once around each part of a polygon, all in one direction.
    Four corners whose sides cross are two triangles, and their path passes the crossing twice.
    """
    if xs.shape[-1] > 4:
        b.rule("outline()/simple")
        return [xs, ys]

    b.rule("outline()/quadrilateral")
    crossing: b.Value = crosses(xs, ys, 2)[..., :2]
    near: b.Value
    far: b.Value
    near, far = [sides_of_line(xs, ys, steps)[..., 2:] for steps in b.each([2, 3])]
    share: b.Value = b.select(crossing, near / (near - far), 0)
    points: b.Value = [
        Concat(z, z[..., :2] + share * (z[..., 1:3] - z[..., :2]), axis=-1)
        for z in b.each([xs, ys])
    ]
    return [
        b.select(
            crossing[..., :1],
            Gather(z, [4, 1, 2, 4, 0, 3], -1),
            b.select(
                crossing[..., 1:],
                Gather(z, [5, 2, 3, 5, 1, 0], -1),
                Gather(z, [0, 1, 2, 3, 3, 3], -1),
            ),
        )
        for z in b.each(points)
    ]


def sides_from_left(xs: b.Value, ys: b.Value) -> b.Value:
    """For each side of an outline, along the last axis but one: its left and right x, its y at the
    left and at the right, and 1 if the inside lies below it or -1 if above.
    """
    b.rule("sides_from_left()/general")
    next_xs: b.Value
    next_ys: b.Value
    next_xs, next_ys = [next_corners(xs, 1), next_corners(ys, 1)]
    columns: b.Value = [
        b.min(xs, next_xs),
        b.max(xs, next_xs),
        b.select(xs < next_xs, ys, next_ys),
        b.select(xs < next_xs, next_ys, ys),
        Sign(xs - next_xs) * Sign(signed_area(xs, ys))[..., None],
    ]
    return Concat(*[column[..., None] for column in b.each(columns)], axis=-1)


def height_at(side: b.Value, x: b.Value, base: b.Value) -> b.Value:
    """The y of a side at `x`, measured from `base`."""
    b.rule("height_at()/general")
    left: b.Value
    right: b.Value
    start: b.Value
    end: b.Value
    left, right, start, end, _ = side
    return start - base + (end - start) * ((x - left) / (right - left))


def shared_area(first: b.Value, second: b.Value) -> b.Value:
    """The area that pairs of polygons share, from their `sides_from_left`. A polygon is a signed
    sum of the strips under its sides, so this is a signed sum of the areas between a side of
    each.
    """
    b.rule("shared_area()/general")
    own: b.Value = [first[..., i][:, :, None] for i in b.range(5)]
    other: b.Value = [second[..., i][:, None] for i in b.range(5)]
    left: b.Value
    right: b.Value
    left, right = [b.max(own[0], other[0]), b.min(own[1], other[1])]
    before: b.Value
    after: b.Value
    before, after = [
        height_at(b.weighed(own), x, own[2]) - height_at(b.weighed(other), x, own[2])
        for x in b.each([left, right])
    ]
    gap: b.Value = b.abs(before) + b.abs(after)
    mean_gap: b.Value = gap / 2 + b.min(before * after, 0) / b.max(gap, 1e-30)
    between: b.Value = b.select(left < right, (right - left) * mean_gap, 0)
    area: b.Value = ReduceSum(between * own[4] * other[4], [1, 2], keep_dims=False) * -0.5
    rounding: b.Value = ReduceSum(between, [1, 2], keep_dims=False) * 2e-07
    return b.select(area > rounding, area, 0)


def polygon_overlaps(
    polygons: b.Value, first: b.Value, wanted: b.Value, is_first: b.Value
) -> b.Value:
    """Intersection over union, of [images, classes, boxes] polygons with the one of their class at
    the place `first`, which `is_first` marks. It is 0 for those that are not `wanted`.
    """
    b.rule("polygon_overlaps()/general")
    xs: b.Value
    ys: b.Value
    xs, ys = [polygons[..., 0::2], polygons[..., 1::2]]
    frames: b.Value = Concat(
        *[ReduceMin(z, [3], keep_dims=True) for z in b.each([xs, ys])],
        *[ReduceMax(z, [3], keep_dims=True) for z in b.each([xs, ys])],
        axis=3,
    )
    in_common: b.Value = boxes.shared_sides(
        frames, GatherND(frames, first, batch_dims=2)[:, :, None]
    )
    near: b.Value = wanted & (ReduceMin(in_common, [3], keep_dims=False) > 0) | is_first
    places: b.Value = Transpose(NonZero(near, output_type=b.i32), [1, 0])
    partners: b.Value = Concat(places[:, :2], GatherND(first, places[:, :2], batch_dims=0), axis=1)
    path: b.Value = outline(xs, ys)
    sides: b.Value
    areas: b.Value
    sides, areas = [sides_from_left(path[0], path[1]), b.abs(signed_area(xs, ys))]
    own: b.Value
    other: b.Value
    own, other = [GatherND(areas, at, batch_dims=0) for at in b.each([places, partners])]
    shared: b.Value = shared_area(
        GatherND(sides, places, batch_dims=0), GatherND(sides, partners, batch_dims=0)
    )
    overlaps: b.Value = b.select(
        b.min(own, other, shared) > 0, b.true_quotient(shared, own + other - shared), 0
    )
    return ScatterNDUpdate(b.cast(near, b.f32), places, overlaps)


FILES = ("specs/lib/polygons.yaml",)
LINES = {
    "next_corners": "11 9 12",
    "signed_area": "21 19 22",
    "sides_of_line": "28 30",
    "crosses": "40 37 38 41",
    "uncrossed_polygons": "53 48 50 54",
    "outline": "64 63 65 66 68 69 70 72 74",
    "sides_from_left": "91 85 87 92",
    "height_at": "100 98 101",
    "shared_area": "121 110 111 112 114 115 116 117 118 119 122",
    "polygon_overlaps": "148 132 134 136 138 139 140 141 142 143 145 146 149",
}
