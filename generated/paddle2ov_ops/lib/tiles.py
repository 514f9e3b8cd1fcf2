"""Generated from lib/tiles.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, rewrites

Concat = b.Operation("Concat", 1)
DepthToSpace = b.Operation("DepthToSpace", 1)
ExtractImagePatches = b.Operation("ExtractImagePatches", 3)
Gather = b.Operation("Gather", 8)
MatMul = b.Operation("MatMul", 1)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)
Slice = b.Operation("Slice", 8)
Transpose = b.Operation("Transpose", 1)


def can_be_tiled(
    x: b.Value, filter: b.Value, begins: b.Value, ends: b.Value, gaps: b.Value
) -> b.Value:
    """Whether a fast convolution can stand for this one, in a model that is tuned."""
    b.rule("can_be_tiled()/general")
    return (
        x.dtype == b.f32
        and b.is_constant(filter)
        and (not b.is_constant(x))
        and (filter.shape[2] == filter.shape[3])
        and (gaps[0] == gaps[1])
        and (b.min(begins + ends) >= 0)
    )


def convolved_sizes(
    sizes: b.Value, taps: b.Value, begins: b.Value, ends: b.Value, gap: b.Value
) -> b.Value:
    """The height and width of a convolution's result, at a stride of 1."""
    b.rule("convolved_sizes()/general")
    return [
        size + (begin + end - (taps - 1) * gap) for size, begin, end in b.zip(sizes, begins, ends)
    ]


def tile_count(sizes: b.Value, tile: b.Value, gap: b.Value) -> b.Value:
    """How many tiles cover an image. With dilation, gap x gap of them take turns in one block."""
    b.rule("tile_count()/general")
    return b.prod([((b.max(n, 1) - 1) // (tile * gap) + 1) * gap for n in b.each(sizes)])


def cost_in_tiles(
    form: b.Value,
    given: b.Value,
    shape: b.Value,
    filter: b.Value,
    begins: b.Value,
    ends: b.Value,
    gap: b.Value,
) -> b.Value:
    """What a form costs, as a share of the direct convolution of an image of this shape."""
    b.rule("cost_in_tiles()/general")
    window: b.Value
    products: b.Value
    reach: b.Value
    window, products, reach = form
    count: b.Value
    depth: b.Value
    taps: b.Value
    count, depth, taps, _ = filter.shape
    tile: b.Value = window - taps + 1
    sizes: b.Value = [
        b.max(n, 1) for n in b.each(convolved_sizes(shape[2:], taps, begins, ends, gap))
    ]
    pixels: b.Value = shape[0] * b.prod(sizes)
    tiles: b.Value = shape[0] * tile_count(sizes, tile, gap)
    area: b.Value = b.weighed(window * window)
    points: b.Value = area // reach * products
    forth: b.Value = rewrites.cost(area * window + points * reach, 4 * area + 2 * points)
    back: b.Value = rewrites.cost(
        points * tile * reach // window + b.weighed(tile * tile) * window,
        2 * points + 3 * tile * window,
    )
    around: b.Value = rewrites.cost(0, pixels * (3 * depth + 6 * count))
    core: b.Value = rewrites.cost(tiles * points * depth * count, 3 * points * depth * count)
    nodes: b.Value = 4000000 if b.known(given[2:]) else 10000000
    direct: b.Value = rewrites.cost(pixels * filter.size, pixels * (depth + count) + filter.size)
    return (tiles * (depth * forth + count * back) + around + core + nodes) / direct


def cheapest_form(
    forms: b.Value, x: b.Value, filter: b.Value, begins: b.Value, ends: b.Value, gap: b.Value
) -> b.Value:
    """The form that costs least at the size that `x` is expected to have, if it clearly pays."""
    b.rule("cheapest_form()/general")
    shape: b.Value = b.expected_shape(x)
    ranked: b.Value = b.sorted(
        [
            [cost_in_tiles(form, x.shape, b.weighed(shape), filter, begins, ends, gap), form]
            for form in b.each(forms)
        ]
    )
    return ranked[0][1] if ranked[0][0] < 0.9 else None


def tile_tables(
    shape: b.Value,
    window: b.Value,
    taps: b.Value,
    begins: b.Value,
    ends: b.Value,
    gap: b.Value,
    spare: b.Value,
) -> b.Value:
    """Which pixel each element of each tile is, as [window * window, tiles + spare]; and where
    each pixel of the result lies among the tiles' values, as [batch, height, width]. Padding
    gets a number that is out of range, for which Gather gives zeros.
    """
    b.rule("tile_tables()/general")
    batch: b.Value
    height: b.Value
    width: b.Value
    batch, _, height, width = shape
    tile: b.Value = window - taps + 1
    block: b.Value = tile * gap
    outside: b.Value = b.const(2**30, b.i32)
    pixels: b.Value = Reshape(
        arithmetic.count_up(batch * height * width, b.i32), [batch, 1, height, width]
    )
    margins: b.Value = [end + block - 1 for end in b.each(ends)]
    patches: b.Value = ExtractImagePatches(
        Pad(pixels, [0, 0, *begins], [0, 0, *margins], outside, pad_mode="constant"),
        sizes=b.times([window * gap], 2),
        strides=b.times([block], 2),
        rates=[1, 1],
        auto_pad="valid",
    )
    by_element: b.Value = Transpose(patches, [1, 0, 2, 3])
    by_turn: b.Value = (
        by_element
        if gap == 1
        else Transpose(Reshape(by_element, [window, gap, window, -1]), [0, 2, 1, 3])
    )
    cut: b.Value = Reshape(by_turn, [b.weighed(window * window), -1])
    grid: b.Value = [patches.shape[0], 1, *patches.shape[2:]]
    blocks: b.Value = b.prod(grid)
    table: b.Value = Pad(cut, [0, 0], [0, spare], outside, pad_mode="constant") if spare else cut
    pairs: b.Value = [[down, across] for down in b.range(block) for across in b.range(block)]
    values: b.Value = [down // gap * tile + across // gap for down, across in b.each(pairs)]
    turns: b.Value = [down % gap * gap + across % gap for down, across in b.each(pairs)]
    starts: b.Value = b.const(
        [[[value * gap * gap + turn]] for value, turn in b.zip(values, turns)], b.i32
    ) * blocks + b.const([[[value * spare]] for value in b.each(values)], b.i32)
    whole: b.Value = DepthToSpace(
        Reshape(arithmetic.count_up(blocks, b.i32), grid) + starts,
        mode="depth_first",
        block_size=block,
    )
    sizes: b.Value = convolved_sizes([height, width], taps, begins, ends, gap)
    places: b.Value = Reshape(Slice(whole, [0, 0], sizes, [1, 1], [2, 3]), [batch, *sizes])
    return [
        table,
        b.require(
            [size > 0 for size in b.each(sizes)], places, "its image is smaller than its filter"
        ),
    ]


def transformed(tiles: b.Value, steps: b.Value) -> b.Value:
    """Each step is a number of equal parts, and the matrix that combines the rows of each."""
    b.rule("transformed()/general")
    return b.fold(
        lambda rows, step: MatMul(step[1], Reshape(rows, [step[0], step[1].shape[1], -1])),
        steps,
        tiles,
    )


def band_count(tiles: b.Value, points: b.Value, depth: b.Value, count: b.Value) -> b.Value:
    """In how many bands to take the tiles, so that each goes through all the steps within the
    cache. Each reads all the weights and adds nodes to compile. A Loop would keep copies of the
    images.
    """
    b.rule("band_count()/general")
    is_large: b.Value = tiles * points * (depth + count) >= 7000000 and tiles >= 400
    return 6 if is_large and points * depth * count <= 2**21 else 1


def in_bands(table: b.Value, bands: b.Value) -> b.Value:
    """Splits a table of tiles. The bands have one odd number of them, as far as they last."""
    b.rule("in_bands()/general")
    width: b.Value = table.shape[1] // (2 * bands) * 2 + 3
    return [Slice(table, [i * width], [(i + 1) * width], [1], [1]) for i in b.range(bands)]


def multiplied_tiles(
    pixels: b.Value, table: b.Value, forth: b.Value, weights: b.Value, back: b.Value
) -> b.Value:
    """The results of the tiles in a table, as [values of a tile, tiles, channels]."""
    b.rule("multiplied_tiles()/general")
    groups: b.Value
    products: b.Value
    depth: b.Value
    groups, products, depth, _ = weights.shape
    points: b.Value = Reshape(
        transformed(Gather(pixels, table, 0), forth), [groups, products, -1, depth]
    )
    return transformed(MatMul(points, weights), back)


def convolved_in_tiles(
    x: b.Value,
    filter: b.Value,
    begins: b.Value,
    ends: b.Value,
    gap: b.Value,
    form: b.Value,
    forth: b.Value,
    of_filter: b.Value,
    back: b.Value,
) -> b.Value:
    """A convolution in some form. `forth` and `back` are the steps that transform tiles, and
    `of_filter` is the matrix from all the taps of a filter to all the points of a tile.
    """
    b.rule("convolved_in_tiles()/general")
    window: b.Value
    products: b.Value
    reach: b.Value
    window, products, reach = form
    count: b.Value
    depth: b.Value
    taps: b.Value
    count, depth, taps, _ = filter.shape
    groups: b.Value = b.weighed(window * window) // reach
    tile: b.Value = window - taps + 1
    sizes: b.Value = convolved_sizes(b.expected_shape(x)[2:], taps, begins, ends, gap)
    tiles: b.Value = tile_count(sizes, tile, gap)
    bands: b.Value = band_count(tiles, groups * products, depth, count)
    spare: b.Value = 1 if tiles >= 32 else 0
    key: b.Value = [x.shape[0], *x.shape[2:], window, taps, *begins, *ends, gap, spare]
    table: b.Value
    places: b.Value
    table, places = b.once(
        key, lambda: tile_tables(x.shape, window, taps, begins, ends, gap, spare)
    )
    pixels: b.Value = Reshape(Transpose(x, [0, 2, 3, 1]), [-1, depth])
    by_tap: b.Value = Reshape(Transpose(filter, [2, 3, 1, 0]), [b.weighed(taps * taps), -1])
    weights: b.Value = Reshape(MatMul(of_filter, by_tap), [groups, products, depth, count])
    tables: b.Value = (
        b.once([*key, bands], lambda: in_bands(table, bands)) if bands > 1 else [table]
    )
    parts: b.Value = [
        multiplied_tiles(pixels, band, forth, weights, back) for band in b.each(tables)
    ]
    values: b.Value = (
        Concat(
            *[Reshape(part, [b.weighed(tile * tile), -1, count]) for part in b.each(parts)], axis=1
        )
        if bands > 1
        else parts[0]
    )
    return Transpose(Gather(Reshape(values, [-1, count]), places, 0), [0, 3, 1, 2])


FILES = ("specs/lib/tiles.yaml",)
LINES = {
    "can_be_tiled": "12 14",
    "convolved_sizes": "21 23",
    "tile_count": "29 30",
    "cost_in_tiles": "53 36 37 38 39 40 41 42 43 44 45 47 49 50 51 54",
    "cheapest_form": "63 60 61 64",
    "tile_tables": "103 74 75 76 77 78 79 81 83 85 87 88 89 90 92 93 94 96 99 100 101 105",
    "transformed": "112 114",
    "band_count": "125 123 126",
    "in_bands": "135 133 136",
    "multiplied_tiles": "146 143 144 147",
    "convolved_in_tiles": "178 156 157 158 159 160 161 162 164 165 167 168 170 171 172 173 175 179",
}
