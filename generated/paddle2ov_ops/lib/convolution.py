"""Generated from lib/convolution.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, images

Broadcast = b.Operation("Broadcast", 3)
Convolution = b.Operation("Convolution", 1)
ConvolutionBackpropData = b.Operation("ConvolutionBackpropData", 1)
Gather = b.Operation("Gather", 8)
GroupConvolution = b.Operation("GroupConvolution", 1)
GroupConvolutionBackpropData = b.Operation("GroupConvolutionBackpropData", 1)
MatMul = b.Operation("MatMul", 1)
Pad = b.Operation("Pad", 12)
Reshape = b.Operation("Reshape", 1)
ScatterElementsUpdate = b.Operation("ScatterElementsUpdate", 12)


def filters_by_group(filter: b.Value, groups: b.Value) -> b.Value:
    """Splits the first axis of the filters into groups."""
    b.rule("filters_by_group()/general")
    return Reshape(filter, [groups, filter.shape[0] // groups, *filter.shape[1:]])


def convolve(
    x: b.Value,
    filter: b.Value,
    strides: b.Value,
    paddings: b.Value,
    algorithm: b.Value,
    dilations: b.Value,
    groups: b.Value,
) -> b.Value:
    """Paddle's convolution of an image whose channels come first."""
    if not b.known(filter.shape):
        b.rule("convolve()/dynamic_filter")
        sizes: b.Value = x.shape[2:]
        kernel: b.Value = filter.shape[2:]
        gaps: b.Value = b.times([1], b.len(sizes)) if algorithm == "SAME" else dilations
        begins: b.Value
        ends: b.Value
        begins, ends = images.window_padding(sizes, kernel, strides, paddings, algorithm)
        return convolve_patches(x, filter, strides, begins, ends, gaps, groups)

    if groups == 1:
        b.rule("convolve()/dense")
        sizes = x.shape[2:]
        kernel = filter.shape[2:]
        gaps = b.times([1], b.len(sizes)) if algorithm == "SAME" else dilations
        begins, ends = images.window_padding(sizes, kernel, strides, paddings, algorithm)
        spans: b.Value = [(k - 1) * gap + 1 for k, gap in b.zip(kernel, gaps)]
        automatic: b.Value = not b.known(begins)
        auto_pad: b.Value = "same_upper" if automatic else "explicit"
        pads_begin: b.Value = b.times([0], b.len(sizes)) if automatic else begins
        pads_end: b.Value = (
            pads_begin
            if automatic
            else [
                b.max(end, span - size - begin) if b.known(size) else end
                for size, span, begin, end in b.zip(sizes, spans, begins, ends)
            ]
        )
        return Convolution(
            x,
            filter,
            strides=strides,
            pads_begin=pads_begin,
            pads_end=pads_end,
            dilations=gaps,
            auto_pad=auto_pad,
        )

    b.rule("convolve()/grouped")
    sizes = x.shape[2:]
    kernel = filter.shape[2:]
    gaps = b.times([1], b.len(sizes)) if algorithm == "SAME" else dilations
    begins, ends = images.window_padding(sizes, kernel, strides, paddings, algorithm)
    spans = [(k - 1) * gap + 1 for k, gap in b.zip(kernel, gaps)]
    automatic = not b.known(begins)
    auto_pad = "same_upper" if automatic else "explicit"
    pads_begin = b.times([0], b.len(sizes)) if automatic else begins
    pads_end = (
        pads_begin
        if automatic
        else [
            b.max(end, span - size - begin) if b.known(size) else end
            for size, span, begin, end in b.zip(sizes, spans, begins, ends)
        ]
    )
    return GroupConvolution(
        x,
        filters_by_group(filter, groups),
        strides=strides,
        pads_begin=pads_begin,
        pads_end=pads_end,
        dilations=gaps,
        auto_pad=auto_pad,
    )


def convolve_patches(
    x: b.Value,
    filter: b.Value,
    strides: b.Value,
    begins: b.Value,
    ends: b.Value,
    dilations: b.Value,
    groups: b.Value,
) -> b.Value:
    """A convolution as a matrix product, since the plugin's needs filters of a fixed shape."""
    b.rule("convolve_patches()/general")
    patches: b.Value
    counts: b.Value
    patches, counts = image_patches(x, filter.shape[2:], strides, begins, ends, dilations)
    depth: b.Value = b.prod(filter.shape[1:])
    rows: b.Value = Reshape(filter, [groups, filter.shape[0] // groups, depth])
    columns: b.Value = Reshape(patches, [0, groups, depth, b.prod(counts)], special_zero=True)
    return Reshape(MatMul(rows, columns), [0, filter.shape[0], *counts], special_zero=True)


def patch_positions(
    sizes: b.Value, kernel: b.Value, counts: b.Value, strides: b.Value, dilations: b.Value
) -> b.Value:
    """Where the elements of every window lie in a flattened image, as [kernel elements, windows]."""
    b.rule("patch_positions()/general")
    axes: b.Value = b.range(b.len(sizes))
    offsets: b.Value = [
        arithmetic.count_up(kernel[i], b.i64) * (dilations[i] * b.prod(b.weighed(sizes)[i + 1 :]))
        for i in b.each(axes)
    ]
    corners: b.Value = [
        arithmetic.count_up(counts[i], b.i64) * (strides[i] * b.prod(b.weighed(sizes)[i + 1 :]))
        for i in b.each(axes)
    ]
    offset: b.Value
    corner: b.Value
    offset, corner = [
        b.fold(
            lambda outer, inner: Reshape(outer[:, None] + inner, [-1]),
            b.weighed(parts)[1:],
            parts[0],
        )
        for parts in b.each([offsets, corners])
    ]
    return offset[:, None] + corner


def image_patches(
    x: b.Value,
    kernel: b.Value,
    strides: b.Value,
    begins: b.Value,
    ends: b.Value,
    dilations: b.Value,
) -> b.Value:
    """Every window of a zero-padded image, as [batch, channels, kernel elements, windows], and the
    number of windows along each axis.
    """
    b.rule("image_patches()/general")
    axes: b.Value = b.range(b.len(kernel))
    spans: b.Value = [(kernel[i] - 1) * dilations[i] + 1 for i in b.each(axes)]
    extents: b.Value = [x.shape[2 + i] + begins[i] + ends[i] for i in b.each(axes)]
    counts: b.Value = [images.window_count(extents[i] - spans[i], strides[i]) for i in b.each(axes)]
    sizes: b.Value = [b.max(extents[i], spans[i]) for i in b.each(axes)]
    padded: b.Value = Pad(
        x,
        [0, 0, *begins],
        [0, 0, *[sizes[i] - extents[i] + ends[i] for i in b.each(axes)]],
        pad_mode="constant",
    )
    flat: b.Value = Reshape(padded, [0, 0, b.prod(sizes)], special_zero=True)
    return [Gather(flat, patch_positions(sizes, kernel, counts, strides, dilations), 2), counts]


def summed_patches(
    patches: b.Value,
    channels: b.Value,
    sizes: b.Value,
    kernel: b.Value,
    counts: b.Value,
    strides: b.Value,
    dilations: b.Value,
) -> b.Value:
    """Adds windows, laid out as `image_patches` gives them, into an image of zeros."""
    b.rule("summed_patches()/general")
    values: b.Value = Reshape(patches, [0, channels, b.prod(kernel + counts)], special_zero=True)
    positions: b.Value = Reshape(patch_positions(sizes, kernel, counts, strides, dilations), [-1])
    zeros: b.Value = Broadcast(
        b.const(0, patches.dtype), [patches.shape[0], channels, b.prod(sizes)]
    )
    sums: b.Value = ScatterElementsUpdate(
        zeros, Broadcast(positions, values.shape), values, 2, reduction="sum", use_init_val=True
    )
    return Reshape(sums, [0, 0, *sizes], special_zero=True)


def convolve_transposed(
    x: b.Value,
    filter: b.Value,
    strides: b.Value,
    paddings: b.Value,
    algorithm: b.Value,
    dilations: b.Value,
    groups: b.Value,
    output_padding: b.Value,
    output_size: b.Value,
) -> b.Value:
    """Paddle's transposed convolution of an image whose channels come first."""
    if not b.known(filter.shape):
        b.rule("convolve_transposed()/dynamic_filter")
        sizes: b.Value = x.shape[2:]
        kernel: b.Value = filter.shape[2:]
        axes: b.Value = b.range(b.len(sizes))
        zeros: b.Value = b.times([0], b.len(sizes))
        gaps: b.Value = b.times([1], b.len(sizes)) if algorithm == "SAME" else dilations
        begins: b.Value
        ends: b.Value
        begins, ends = images.window_padding(sizes, kernel, strides, paddings, algorithm)
        whole: b.Value = [
            (sizes[i] - 1) * strides[i] + (kernel[i] - 1) * gaps[i] + 1 for i in b.each(axes)
        ]
        extra: b.Value = (
            [output_size[i] - whole[i] + begins[i] + ends[i] for i in b.each(axes)]
            if output_size
            else output_padding or zeros
        )
        before: b.Value = [0, 0, *[-begin for begin in b.each(begins)]]
        after: b.Value = [0, 0, *[extra[i] - ends[i] for i in b.each(axes)]]
        depth: b.Value = filter.shape[0] // groups
        rows: b.Value = Reshape(filter, [groups, depth, b.prod(filter.shape[1:])])
        columns: b.Value = Reshape(x, [0, groups, depth, b.prod(sizes)], special_zero=True)
        image: b.Value = summed_patches(
            MatMul(rows, columns, transpose_a=True),
            filter.shape[1] * groups,
            whole,
            kernel,
            sizes,
            strides,
            gaps,
        )
        return Pad(image, before, after, pad_mode="constant")

    sizes = x.shape[2:]
    kernel = filter.shape[2:]
    axes = b.range(b.len(sizes))
    zeros = b.times([0], b.len(sizes))
    gaps = b.times([1], b.len(sizes)) if algorithm == "SAME" else dilations
    begins, ends = images.window_padding(sizes, kernel, strides, paddings, algorithm)
    whole = [(sizes[i] - 1) * strides[i] + (kernel[i] - 1) * gaps[i] + 1 for i in b.each(axes)]
    extra = (
        [output_size[i] - whole[i] + begins[i] + ends[i] for i in b.each(axes)]
        if output_size
        else output_padding or zeros
    )
    if b.known(begins + extra):
        b.rule("convolve_transposed()/fixed_margins")
        return spread_pixels(x, filter, strides, begins, ends, gaps, groups, extra)

    b.rule("convolve_transposed()/cropped_at_run_time")
    before = [0, 0, *[-begin for begin in b.each(begins)]]
    after = [0, 0, *[extra[i] - ends[i] for i in b.each(axes)]]
    return Pad(
        spread_pixels(x, filter, strides, zeros, zeros, gaps, groups, zeros),
        before,
        after,
        pad_mode="constant",
    )


def spread_pixels(
    x: b.Value,
    filter: b.Value,
    strides: b.Value,
    begins: b.Value,
    ends: b.Value,
    dilations: b.Value,
    groups: b.Value,
    extra: b.Value,
) -> b.Value:
    """OpenVINO's transposed convolution, in groups or not."""
    if groups == 1:
        b.rule("spread_pixels()/dense")
        return ConvolutionBackpropData(
            x,
            filter,
            strides=strides,
            pads_begin=begins,
            pads_end=ends,
            dilations=dilations,
            output_padding=extra,
            auto_pad="explicit",
        )

    b.rule("spread_pixels()/grouped")
    return GroupConvolutionBackpropData(
        x,
        filters_by_group(filter, groups),
        strides=strides,
        pads_begin=begins,
        pads_end=ends,
        dilations=dilations,
        output_padding=extra,
        auto_pad="explicit",
    )


FILES = ("specs/lib/convolution.yaml",)
LINES = {
    "filters_by_group": "63 65",
    "convolve": "87 86 72 73 74 75 88 90 89 72 73 74 75 76 77 78 79 82 92 94 72 73 74 75 76 77 78 79 82 96",
    "convolve_patches": "109 104 105 106 107 110",
    "patch_positions": "127 118 120 122 124 128",
    "image_patches": "147 137 138 139 140 141 143 145 149",
    "summed_patches": "164 156 158 159 161 165",
    "convolve_transposed": "189 188 173 174 175 176 177 179 180 182 184 185 191 192 193 195 197 173 174 175 176 177 179 180 182 199 198 200 201 184 185 203",
    "spread_pixels": "212 211 214 216 218",
}
