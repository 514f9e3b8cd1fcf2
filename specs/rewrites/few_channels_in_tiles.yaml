version: 2
rewrite: few_channels_in_tiles
summary: >-
  A transposed convolution whose windows tile the image makes a block of each pixel's channels. The
  CPU plugin's own kernel computes eight channels at a time, however few there are.
targets: [Convolution-1, ConvolutionBackpropData-1, DepthToSpace-1, Reshape-1, Transpose-1]

match: >-
  ConvolutionBackpropData(x, filter, strides=strides, dilations=[1, 1], pads_begin=[0, 0],
  pads_end=[0, 0], output_padding=[0, 0], auto_pad='explicit')
let:
  rows: Transpose(Reshape(filter, [filter.shape[0], -1, 1, 1]), [1, 0, 2, 3])
  blocks: >-
    Convolution(x, rows, strides=[1, 1], dilations=[1, 1], pads_begin=[0, 0], pads_end=[0, 0],
    auto_pad='explicit')
when:
  - x.dtype == f32 and filter.shape[1] < 4
  - filter.shape[2:] == strides == strides[::-1]
to: DepthToSpace(blocks, mode='depth_first', block_size=strides[0])
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 4, 5, 4]}
  weights: {w: [4, 3, 2, 2], many: [4, 4, 2, 2], oblong: [4, 3, 3, 2]}
  dynamic: {x: [0, 2]}
  fires:
    tiles: F.conv2d_transpose(x, w, stride=2)
  misses:
    many-channels: F.conv2d_transpose(x, many, stride=2)
    oblong: F.conv2d_transpose(x, oblong, stride=[3, 2])
    gaps: F.conv2d_transpose(x, w, stride=3)
    cropped: F.conv2d_transpose(x, w, stride=2, padding=1)
    extended: F.conv2d_transpose(x, w, stride=2, output_padding=1)
    dilated: F.conv2d_transpose(x, w, stride=2, dilation=2)
