# Every operation of OpenVINO's opsets, under the opset that defines it. A test holds this file
# against the installed OpenVINO.
#
#   inputs    Their names, in order: `a?` may be left out, `a...` may repeat. Default: `data`.
#   outputs   For each, its dtype: that of an input, of an attribute, or a fixed one; `other` says
#             nothing, and `a...` is any number. Default: one, like the first input.
#   required  The attributes that a call must give, each with its type or its allowed words.
#   optional  The others.

# Inputs of these names take only these dtypes, in every operation.
integers: [axes, axis, bags, batch_indices, block_count, block_indices, block_shape, columns,
  crops_begin, crops_end, depth, diagonal, frame_size, frame_step, image_size, indices, k,
  kernel_size, key_length, labels, label_lengths, layer_size, lengths, most, num_samples,
  num_segments, order, output_size, pads_begin, pads_end, repeats, rows, segment_ids, shape, shifts,
  signal_size, starts, steps, stops]
booleans: [condition, left_truth, right_truth]
# And these take a list, even of one number.
vectors: [order, pads_begin, pads_end, repeats, shape, starts, steps, stops]

# No spec can call these; the value says what to write.
replaced:
  Assign-3: a model of Paddle keeps no state between runs
  Assign-6: a model of Paddle keeps no state between runs
  If-8: use `branch`
  Loop-5: use `loop`
  Parameter-1: declare it under `inputs`
  ReadValue-3: a model of Paddle keeps no state between runs
  ReadValue-6: a model of Paddle keeps no state between runs
  Result-1: declare it under `outputs`
  StringTensorPack-15: specs have no tensors of text
  StringTensorUnpack-15: specs have no tensors of text
  TensorIterator-1: use `loop`

operations:
  # Element by element
  - names: [Abs-1, Acos-1, Acosh-4, Asin-1, Asinh-4, Atan-1, Atanh-4, BitwiseNot-13, Ceiling-1,
      Cos-1, Cosh-1, Erf-1, ErfInv-17, Exp-1, Floor-1, Gelu-2, HSigmoid-5, HSwish-4, Identity-16,
      Log-1, Mish-4, Negative-1, Relu-1, Sigmoid-1, Sign-1, Sin-1, Sinh-1, SoftPlus-4, SoftSign-9,
      Sqrt-1, Tan-1, Tanh-1]
  - names: [Add-1, BitwiseAnd-13, BitwiseLeftShift-15, BitwiseOr-13, BitwiseRightShift-15,
      BitwiseXor-13, FloorMod-1, Maximum-1, Minimum-1, Mod-1, Multiply-1, Power-1,
      SquaredDifference-1, Subtract-1]
    inputs: left, right
    optional: &broadcast {auto_broadcast: [numpy, none, explicit, pdpd]}
  - names: [Divide-1]
    inputs: left, right
    optional: {<<: *broadcast, m_pythondiv: bool}
  - names: [Equal-1, Greater-1, GreaterEqual-1, Less-1, LessEqual-1, NotEqual-1]
    inputs: left, right
    outputs: bool
    optional: *broadcast
  - names: [LogicalAnd-1, LogicalOr-1, LogicalXor-2, Xor-1]
    inputs: left_truth, right_truth
    optional: *broadcast
  - {names: [LogicalNot-1], inputs: condition}
  - {names: [Select-1], inputs: 'condition, then, else', outputs: then, optional: *broadcast}
  - {names: [IsFinite-10, IsNaN-10], outputs: bool}
  - {names: [IsInf-10], outputs: bool, optional: {detect_negative: bool, detect_positive: bool}}
  - {names: [Clamp-1], required: {min: float, max: float}}
  - {names: [Elu-1], required: {alpha: float}}
  - {names: [Gelu-7], optional: {approximation_mode: [erf, tanh]}}
  - {names: [HardSigmoid-1], inputs: 'data, alpha, beta'}
  - {names: [PRelu-1], inputs: 'data, slope'}
  - {names: [Round-5], optional: {mode: [half_to_even, half_away_from_zero]}}
  - {names: [Selu-1], inputs: 'data, alpha, lambda'}
  - {names: [Swish-4], inputs: 'data, beta?'}

  # Dtypes and quantization
  - {names: [Convert-1], outputs: destination_type, required: {destination_type: dtype}}
  - {names: [ConvertLike-1], inputs: 'data, like', outputs: like}
  - names: [ConvertPromoteTypes-14]
    inputs: first, second
    outputs: other, other
    optional:
      {promote_unsafe: bool, pytorch_scalar_promotion: bool, u64_integer_promotion_target: dtype}
  - {names: [FakeConvert-13], inputs: 'data, scale, shift?', optional: {destination_type: str}}
  - names: [FakeQuantize-1]
    inputs: data, input_low, input_high, output_low, output_high
    required: {levels: int}
    optional: *broadcast

  # Reductions, scans and normalization
  - names: [ReduceL1-4, ReduceL2-4, ReduceMax-1, ReduceMean-1, ReduceMin-1, ReduceProd-1,
      ReduceSum-1]
    inputs: data, axes
    optional: {keep_dims: bool}
  - names: [ReduceLogicalAnd-1, ReduceLogicalOr-1]
    inputs: condition, axes
    optional: {keep_dims: bool}
  - {names: [CumSum-3], inputs: 'data, axis', optional: {exclusive: bool, reverse: bool}}
  - {names: [LogSoftmax-5, Softmax-1, Softmax-8], optional: {axis: int}}
  - names: [BatchNormInference-1]
    inputs: gamma, beta, data, mean, variance
    required: {epsilon: float}
  - names: [BatchNormInference-5]
    inputs: data, gamma, beta, mean, variance
    required: {epsilon: float}
  - {names: [GRN-1], required: {bias: float}}
  - names: [GroupNormalization-12]
    inputs: data, scale, bias
    required: {num_groups: int, epsilon: float}
  - names: [LRN-1]
    inputs: data, axes
    required: {alpha: float, beta: float, bias: float, size: int}
  - names: [MVN-2]
    required: {eps: float, normalize_variance: bool}
    optional: {across_channels: bool, reduction_axes: ints}
  - names: [MVN-6]
    inputs: data, axes
    required: {eps: float, normalize_variance: bool, eps_mode: [inside_sqrt, outside_sqrt]}
  - {names: [NormalizeL2-1], inputs: 'data, axes', required: {eps: float, eps_mode: [add, max]}}
  - names: [SegmentMax-16]
    inputs: data, segment_ids, num_segments?
    required: {fill_mode: [zero, lowest]}
  - names: [Histc-17]
    outputs: other
    optional: {bins: int, min: float, max: float, preserve_input_type: bool}

  # Products and attention
  - {names: [MatMul-1], inputs: 'left, right', optional: {transpose_a: bool, transpose_b: bool}}
  - {names: [GroupedMatMul-17], inputs: 'left, right, offsets?'}
  - {names: [Einsum-7], inputs: data..., required: {equation: str}}
  - {names: [Inverse-14], optional: {adjoint: bool}}
  - names: [ScaledDotProductAttention-13]
    inputs: query, key, value, mask?, scale?, sink?
    optional: {causal: bool}
  - names: [QSAPrepare-17]
    inputs: >-
      raw_keys, past_block_keys, key_length, rope_cos, rope_sin, norm_weight, past_raw_keys,
      past_rope
    outputs: other...
    required: {key_block_size: int}
    optional: {epsilon: float}
  - names: [SparseAttention-17]
    inputs: query, key, value, block_indices, block_count, key_length?, scale?, sinks?
    required: {key_block_size: int}
    optional: {query_block_size: int, causal: bool}
  - names: [SparseAttentionIndexer-17]
    inputs: query, block_keys, key_length, weights?
    outputs: other, other
    required: {key_block_size: int, token_budget: int}
    optional: {num_selection_heads: int}

  # Convolution and pooling
  - names: [Convolution-1, GroupConvolution-1]
    inputs: data, filters
    required: &steps {strides: ints, dilations: ints}
    optional: &padding
      pads_begin: ints
      pads_end: ints
      auto_pad: &auto_pad [valid, explicit, same_lower, same_upper]
  - names: [ConvolutionBackpropData-1, GroupConvolutionBackpropData-1]
    inputs: data, filters, shape?
    required: *steps
    optional: {<<: *padding, output_padding: ints}
  - names: [BinaryConvolution-1]
    inputs: data, filters
    required: {<<: *steps, mode: [xnor-popcount], pad_value: float}
    optional: *padding
  - names: [DeformableConvolution-1]
    inputs: data, offsets, filters
    required: &deformed {<<: *steps, group: int, deformable_group: int}
    optional: *padding
  - names: [DeformableConvolution-8]
    inputs: data, offsets, filters, mask?
    required: *deformed
    optional: {<<: *padding, bilinear_interpolation_pad: bool}
  - names: [AvgPool-1, AvgPool-14]
    required: &average {kernel: ints, strides: ints, exclude_pad: bool}
    optional: &rounding {<<: *padding, rounding_type: [floor, ceil, ceil_torch]}
  - {names: [AvgPool-16], required: *average, optional: {<<: *rounding, dilations: ints}}
  - {names: [MaxPool-1], required: {kernel: ints, strides: ints}, optional: *rounding}
  - names: [MaxPool-8, MaxPool-14]
    outputs: data, index_element_type
    required: {kernel: ints, strides: ints}
    optional: {<<: *rounding, dilations: ints, index_element_type: dtype, axis: int}
  - {names: [AdaptiveAvgPool-8], inputs: 'data, shape'}
  - names: [AdaptiveMaxPool-8]
    inputs: data, shape
    outputs: data, index_element_type
    optional: {index_element_type: dtype}
  - names: [Col2Im-15]
    inputs: data, output_size, kernel_size
    required: {<<: *steps, pads_begin: ints, pads_end: ints}
  - names: [ExtractImagePatches-3]
    required: {sizes: ints, strides: ints, rates: ints, auto_pad: *auto_pad}

  # Shapes and moves
  - names: [Broadcast-1]
    inputs: data, shape, axes?
    required: {mode: [numpy, none, explicit, pdpd]}
  - names: [Broadcast-3]
    inputs: data, shape, axes?
    optional: {mode: [numpy, none, explicit, pdpd, bidirectional]}
  - {names: [Concat-1], inputs: data..., required: {axis: int}}
  - {names: [Reshape-1], inputs: 'data, shape', optional: {special_zero: bool}}
  - {names: [ShapeOf-1], outputs: i64}
  - {names: [ShapeOf-3], outputs: output_type, required: {output_type: dtype}}
  - {names: [Split-1], inputs: 'data, axis', outputs: data..., required: {num_splits: int}}
  - {names: [VariadicSplit-1], inputs: 'data, axis, lengths', outputs: data...}
  - {names: [Squeeze-1], inputs: 'data, axes?'}
  - {names: [Squeeze-15], inputs: 'data, axes?', optional: {allow_axis_skip: bool}}
  - {names: [Unsqueeze-1], inputs: 'data, axes'}
  - {names: [Tile-1], inputs: 'data, repeats'}
  - {names: [Transpose-1], inputs: 'data, order'}
  - {names: [Roll-7], inputs: 'data, shifts, axes'}
  - {names: [Reverse-1], inputs: 'data, axes_or_mask', required: {mode: [index, mask]}}
  - names: [ReverseSequence-1]
    inputs: data, sequence_lengths
    optional: {batch_axis: int, seq_axis: int}
  - names: [Pad-1, Pad-12]
    inputs: data, pads_begin, pads_end, value?
    required: {pad_mode: [constant, edge, reflect, symmetric]}
  - {names: [BatchToSpace-2], inputs: 'data, block_shape, crops_begin, crops_end'}
  - {names: [SpaceToBatch-2], inputs: 'data, block_shape, pads_begin, pads_end'}
  - names: [DepthToSpace-1, SpaceToDepth-1]
    required: {block_size: int, mode: [blocks_first, depth_first]}
  - {names: [ShuffleChannels-1], optional: {axis: int, group: int}}
  - {names: [Slice-8], inputs: 'data, starts, stops, steps, axes?'}
  - {names: [SliceScatter-15], inputs: 'data, updates, starts, stops, steps, axes?'}
  - names: [StridedSlice-1]
    inputs: data, starts, stops, steps?
    required: {begin_mask: ints, end_mask: ints}
    optional: {new_axis_mask: ints, shrink_axis_mask: ints, ellipsis_mask: ints}

  # Indexing and searching
  - {names: [Gather-1], inputs: 'data, indices, axis'}
  - {names: [Gather-7, Gather-8], inputs: 'data, indices, axis', optional: {batch_dims: int}}
  - {names: [GatherElements-6], inputs: 'data, indices', required: {axis: int}}
  - {names: [GatherND-5, GatherND-8], inputs: 'data, indices', optional: {batch_dims: int}}
  - {names: [GatherTree-1], inputs: 'step_ids, parent_ids, longest, end_token'}
  - {names: [ScatterElementsUpdate-3, ScatterUpdate-3], inputs: 'data, indices, updates, axis'}
  - names: [ScatterElementsUpdate-12]
    inputs: data, indices, updates, axis
    optional: {reduction: [none, sum, prod, min, max, mean], use_init_val: bool}
  - {names: [ScatterNDUpdate-4], inputs: 'data, indices, updates'}
  - names: [ScatterNDUpdate-15]
    inputs: data, indices, updates
    optional: {reduction: [none, sum, sub, prod, min, max]}
  - names: [EmbeddingBagOffsets-15]
    inputs: table, indices, bags, default_index?, weights?
    optional: {reduction: [sum, mean]}
  - {names: [EmbeddingBagOffsetsSum-3], inputs: 'table, indices, bags, default_index?, weights?'}
  - names: [EmbeddingBagPacked-15]
    inputs: table, indices, weights?
    optional: {reduction: [sum, mean]}
  - {names: [EmbeddingBagPackedSum-3], inputs: 'table, indices, weights?'}
  - names: [EmbeddingSegmentsSum-3]
    inputs: table, indices, segment_ids, num_segments, default_index?, weights?
  - names: [SparseFillEmptyRows-16]
    inputs: values, shape, indices, default_value
    outputs: other, other, bool
  - names: [Bucketize-3]
    inputs: data, buckets
    outputs: output_type
    required: {output_type: dtype}
    optional: {with_right_bound: bool}
  - {names: [NonZero-3], outputs: output_type, optional: {output_type: dtype}}
  - names: [SearchSorted-15]
    inputs: sorted, values
    outputs: output_type
    optional: {right_mode: bool, output_type: dtype}
  - names: [TopK-1, TopK-3]
    inputs: data, k
    outputs: data, index_element_type
    required: &top {axis: int, mode: [max, min], sort: [value, index, none]}
    optional: {index_element_type: dtype}
  - names: [TopK-11]
    inputs: data, k
    outputs: data, index_element_type
    required: *top
    optional: {index_element_type: dtype, stable: bool}
  - names: [Unique-10]
    inputs: data, axis?
    outputs: data, index_element_type, index_element_type, count_element_type
    optional: {sorted: bool, index_element_type: dtype, count_element_type: dtype}

  # New tensors
  - names: [Eye-9]
    inputs: rows, columns, diagonal, shape?
    outputs: output_type
    required: {output_type: dtype}
  - names: [OneHot-1]
    inputs: indices, depth, on_value, off_value
    outputs: other
    required: {axis: int}
  - names: [OneHot-16]
    inputs: indices, depth, on_value, off_value
    outputs: other
    required: {axis: int}
    optional: {negative_indices_mode: [ignore_negative, normalize]}
  - {names: [Range-1], inputs: 'start, stop, step'}
  - names: [Range-4]
    inputs: start, stop, step
    outputs: output_type
    required: {output_type: dtype}
  - names: [RandomUniform-8]
    inputs: shape, low, high
    outputs: output_type
    required: {output_type: dtype}
    optional: {op_seed: int, global_seed: int, alignment: [tensorflow, pytorch, mock]}
  - names: [Multinomial-13]
    inputs: probabilities, num_samples
    outputs: convert_type
    required: {convert_type: dtype, with_replacement: bool, log_probs: bool}
    optional: {global_seed: int, op_seed: int}

  # Signals and sequences
  - {names: [DFT-7, IDFT-7, IRDFT-9, RDFT-9], inputs: 'data, axes, signal_size?'}
  - names: [STFT-15]
    inputs: data, window, frame_size, frame_step
    required: {transpose_frames: bool}
  - names: [ISTFT-16]
    inputs: data, window, frame_size, frame_step, signal_length?
    required: {center: bool, normalized: bool}
  - names: [RNNCell-1]
    inputs: data, hidden, weights, recurrence, bias
    required: {hidden_size: int}
    optional: &cell {activations: strs, activations_alpha: floats, activations_beta: floats,
      clip: float}
  - names: [GRUCell-3]
    inputs: data, hidden, weights, recurrence, bias
    required: {hidden_size: int}
    optional: {<<: *cell, linear_before_reset: bool}
  - names: [LSTMCell-1]
    inputs: data, hidden, cell, weights, recurrence, bias?, peepholes?
    outputs: data, data
    required: {hidden_size: int}
    optional: {<<: *cell, input_forget: bool, weights_format: [fico, icof, ifco, ifoc, iofc]}
  - names: [LSTMCell-4]
    inputs: data, hidden, cell, weights, recurrence, bias
    outputs: data, data
    required: {hidden_size: int}
    optional: *cell
  - names: [RNNSequence-5]
    inputs: data, hidden, lengths, weights, recurrence, bias
    outputs: data, data
    required: &sequence {hidden_size: int, direction: [forward, reverse, bidirectional]}
    optional: *cell
  - names: [GRUSequence-5]
    inputs: data, hidden, lengths, weights, recurrence, bias
    outputs: data, data
    required: *sequence
    optional: {<<: *cell, linear_before_reset: bool}
  - names: [LSTMSequence-5]
    inputs: data, hidden, cell, lengths, weights, recurrence, bias
    outputs: data, data, data
    required: *sequence
    optional: *cell
  - {names: [CTCGreedyDecoder-1], inputs: 'data, mask', optional: {ctc_merge_repeated: bool}}
  - names: [CTCGreedyDecoderSeqLen-6]
    inputs: data, lengths, blank_index?
    outputs: classes_index_type, sequence_length_type
    optional: {merge_repeated: bool, classes_index_type: dtype, sequence_length_type: dtype}
  - names: [CTCLoss-4]
    inputs: logits, lengths, labels, label_lengths, blank_index?
    required: {ctc_merge_repeated: bool}
    optional: {preprocess_collapse_repeated: bool, unique: bool}

  # Images
  - names: [Interpolate-1]
    inputs: data, shape
    required: {axes: ints, mode: str}
    optional: {align_corners: bool, antialias: bool, pads_begin: ints, pads_end: ints}
  - names: [Interpolate-4]
    inputs: data, shape, scales, axes?
    required: &resizing
      mode: [nearest, linear, linear_onnx, cubic, bilinear_pillow, bicubic_pillow]
      shape_calculation_mode: [scales, sizes]
    optional: &sampling
      coordinate_transformation_mode:
        [half_pixel, pytorch_half_pixel, asymmetric, tf_half_pixel_for_nn, align_corners]
      nearest_mode: [round_prefer_floor, round_prefer_ceil, floor, ceil, simple]
      antialias: bool
      pads_begin: ints
      pads_end: ints
      cube_coeff: float
  - names: [Interpolate-11]
    inputs: data, scales_or_sizes, axes?
    required: *resizing
    optional: *sampling
  - names: [GridSample-9]
    inputs: data, grid
    optional:
      align_corners: bool
      mode: [bilinear, bicubic, nearest]
      padding_mode: [zeros, border, reflection]
  - {names: [I420toBGR-8, I420toRGB-8], inputs: 'y, u?, v?'}
  - {names: [NV12toBGR-8, NV12toRGB-8], inputs: 'y, uv?'}
  - {names: [BGRtoNV12-17, RGBtoNV12-17], outputs: data..., optional: {single_plane: bool}}

  # Detection
  - names: [NonMaxSuppression-1]
    inputs: &suppressed boxes, scores, most?, iou_threshold?, score_threshold?
    outputs: i64
    optional: &boxes {box_encoding: [corner, center], sort_result_descending: bool}
  - names: [NonMaxSuppression-3, NonMaxSuppression-4]
    inputs: *suppressed
    outputs: output_type
    optional: {<<: *boxes, output_type: dtype}
  - names: [NonMaxSuppression-5, NonMaxSuppression-9]
    inputs: boxes, scores, most?, iou_threshold?, score_threshold?, soft_nms_sigma?
    outputs: output_type, other, output_type
    optional: {<<: *boxes, output_type: dtype}
  - names: [NMSRotated-13]
    inputs: boxes, scores, most, iou_threshold, score_threshold
    outputs: output_type, other, output_type
    optional: {sort_result_descending: bool, output_type: dtype, clockwise: bool}
  - names: [MatrixNms-8]
    inputs: boxes, scores
    outputs: other, output_type, output_type
    optional:
      <<: &by_class
        sort_result_type: [classid, score, none]
        sort_result_across_batch: bool
        output_type: dtype
        nms_top_k: int
        keep_top_k: int
        score_threshold: float
        background_class: int
        normalized: bool
      decay_function: [gaussian, linear]
      gaussian_sigma: float
      post_threshold: float
  - names: [MulticlassNms-8]
    inputs: boxes, scores
    outputs: other, output_type, output_type
    optional: {<<: *by_class, iou_threshold: float, nms_eta: float}
  - names: [MulticlassNms-9]
    inputs: boxes, scores, counts?
    outputs: other, output_type, output_type
    optional: {<<: *by_class, iou_threshold: float, nms_eta: float}
  - names: [ROIAlign-3]
    inputs: data, rois, batch_indices
    required: &aligned
      <<: &pooled {pooled_h: int, pooled_w: int, sampling_ratio: int, spatial_scale: float}
      mode: [avg, max]
  - names: [ROIAlign-9]
    inputs: data, rois, batch_indices
    required: *aligned
    optional: {aligned_mode: [asymmetric, half_pixel_for_nn, half_pixel]}
  - names: [ROIAlignRotated-15]
    inputs: data, rois, batch_indices
    required: *pooled
    optional: {clockwise_mode: bool}
  - names: [ROIPooling-2]
    inputs: data, rois
    required: {spatial_scale: float}
    optional: {pooled_h: int, pooled_w: int, output_size: ints, output_roi: ints, method: str}
  - names: [PSROIPooling-1]
    inputs: data, rois
    required: {output_dim: int, group_size: int, spatial_scale: float, mode: str}
    optional: &bins {spatial_bins_x: int, spatial_bins_y: int}
  - names: [DeformablePSROIPooling-1]
    inputs: data, rois, offsets?
    required: {output_dim: int, spatial_scale: float}
    optional: {<<: *bins, group_size: int, mode: str, trans_std: float, part_size: int}
  - names: [DetectionOutput-1]
    inputs: &detected box_logits, class_scores, proposals, more_scores?, more_boxes?
    required: {num_classes: int, keep_top_k: ints, nms_threshold: float}
    optional: &detection
      {background_label_id: int, top_k: int, variance_encoded_in_target: bool, code_type: str,
      share_location: bool, confidence_threshold: float, clip_after_nms: bool,
      clip_before_nms: bool, decrease_label_id: bool, normalized: bool, input_height: int,
      input_width: int, objectness_score: float}
  - names: [DetectionOutput-8]
    inputs: *detected
    required: {keep_top_k: ints, nms_threshold: float}
    optional: *detection
  - names: [ExperimentalDetectronDetectionOutput-6]
    inputs: rois, deltas, scores, image_info
    outputs: rois, i32, rois
    required:
      {score_threshold: float, nms_threshold: float, max_delta_log_wh: float, num_classes: int,
      post_nms_count: int, max_detections_per_image: int, deltas_weights: floats}
    optional: {class_agnostic_box_regression: bool}
  - names: [ExperimentalDetectronGenerateProposalsSingleImage-6]
    inputs: image_info, anchors, deltas, scores
    outputs: other, other
    required: &proposals
      {min_size: float, nms_threshold: float, post_nms_count: int, pre_nms_count: int}
  - names: [GenerateProposals-9]
    inputs: image_info, anchors, deltas, scores
    outputs: other, other, roi_num_type
    required: *proposals
    optional: {normalized: bool, nms_eta: float, roi_num_type: dtype}
  - names: [ExperimentalDetectronPriorGridGenerator-6]
    inputs: priors, features, image
    required: {flatten: bool}
    optional: {h: int, w: int, stride_x: float, stride_y: float}
  - names: [ExperimentalDetectronROIFeatureExtractor-6]
    inputs: rois, features...
    outputs: rois, rois
    required: {output_size: int, sampling_ratio: int, pyramid_scales: ints}
    optional: {aligned: bool}
  - {names: [ExperimentalDetectronTopKROIs-6], inputs: 'rois, scores', required: {max_rois: int}}
  - names: [PriorBox-1]
    inputs: layer_size, image_size
    outputs: f32
    required: {offset: float}
    optional: &priors
      {min_size: floats, max_size: floats, aspect_ratio: floats, density: floats,
      fixed_ratio: floats, fixed_size: floats, clip: bool, flip: bool, step: float,
      variance: floats, scale_all_sizes: bool}
  - names: [PriorBox-8]
    inputs: layer_size, image_size
    outputs: f32
    required: {offset: float}
    optional: {<<: *priors, min_max_aspect_ratios_order: bool}
  - names: [PriorBoxClustered-1]
    inputs: layer_size, image_size
    outputs: f32
    required: {offset: float}
    optional:
      {step: float, step_w: float, step_h: float, width: floats, height: floats, clip: bool,
      variance: floats}
  - names: [Proposal-1]
    inputs: scores, deltas, image_shape
    required: &anchors
      {base_size: int, pre_nms_topn: int, post_nms_topn: int, nms_thresh: float, feat_stride: int,
      min_size: int, ratio: floats, scale: floats}
    optional: &clipping
      {clip_before_nms: bool, clip_after_nms: bool, normalize: bool, box_size_scale: float,
      box_coordinate_scale: float, framework: str}
  - names: [Proposal-4]
    inputs: scores, deltas, image_shape
    outputs: scores, scores
    required: *anchors
    optional: *clipping
  - names: [RegionYolo-1]
    required: {axis: int, end_axis: int, coords: int, classes: int, num: int, do_softmax: bool}
    optional: {anchors: floats, mask: ints}
  - {names: [ReorgYolo-2], required: {stride: ints}}
