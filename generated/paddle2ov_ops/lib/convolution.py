"""Generated from lib/convolution.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, images

Broadcast = b.Operation("Broadcast", 3)
Convolution = b.Operation("Convolution", 1)
ConvolutionBackpropData = b.Operation("ConvolutionBackpropData", 1)
Gather = b.Operation("Gather", 8)
GroupConvolution = b.Operation("GroupConvolution", 1)
GroupConvolutionBackpropData = b.Operation("GroupConvolutionBackpropData", 1)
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
    if groups == 1:
        b.rule("convolve()/dense")
        sizes: b.Value = x.shape[2:]
        kernel: b.Value = filter.shape[2:]
        gaps: b.Value = b.times([1], b.len(sizes)) if algorithm == "SAME" else dilations
        begins: b.Value
        ends: b.Value
        begins, ends = images.window_padding(sizes, kernel, strides, paddings, algorithm)
        spans: b.Value = [(k - 1) * gap + 1 for k, gap in b.zip(kernel, gaps)]
        automatic: b.Value = not b.known(begins)
        auto_pad: b.Value = "same_upper" if automatic else "explicit"
        pads_begin: b.Value = b.times([0], b.len(sizes)) if automatic else begins
        overhangs: b.Value = (
            []
            if automatic
            else [
                span - size - begin - end if b.known([size, span]) else 0
                for size, span, begin, end in b.zip(sizes, spans, begins, ends)
            ]
        )
        pads_end: b.Value = (
            pads_begin
            if automatic
            else [
                end + over if 0 < over < stride else end
                for end, over, stride in b.zip(ends, overhangs, strides)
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
    overhangs = (
        []
        if automatic
        else [
            span - size - begin - end if b.known([size, span]) else 0
            for size, span, begin, end in b.zip(sizes, spans, begins, ends)
        ]
    )
    pads_end = (
        pads_begin
        if automatic
        else [
            end + over if 0 < over < stride else end
            for end, over, stride in b.zip(ends, overhangs, strides)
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
    if b.known(begins + extra):
        b.rule("convolve_transposed()/fixed_margins")
        return spread_pixels(x, filter, strides, begins, ends, gaps, groups, extra)

    b.rule("convolve_transposed()/cropped_at_run_time")
    image: b.Value = spread_pixels(x, filter, strides, zeros, zeros, gaps, groups, zeros)
    after: b.Value = [0, 0, *[extra[i] - ends[i] for i in b.each(axes)]]
    return Pad(image, [0, 0, *[-begin for begin in b.each(begins)]], after, pad_mode="constant")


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
    "filters_by_group": "63 64",
    "convolve": "89 88 71 72 73 74 75 76 77 78 81 84 91 93 71 72 73 74 75 76 77 78 81 84 95",
    "patch_positions": "113 104 106 108 110 114",
    "image_patches": "133 123 124 125 126 127 129 131 135",
    "summed_patches": "150 142 144 145 147 151",
    "convolve_transposed": "159 160 161 162 163 165 166 168 172 171 173 174 176 177 178",
    "spread_pixels": "186 185 188 190 192",
}
