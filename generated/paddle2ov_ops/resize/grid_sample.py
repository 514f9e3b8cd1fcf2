"""Generated from resize/grid_sample.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import images

Floor = b.Operation("Floor", 1)
Gather = b.Operation("Gather", 8)
GridSample = b.Operation("GridSample", 9)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)
Round = b.Operation("Round", 5)


def translate(
    x: b.Tensor,
    grid: b.Tensor,
    mode: str,
    padding_mode: str,
    align_corners: bool,
    ties_to_even: bool,
) -> list[b.Value]:
    """Samples an image or a volume at given points, whose coordinates run from -1 to 1."""
    if x.rank == 4 and (mode == "bilinear" or (ties_to_even and padding_mode != "reflection")):
        b.rule("grid_sample/native")
        return [
            GridSample(x, grid, mode=mode, padding_mode=padding_mode, align_corners=align_corners)
        ]

    b.rule("grid_sample/gathered")
    return [gather_points(x, grid, mode, padding_mode, align_corners, ties_to_even)]


def output_dtypes(
    x: b.Tensor,
    grid: b.Tensor,
    mode: str,
    padding_mode: str,
    align_corners: bool,
    ties_to_even: bool,
) -> list[b.DType]:
    return [x.dtype]


def grid_coordinates(
    points: b.Value, size: b.Value, padding_mode: b.Value, align_corners: b.Value
) -> b.Value:
    """Turns one coordinate of the points into pixels, and brings it inside if it is to be."""
    if padding_mode == "zeros":
        b.rule("grid_sample.grid_coordinates()/zeros")
        span: b.Value = size - 1 if align_corners else size
        margin: b.Value = 0 if align_corners else 0.5
        from_edge: b.Value = (points + 1) * b.times(span, 0.5)
        return from_edge - margin

    if padding_mode == "border":
        b.rule("grid_sample.grid_coordinates()/border")
        span = size - 1 if align_corners else size
        margin = 0 if align_corners else 0.5
        from_edge = (points + 1) * b.times(span, 0.5)
        return b.min(b.max(from_edge - margin, 0), size - 1)

    b.rule("grid_sample.grid_coordinates()/reflection")
    span = size - 1 if align_corners else size
    margin = 0 if align_corners else 0.5
    from_edge = (points + 1) * b.times(span, 0.5)
    period: b.Value = b.max(b.times(2, span), 1)
    phase: b.Value = b.abs(from_edge) % period
    return b.min(b.max(b.min(phase, period - phase) - margin, 0), size - 1)


def grid_neighbours(
    at: b.Value, size: b.Value, mode: b.Value, ties_to_even: b.Value, tests_unrounded: b.Value
) -> b.Value:
    """The pixels that count along one axis, each as [index, weight]. The indices are those of the
    axis with a zero added at either end, which stands for everything outside.
    """
    b.rule("grid_sample.grid_neighbours()/general")
    below: b.Value = Floor(at)
    nearest: b.Value = Round(at, mode="half_to_even" if ties_to_even else "half_away_from_zero")
    chosen: b.Value = (
        b.select(b.min(at, size - 1 - at) >= 0, nearest, -1) if tests_unrounded else nearest
    )
    choices: b.Value = (
        [[chosen, 1]] if mode == "nearest" else [[below, below + 1 - at], [below + 1, at - below]]
    )
    return [
        [b.cast(b.min(b.max(pixel, -1), size) + 1, b.i32), weight]
        for pixel, weight in b.each(choices)
    ]


def gather_points(
    x: b.Value,
    grid: b.Value,
    mode: b.Value,
    padding_mode: b.Value,
    align_corners: b.Value,
    ties_to_even: b.Value,
) -> b.Value:
    """Sums the weighted corners around each point."""
    if mode == "nearest":
        b.rule("grid_sample.gather_points()/nearest")
        sizes: b.Value = x.shape[2:]
        neighbours: b.Value = [
            grid_neighbours(
                grid_coordinates(grid[..., -1 - i], size, padding_mode, align_corners),
                size,
                mode,
                ties_to_even,
                x.rank == 5 and (not ties_to_even),
            )
            for i, size in b.enumerate(sizes)
        ]
        corners: b.Value = b.fold(
            lambda outer, i: [
                [a[0] * (sizes[i] + 2) + _b[0], a[1] * _b[1]]
                for a in b.each(outer)
                for _b in b.each(neighbours[i])
            ],
            b.range(1, b.len(sizes)),
            neighbours[0],
        )
        margins: b.Value = [0, 0] + b.times([1], b.len(sizes))
        flat: b.Value = Reshape(
            Pad(x, margins, margins, pad_mode="constant"),
            [0, 0, b.prod([size + 2 for size in b.each(sizes)])],
            special_zero=True,
        )
        pixels: b.Value = images.to_layout(flat, "NHWC")
        values: b.Value = [Gather(pixels, index, 1, batch_dims=1) for index, _ in b.each(corners)]
        return images.from_layout(values[0], "NHWC")

    b.rule("grid_sample.gather_points()/blended")
    sizes = x.shape[2:]
    neighbours = [
        grid_neighbours(
            grid_coordinates(grid[..., -1 - i], size, padding_mode, align_corners),
            size,
            mode,
            ties_to_even,
            x.rank == 5 and (not ties_to_even),
        )
        for i, size in b.enumerate(sizes)
    ]
    corners = b.fold(
        lambda outer, i: [
            [a[0] * (sizes[i] + 2) + _b[0], a[1] * _b[1]]
            for a in b.each(outer)
            for _b in b.each(neighbours[i])
        ],
        b.range(1, b.len(sizes)),
        neighbours[0],
    )
    margins = [0, 0] + b.times([1], b.len(sizes))
    flat = Reshape(
        Pad(x, margins, margins, pad_mode="constant"),
        [0, 0, b.prod([size + 2 for size in b.each(sizes)])],
        special_zero=True,
    )
    pixels = images.to_layout(flat, "NHWC")
    values = [Gather(pixels, index, 1, batch_dims=1) for index, _ in b.each(corners)]
    terms: b.Value = [value * corner[1][..., None] for value, corner in b.zip(values, corners)]
    return images.from_layout(b.sum(terms[1:], terms[0]), "NHWC")


TRANSLATOR = b.Translator(
    op="grid_sample",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "grid": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "mode": b.Parameter(
            type="str", required=False, default="bilinear", only=["bilinear", "nearest"]
        ),
        "padding_mode": b.Parameter(
            type="str", required=False, default="zeros", only=["zeros", "border", "reflection"]
        ),
        "align_corners": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="grid_sample",
            sources={
                "x": ("x",),
                "grid": ("grid",),
                "mode": ("mode",),
                "padding_mode": ("padding_mode",),
                "align_corners": ("align_corners",),
            },
            results={"out": "0"},
            operands=("x", "grid"),
            since=(3, 2),
            sets=("ties_to_even",),
        ),
        b.Spelling(
            format="pir",
            op="grid_sample",
            sources={
                "x": ("x",),
                "grid": ("grid",),
                "mode": ("mode",),
                "padding_mode": ("padding_mode",),
                "align_corners": ("align_corners",),
            },
            results={"out": "0"},
            operands=("x", "grid"),
            until=(3, 2),
        ),
        b.Spelling(
            format="legacy",
            op="grid_sampler",
            sources={
                "x": ("X",),
                "grid": ("Grid",),
                "mode": ("mode",),
                "padding_mode": ("padding_mode",),
                "align_corners": ("align_corners",),
            },
            results={"out": "Output"},
            until=(3, 2),
        ),
        b.Spelling(
            format="legacy",
            op="grid_sampler",
            sources={
                "x": ("X",),
                "grid": ("Grid",),
                "mode": ("mode",),
                "padding_mode": ("padding_mode",),
                "align_corners": ("align_corners",),
            },
            results={"out": "Output"},
            since=(3, 2),
            sets=("ties_to_even",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("ties_to_even",),
)

FILES = ("specs/ops/resize/grid_sample.yaml",)
LINES = {
    "translate": "93 92 94 95 96",
    "output_dtypes": "14",
    "grid_coordinates": "38 37 31 32 33 39 41 40 31 32 33 42 43 31 32 33 34 35 44",
    "grid_neighbours": "59 53 54 55 57 60",
    "gather_points": "83 82 67 70 73 75 77 79 80 84 85 67 70 73 75 77 79 80 87 88",
}
