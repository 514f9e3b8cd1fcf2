version: 2
# The ledger: every forward operator of Paddle 2.6 and 3.3 that has no spec and that the readers do
# not handle, with the reason that a refusal quotes after "it is left out: ". An in-place twin with
# one result shares the entry of its plain form. tests/models/test_ledger.py holds this file against
# the installed Paddle. To map an operator, write its spec and take its name out.

left_out:
  - kind: training
    reason: it is an optimizer's step, which only training runs; export the model for inference
    both: [decayed_adagrad, dgc_momentum, dpsgd, ftrl, sparse_momentum]
    pir: [adadelta_, adagrad_, adam_, adamax_, adamw_, asgd_, fused_adam_, lamb_, lars_momentum_,
      merged_adam_, merged_momentum_, momentum_, nadam_, radam_, rmsprop_, rprop_, sgd_]
    legacy: [adadelta, adagrad, adam, adamax, adamw, asgd, distributed_fused_lamb, fused_adam, lamb,
      lars_momentum, merged_adam, merged_momentum, momentum, nadam, proximal_gd, radam, rmsprop,
      rprop, sgd]

  - kind: training
    reason: it prepares an optimizer's gradients, state or learning rate, which only training needs
    both: [coalesce_tensor, dgc, dgc_clip_by_norm, distributed_fused_lamb_init]
    pir: [average_accumulates_, coalesce_tensor_, distributed_fused_lamb_init_]
    legacy: [average_accumulates, check_memory_continue, pow2_decay_with_linear_warmup]

  - kind: training
    reason: it watches for overflow or scales the loss in mixed-precision training
    pir: [check_finite_and_unscale_, update_loss_scaling_]
    legacy: [alloc_float_status, check_finite_and_unscale, clear_float_status, get_float_status,
      update_loss_scaling]

  - kind: training
    reason: it is part of a backward pass, which only training runs
    both: [cross_entropy_with_softmax_bwd_w_downcast, fused_dconv_drelu_dbn,
      fused_swiglu_weighted_bwd, select_output]
    pir: [add_n_array, create_array_like, tensor_to_array]
    legacy: [grad_add]

  - kind: training
    reason: it picks a detector's training targets from the ground truth
    legacy: [generate_mask_labels, generate_proposal_labels, mine_hard_examples,
      retinanet_target_assign, rpn_target_assign]

  - kind: training
    reason: it samples negative classes at random, for training
    both: [class_center_sample, nce, tdm_sampler]

  - kind: training
    reason: >-
      it normalizes by the statistics of the batch and updates the running ones, as only training
      does
    both: [fused_scale_bias_relu_conv_bn]
    pir: [fused_batch_norm_act, fused_batch_norm_act_, fused_bn_add_activation,
      fused_bn_add_activation_]

  - kind: training
    reason: it is a metric that accumulates from run to run, and a converted model keeps no state
    both: [auc]

  - kind: distributed
    reason: >-
      it exchanges tensors between processes, and a converted model runs in one; export the model
      from a single device
    both: [all_gather, all_reduce, all_to_all, broadcast, c_allreduce_sum, c_concat, c_scatter,
      global_gather, global_scatter, mp_allreduce_sum, partial_allgather, partial_recv,
      partial_send, recv_v2, reduce, reduce_scatter, send_v2]
    legacy: [alltoall, c_allgather, c_allreduce_max, c_allreduce_min, c_allreduce_prod, c_broadcast,
      c_reduce_max, c_reduce_min, c_reduce_prod, c_reduce_sum, c_reducescatter, dist_concat, p_recv,
      p_recv_array, p_send, p_send_array]

  - kind: distributed
    reason: >-
      it is one process's part of a layer that is split over several; export the model from a single
      device
    both: [c_embedding, c_identity, c_softmax_with_cross_entropy,
      c_softmax_with_multi_label_cross_entropy, c_split]

  - kind: distributed
    reason: it sets up or waits for communication between devices, and computes nothing
    both: [barrier, comm_init_all]
    pir: [sync_calc_stream, sync_comm_stream]
    legacy: [c_comm_init, c_comm_init_all, c_comm_init_multitrainer, c_gen_xccl_id,
      c_sync_calc_stream, c_sync_comm_stream, c_wait_comm, c_wait_compute]

  - kind: distributed
    reason: it belongs to a parameter server, which holds the weights outside the model
    legacy: [distributed_lookup_table, distributed_push_sparse, fake_init, fetch_barrier,
      heter_listen_and_serv, listen_and_serv, pull_box_extended_sparse, pull_box_sparse,
      pull_gpups_sparse, pull_sparse, pull_sparse_v2, push_dense, send, send_and_recv, send_barrier]

  - kind: sparse
    reason: it works on sparse tensors (COO or CSR), and OpenVINO has only dense ones
    pir: [abs_coo_sp, abs_csr_sp, acos_coo_sp, acos_csr_sp, acosh_coo_sp, acosh_csr_sp,
      add_coo_coo_sp, add_coo_dense_sp, add_csr_csr_sp, addmm_coo_coo_sp, addmm_coo_dense_sp,
      addmm_csr_csr_sp, addmm_csr_dense_sp, asin_coo_sp, asin_csr_sp, asinh_coo_sp, asinh_csr_sp,
      atan_coo_sp, atan_csr_sp, atanh_coo_sp, atanh_csr_sp, batch_norm_sp_, cast_coo_sp,
      cast_csr_sp, coalesce_sp, conv3d_implicit_gemm_sp, conv3d_sp, coo_to_csr_sp, coo_to_dense_sp,
      csr_to_coo_sp, csr_to_dense_sp, dense_to_coo_sp, dense_to_csr_sp, divide_coo_coo_sp,
      divide_csr_csr_sp, divide_scalar_coo_sp, divide_scalar_csr_sp, expm1_coo_sp, expm1_csr_sp,
      full_like_coo_sp, full_like_csr_sp, fused_attention_sp, indices_sp, isnan_coo_sp,
      isnan_csr_sp, leaky_relu_coo_sp, leaky_relu_csr_sp, log1p_coo_sp, log1p_csr_sp,
      mask_as_coo_sp, mask_as_csr_sp, masked_matmul_sp, matmul_coo_coo_sp, matmul_coo_dense_sp,
      matmul_csr_csr_sp, matmul_csr_dense_sp, maxpool_sp, multiply_coo_coo_sp, multiply_csr_csr_sp,
      mv_coo_sp, mv_csr_sp, pow_coo_sp, pow_csr_sp, relu6_coo_sp, relu6_csr_sp, relu_coo_sp,
      relu_csr_sp, reshape_coo_sp, reshape_csr_sp, scale_coo_sp, scale_csr_sp, sin_coo_sp,
      sin_csr_sp, sinh_coo_sp, sinh_csr_sp, slice_coo_sp, slice_csr_sp, softmax_coo_sp,
      softmax_csr_sp, sparse_coo_tensor_sp, sqrt_coo_sp, sqrt_csr_sp, square_coo_sp, square_csr_sp,
      subtract_coo_coo_sp, subtract_csr_csr_sp, sum_coo_sp, sum_csr_sp, sync_batch_norm_sp_,
      tan_coo_sp, tan_csr_sp, tanh_coo_sp, tanh_csr_sp, transpose_coo_sp, transpose_csr_sp,
      values_coo_sp, values_csr_sp]
    legacy: [sparse_abs, sparse_acos, sparse_acosh, sparse_add, sparse_addmm, sparse_asin,
      sparse_asinh, sparse_atan, sparse_atanh, sparse_batch_norm, sparse_cast, sparse_coalesce,
      sparse_conv3d, sparse_conv3d_implicit_gemm, sparse_divide, sparse_divide_scalar, sparse_expm1,
      sparse_full_like, sparse_fused_attention, sparse_indices, sparse_isnan, sparse_leaky_relu,
      sparse_log1p, sparse_mask_as, sparse_masked_matmul, sparse_matmul, sparse_maxpool,
      sparse_multiply, sparse_mv, sparse_pow, sparse_relu, sparse_relu6, sparse_reshape,
      sparse_scale, sparse_sin, sparse_sinh, sparse_slice, sparse_softmax, sparse_sparse_coo_tensor,
      sparse_sqrt, sparse_square, sparse_subtract, sparse_sum, sparse_sync_batch_norm, sparse_tan,
      sparse_tanh, sparse_to_dense, sparse_to_sparse_coo, sparse_to_sparse_csr, sparse_transpose,
      sparse_values]

  - kind: sparse
    reason: >-
      it works on selected rows, Paddle's sparse form of gradients and tables, which OpenVINO lacks
    both: [get_tensor_from_selected_rows, merge_selected_rows]
    pir: [clip_by_norm_sr, dgc_clip_by_norm_sr, ftrl_sr, isfinite_sr, isinf_sr, isnan_sr, lamb_sr_,
      lookup_table_sr, multiply_sr, scale_sr, shape64_sr, shape_sr, share_data_sr,
      sparse_weight_embedding, sqrt_sr, square_sr, uniform_random_batch_size_like_sr]

  - kind: fusion
    reason: >-
      it is what Paddle's optimizer makes of plain operators for Kunlun XPUs; convert the model as
      it was exported
    both: [add_act_xpu, add_layernorm_xpu, addcmul_xpu, bn_act_xpu, conv1d_xpu,
      conv2d_transpose_xpu, conv2d_xpu, cross_attention_xpu, dequantize_xpu,
      embedding_with_eltwise_add_xpu, fast_layernorm_xpu, fast_where_xpu, fc_xpu,
      fused_multi_transformer_int8_xpu, fused_multi_transformer_xpu, generate_sequence_xpu,
      group_norm_silu_xpu, layer_norm_act_xpu, layer_norm_relu_xpu, mask_adaptive_xpu,
      multi_encoder_xpu, pad2d_xpu, qkv_attention_xpu, quantize_xpu,
      roformer_relative_embedding_xpu, sequence_unpad_xpu, sine_pos_xpu,
      spatial_transformer_resblock_xpu, yolo_box_xpu]

  - kind: fusion
    reason: >-
      Paddle's optimizer adds it for oneDNN's int8 or bf16 kernels; convert the model as it was
      exported
    legacy: [dequantize, quantize, requantize]

  - kind: fusion
    reason: >-
      it is what Paddle's optimizer makes of several plain operators for an accelerator; convert the
      model as it was exported
    both: [add_group_norm_silu, fused_conv2d_add_act, fused_embedding_eltwise_layernorm,
      fused_fc_elementwise_layernorm, fused_scale_bias_add_relu, fused_token_prune, fusion_group,
      fusion_transpose_flatten_concat, gemm_epilogue, multihead_matmul, skip_layernorm,
      squeeze_excitation_block, yolo_box_head, yolo_box_post]

  - kind: fusion
    reason: >-
      it is a fused layer that Paddle's CPU builds cannot run, so there is nothing to test a spec
      against; build the model from the plain layers
    both: [fast_ln, fast_rms_norm, fused_bias_act, fused_bias_dropout_residual_layer_norm,
      fused_dropout_add, fused_partial_rope, fused_rms_norm_ext, resnet_basic_block, resnet_unit]
    pir: [fused_attention, fused_feedforward, fused_gate_attention, fused_gemm_epilogue]

  - kind: fusion
    reason: >-
      it is a form of attention that Paddle's CPU builds cannot run, so there is nothing to test a
      spec against; use scaled_dot_product_attention on padded batches
    both: [calc_reduced_attn_scores, flash_attn_qkvpacked, flash_attn_unpadded, flash_attn_v3,
      flash_attn_v3_varlen, flash_attn_varlen_qkvpacked, flashmask_attention,
      flashmask_attention_v2, fused_dot_product_attention, qkv_unpack_mha, sparse_attention,
      variable_length_memory_efficient_attention]

  - kind: fusion
    reason: >-
      it is part of Paddle's decoder for accelerators, which updates a cache of keys and values in
      place; export the model with plain attention
    both: [blha_get_max_len, block_multihead_attention_xpu]
    pir: [block_multihead_attention_, block_multihead_attention_xpu_, fused_multi_transformer_,
      fused_multi_transformer_int8, masked_multihead_attention_]
    legacy: [block_multihead_attention, fused_multi_transformer, masked_multihead_attention]

  - kind: fusion
    reason: >-
      it belongs to Paddle's GPU kernels for 8-bit floats, a dtype that does not convert; export the
      model in f32 or f16
    both: [fp8_fp8_half_gemm_fused, fp8_quant_blockwise, fused_act_dequant, fused_stack_quant,
      fused_stack_transpose_quant, fused_transpose_split_quant, fused_transpose_wlch_split_quant,
      fused_weighted_swiglu_act_quant, moe_gate_dispatch_and_quant]
    pir: [fp8_gemm_blockwise_]
    legacy: [fp8_gemm_blockwise]

  - kind: fusion
    reason: >-
      it belongs to Paddle's GPU kernels for quantized weights; export the model with float weights
    both: [apply_per_channel_scale, llm_int8_linear, weight_dequantize, weight_only_linear,
      weight_quantize]

  - kind: fusion
    reason: >-
      it belongs to Paddle's GPU kernels for a mixture of experts; write the routing with plain
      operators
    both: [assign_pos, batched_gemm, build_src_rank_and_local_expert_id, cal_aux_loss,
      expand_modality_expert_id, int_bincount, limit_by_capacity, moe_combine, moe_combine_auto,
      moe_combine_no_weight, moe_gate_dispatch, moe_gate_dispatch_auto,
      moe_gate_dispatch_partial_nosoftmaxtopk, moe_gate_dispatch_permute, moe_permute,
      moe_unpermute, number_count, prune_gate_by_capacity, random_routing]
    legacy: [moe]

  - kind: sequences
    reason: >-
      it works on LoD sequences, which OpenVINO cannot represent; export the model with padded
      tensors and their lengths
    both: [fused_seqpool_cvm, fusion_seqconv_eltadd_relu, fusion_seqpool_concat,
      fusion_seqpool_cvm_concat, im2sequence, match_matrix_tensor, pyramid_hash, sequence_conv,
      sequence_pool, sequence_softmax]
    legacy: [fused_embedding_seq_pool, fusion_seqexpand_concat_fc, sequence_concat,
      sequence_enumerate, sequence_erase, sequence_expand_as, sequence_pad, sequence_reshape,
      sequence_reverse, sequence_scatter, sequence_slice, sequence_unpad, var_conv_2d]

  - kind: sequences
    reason: >-
      it is a recurrent layer over LoD sequences, which OpenVINO cannot represent; use paddle.nn.GRU
      or paddle.nn.LSTM
    both: [attention_lstm, fused_embedding_fc_lstm, fusion_gru, fusion_lstm, gru, lstm]
    legacy: [multi_gru]

  - kind: sequences
    reason: >-
      it is part of Paddle 1's control flow over LoD sequences, which OpenVINO cannot represent
    legacy: [array_to_lod_tensor, lod_rank_table, lod_tensor_to_array, max_sequence_len,
      merge_lod_tensor, merge_lod_tensor_infer, reorder_lod_tensor_by_rank, shrink_rnn_memory,
      split_lod_tensor]

  - kind: sequences
    reason: >-
      it keeps its beams as LoD sequences, which OpenVINO cannot represent; use
      paddle.nn.BeamSearchDecoder
    both: [beam_search, beam_search_decode]

  - kind: inexpressible
    reason: it reads or writes files, which an OpenVINO model cannot; do that outside the model
    both: [load_combine, read_file, save_combine]
    legacy: [load, save]

  - kind: inexpressible
    reason: it decodes an image, which OpenVINO has no operation for; feed the model pixels
    both: [decode_jpeg]

  - kind: inexpressible
    reason: it takes strings and a vocabulary, which do not convert; feed the model token ids
    both: [faster_tokenizer]

  - kind: inexpressible
    reason: it calls Python code, which the file does not hold
    legacy: [py_func]

  - kind: inexpressible
    reason: it computes 64-bit hashes, and OpenVINO's CPU plugin computes integers in 32 bits
    both: [hash]

  - kind: internal
    reason: >-
      this file is the TensorRT cache that Paddle writes beside a model; convert the model itself
      instead
    both: [tensorrt_engine]

  - kind: internal
    reason: >-
      it stands for a part of the model that Paddle has handed to OpenVINO already; convert the
      model as it was exported
    legacy: [openvino_engine]

  - kind: internal
    reason: it is a view of strided memory, which Paddle offers only in eager mode
    both: [as_strided, index_elementwise_get, index_elementwise_put,
      index_elementwise_put_with_tensor, index_select_strided, set, view_dtype, view_shape,
      view_slice]
    legacy: [tensor_unfold]

  - kind: internal
    reason: exports never hold it, since Paddle writes full, full_like, empty or memcpy in its place
    pir: [copy_to, empty_like, ones, ones_like, zeros, zeros_like]

  - kind: internal
    reason: >-
      it is a primitive of Paddle 2's experimental differentiation, which Paddle itself must replace
      before a program runs
    legacy: [abs_p, add_p, bernoulli_p, broadcast_p, cast_p, concat_p, cos_p, div_p, eq_p, erf_p,
      exp_p, fill_constant_p, gather_p, ge_p, gt_p, log_p, matmul_p, max_p, mul_p, ne_p, pow_p,
      reduce_sum_p, reshape_p, rsqrt_p, scatter_add_p, select_p, sin_p, slice_assign_p,
      slice_select_p, split_p, sqrt_p, sub_p, tanh_p, transpose_p, uniform_random_p]

  - kind: internal
    reason: it belongs to Paddle's compiler, which adds it to a program after export
    both: [ap_facade, ap_trivial_fusion_begin, ap_trivial_fusion_end, ap_variadic]
    pir: [shape_broadcast]

  - kind: internal
    reason: >-
      it orders or moves data within Paddle's executor, which adds it to the program that it runs
    both: [depend, nop]
    pir: [memcpy_d2h_multi_io, onednn_to_paddle_layout, shadow_feed, shadow_feed_tensors, share_var]
    legacy: [copy_cross_scope, data, delete_var, fetch_v2, shadow_output, share_buffer,
      transfer_dtype, transfer_layout]

  - kind: internal
    reason: it marks a part of the program to replay on a GPU; export the model without CUDA graphs
    pir: [cuda_graph]

  - kind: internal
    reason: it is a legacy name, for which PIR exports hold array_length or array_write_
    pir: [lod_array_length, write_to_array]

  - kind: internal
    reason: it runs a static program from eager mode; export that program itself
    legacy: [run_program]

  - kind: internal
    reason: it is part of Paddle's own queues of input data; export the model with fed inputs
    legacy: [create_double_buffer_reader, create_py_reader, dequeue, enqueue, queue_generator, read]

  - kind: internal
    reason: it lists Paddle's devices, which are not tensors
    legacy: [get_places]

  - kind: internal
    reason: it only checks a condition and has no outputs, so conversion drops it
    both: [assert]

  - kind: internal
    reason: it is a debugging aid that checks values while Paddle runs; export the model without it
    both: [accuracy_check, check_numerics]
    pir: [disable_check_model_nan_inf, enable_check_model_nan_inf]

  - kind: unmapped
    reason: >-
      only Paddle 3 has it, and its spec covers only Paddle 3's own format; export the model as PIR
    legacy: [conv2d_transpose_bias,
      depthwise_conv2d_bias, depthwise_conv3d_bias, embedding_with_scaled_gradient,
      fractional_max_pool2d, fractional_max_pool3d, fused_rms_norm_quant, interp_antialias,
      linear_v2, lp_pool2d, lu_solve, matrix_rank_atol_rtol, max_with_index, median, min_with_index,
      random, range_v2, shape64, slogdet_v2, svdvals]

  - kind: unmapped
    reason: it could be expressed, but its spec covers only PIR's form of it
    legacy: [full_int_array, memory_efficient_attention]

  - kind: unmapped
    reason: >-
      it could be expressed, but only its legacy form is mapped, as Paddle 3's API does not write it
    pir: [lod_reset, lookup_table, sequence_expand, soft_relu]

  - kind: unmapped
    reason: it could be expressed, but has not been, as Paddle 3's API writes reshape in its place
    pir: [legacy_reshape]

  - kind: unmapped
    reason: >-
      the order of its results follows the course of LAPACK's iteration, which no spec reproduces
      yet; eigh converts, for symmetric matrices
    both: [eig, eigvals]

  - kind: unmapped
    reason: >-
      it samples a graph's neighbors at random, which could be expressed but has not been; sample
      outside the model
    both: [graph_khop_sampler, graph_sample_neighbors, weighted_sample_neighbors]

  - kind: unmapped
    reason: it could be expressed, but has no spec, as Paddle's CPU builds cannot run it to test one
    both: [batch_fc, correlation, cudnn_lstm, max_pool2d_v2, rank_attention, top_p_sampling]
    legacy: [bilateral_slice, quant_linear, unzip]

  - kind: unmapped
    reason: it holds a block of operators, which could be converted but is not read yet
    legacy: [recurrent]

  - kind: unmapped
    reason: only the form that does not work in place is mapped; use that one
    pir: [cross_entropy_with_softmax_, dropout_, lu_]

  - kind: unmapped
    reason: it is a loss, which could be expressed but has not been; export the predictions instead
    pir: [yolo_loss]
    legacy: [bpr_loss, linear_chain_crf, modified_huber_loss, teacher_student_sigmoid_loss,
      yolov3_loss]

  - kind: unmapped
    reason: it is a metric that has no spec yet; export the predictions instead
    both: [chunk_eval]
    legacy: [detection_map, positive_negative_pair, precision_recall]

  - kind: unmapped
    reason: it could be expressed, but has no spec yet
    both: [bipartite_match, dequantize_log, fused_elemwise_activation,
      fused_elemwise_add_activation, lookup_table_dequant, restrict_nonzero, seed, shuffle_batch,
      tdm_child]
    legacy: [deformable_psroi_pooling, dropout_nd, locality_aware_nms, similarity_focus, spp]
