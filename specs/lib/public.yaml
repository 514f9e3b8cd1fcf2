version: 2
# What users' specs may name. These keep their parameters and their meaning; all other macros and
# signatures are internal. `paddle2ov spec macros` documents them.
public:
  Signatures: [unary, binary, real_function, reduction]
  Shapes: [align, joint_shape, laid_along, as_recorded, size_along]
  Making tensors: [filled, count_up, identities, diagonal_offsets, random_fractions, random_normal]
  Arithmetic: [polynomial, truth_of, is_exactly, toward_zero, truncated_quotient]
  Reductions:
    [mean_over, extreme_over, norm_over, reduced_count, first_extreme, standardized, laid_out]
  Indexing: [true_positions, scattered_slices]
  Matrices: [transposed, main_diagonal, real_product]
  Images and boxes:
    [from_layout, to_layout, channel_vector_shape, scale_and_shift, box_sides, box_area, box_overlap]
  Rewrites: [cost]
