"""The same programs, on `paddle.inference` and on `paddle2ov.inference`."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import paddle2ov.inference
from paddle2ov.core.program import Format
from paddle2ov.readers.locate import locate
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.oracle import paddle

IS_PIR = paddle_format() == Format.pir
Z, A, K = np.float32([[1, 2, 3], [4, 5, 6]]), np.float32([[10, 20]]), np.int64([1, 2, 3])


class Network(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        whole = paddle.nn.initializer.Assign(np.float32([[1, 2], [3, 4], [5, 6]]))
        self.dense = paddle.nn.Linear(3, 2, paddle.ParamAttr(initializer=whole))

    def forward(self, z, a, k):
        return self.dense(z) + a, k * 2


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    prefix, spec = tmp_path_factory.mktemp("inference") / "model", paddle.static.InputSpec
    inputs = [spec([None, 3], name="z"), spec([1, 2], name="a"), spec([None], "int64", "k")]
    paddle.jit.save(paddle.jit.to_static(Network(), inputs, full_graph=True), str(prefix))
    return str(locate(prefix).graph), f"{prefix}.pdiparams"


def configured(config):
    config.disable_gpu()
    config.disable_mkldnn()
    config.disable_glog_info()
    config.switch_use_feed_fetch_ops(False)
    return config


def predictor_of(inference, files):
    return inference.create_predictor(configured(inference.Config(*files)))


def handles(predictor):
    return (
        [predictor.get_input_handle(name) for name in predictor.get_input_names()],
        [predictor.get_output_handle(name) for name in predictor.get_output_names()],
    )


def answers(predictor, *arrays):
    inputs, outputs = handles(predictor)
    for handle, array in zip(inputs, arrays, strict=True):
        handle.reshape(array.shape)
        handle.copy_from_cpu(array)
    predictor.run()
    return [handle.copy_to_cpu() for handle in outputs]


def names_shapes_and_types(inference, files):
    predictor = predictor_of(inference, files)
    every = [handle for group in handles(predictor) for handle in group]
    yield predictor.get_input_names(), predictor.get_output_names()
    # Only Paddle 3 tells a fixed shape, such as the second, before it is fed.
    yield [handle.shape() for handle in every if IS_PIR or handle is not every[1]]
    yield answers(predictor, Z, A, K)
    yield [(handle.shape(), handle.type().name, handle.lod()) for handle in every]
    yield predictor.run(), predictor.clear_intermediate_tensor()


def copies(inference, files):
    predictor, given = predictor_of(inference, files), Z.copy()
    (z, _, _), (y, _) = handles(predictor)
    first = answers(predictor, given, A, K)
    given[:] = 0
    y.copy_to_cpu()[:] = 0
    z.copy_to_cpu()[:] = 0
    yield y.copy_to_cpu()
    predictor.run()
    yield y.copy_to_cpu()
    z.copy_from_cpu(np.asfortranarray(Z * 2)[::-1])  # the other inputs stay
    predictor.run()
    yield y.copy_to_cpu(), first


def reshaping(inference, files):
    predictor = predictor_of(inference, files)
    (z, _, _), (y, _) = handles(predictor)
    answers(predictor, Z, A, K)
    z.reshape([5, 3])
    yield z.shape()
    z.copy_from_cpu(Z.ravel())
    for shape in (None, [2, 3], [1, 3]):
        if shape:
            z.reshape(shape)
            predictor.run()
        yield z.shape(), y.copy_to_cpu()


def sizes_that_were_not_declared(inference, files):
    predictor = predictor_of(inference, files)
    for a in (A, np.float32([[1, 2], [3, 4]]), A):
        yield answers(predictor, Z, a, K)


def shared_data(inference, files):
    predictor, shared = predictor_of(inference, files), paddle.to_tensor(Z)
    (z, _, _), (y, _) = handles(predictor)
    answers(predictor, Z * 0, A, K)
    z.share_external_data(shared)
    for _ in range(2):
        predictor.run()
        yield y.copy_to_cpu()
        shared.scale_(2.0)


def lists(inference, files):
    predictor, tensors = predictor_of(inference, files), list(map(paddle.to_tensor, (Z, A, K)))
    yield [tensor.numpy() for tensor in predictor.run(tensors)]
    for tensor, name in zip(tensors, "zak", strict=True):
        tensor.name = name
    yield [np.array(tensor) for tensor in predictor.run(tensors[::-1])]


def clones_and_pools(inference, files):
    pool = inference.PredictorPool(configured(inference.Config(*files)), 2)
    predictors = [(pool.retrieve if IS_PIR else pool.retrive)(index) for index in range(2)]
    with ThreadPoolExecutor() as threads:
        yield list(threads.map(lambda one, n: answers(one, Z * n, A, K * n), predictors, (1, 2)))
    yield [handles(predictor)[1][0].copy_to_cpu() for predictor in predictors]


def other_ways_to_name_the_model(inference, files):
    configs = [inference.Config() for _ in range(3)]
    configs[0].set_model(*files)
    configs[1].set_prog_file(files[0])
    configs[1].set_params_file(files[1])
    if IS_PIR:  # each Paddle has a way that fails in the other
        configs[2].set_model(files[0].removesuffix("/model.json"), "model")
    else:
        graph, weights = (np.fromfile(file, np.uint8).tobytes() for file in files)
        configs[2].set_model_buffer(graph, len(graph), weights, len(weights))
    for config in [inference.Config(configs[0]), *configs]:
        yield config.model_from_memory() or (config.prog_file(), config.params_file())
        yield answers(inference.create_predictor(configured(config)), Z, A, K)


def settings_read_back(inference, files):
    config = inference.Config(*files)
    getters = ["cpu_math_library_num_threads", "mkldnn_enabled", "ir_optim", "use_gpu", "model_dir"]
    getters += ["glog_info_disabled", "tensorrt_engine_enabled", "use_feed_fetch_ops_enabled"]
    yield [getattr(config, name)() for name in getters]
    configured(config).set_cpu_math_library_num_threads(3)
    config.switch_ir_optim(False)
    config.pass_builder().delete_pass("fc_fuse_pass")
    yield [getattr(config, name)() for name in getters]
    yield int(config.Precision.Half), int(config.Bfloat16), int(inference.PlaceType.CPU)
    for name in ("FLOAT32", "INT64", "INT32", "UINT8"):
        dtype = getattr(inference.DataType, name)
        yield int(dtype), inference.get_num_bytes_of_data_type(dtype)


@pytest.mark.parametrize(
    "program",
    [
        names_shapes_and_types,
        copies,
        reshaping,
        sizes_that_were_not_declared,
        shared_data,
        *[lists] * IS_PIR,  # Paddle 2.6 crashes on any list
        clones_and_pools,
        other_ways_to_name_the_model,
        settings_read_back,
    ],
)
def test_a_program_sees_no_difference(program, files):
    ours, paddles = (list(program(api, files)) for api in (paddle2ov.inference, paddle.inference))
    assert repr(ours) == repr(paddles)  # which shows dtypes too. All values are small and whole


@pytest.mark.parametrize("kind", ["Config", "Predictor", "Tensor", "PredictorPool"])
def test_only_paddles_internals_are_missing(kind):
    names = {name for name in dir(getattr(paddle.inference, kind)) if not name.startswith("_")}
    missing = names - set(dir(getattr(paddle2ov.inference, kind)))
    assert missing <= {
        *("exp_sparse_conv_using_buffer", "fraction_of_gpu_memory_for_pool"),
        *("memory_pool_init_size_mb", "shape_range_info_path", "share_external_data_by_ptr_name"),
        *("to_native_config", "trt_allow_build_at_runtime", "xpu_config"),
        *(name for name in names if name.startswith("tensorrt_")),
    }
