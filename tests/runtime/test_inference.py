"""What `paddle2ov.inference` does beyond Paddle, or instead. tests/models compares the two."""

import numpy as np
import pytest

import paddle2ov
from model_files import Pir, biased
from paddle2ov import inference

X = np.float32([[1, 1, 1]])


@pytest.fixture
def config(tmp_path):
    return inference.Config(biased().save(tmp_path), tmp_path / "model.pdiparams")


def test_threads_and_bf16_take_effect_and_pass_to_clones(config):
    def settings(predictor):
        runner = predictor.runner
        return runner.compiled_model.get_property(
            "INFERENCE_NUM_THREADS"
        ), runner.settings.precision

    first = inference.create_predictor(config)
    config.enable_mkldnn_bfloat16()
    assert settings(inference.create_predictor(config).clone()) == (1, "bf16")
    assert settings(first.clone()) == (1, "f32")
    config.disable_mkldnn()
    config.set_cpu_math_library_num_threads(2)
    last = inference.create_predictor(config).runner.settings
    assert (last.threads, last.precision) == (2, "f32")


def test_int8_is_accepted_for_a_model_that_has_none(config):
    config.enable_mkldnn_int8({"conv2d"})
    assert inference.create_predictor(config).run([X])[0].numpy().tolist() == [[2, 3, 4]]


def test_the_optimizers_cache_folder_keeps_the_compiled_model(config, tmp_path):
    config.set_optim_cache_dir(tmp_path / "cache")
    runners = [inference.create_predictor(config).runner for _ in range(2)]
    hits = [runner.compiled_model.get_property("LOADED_FROM_CACHE") for runner in runners]
    assert hits == [False, True]


@pytest.mark.parametrize(
    ("method", "what"),
    [
        ("enable_use_gpu", "CUDA"),
        ("enable_tensorrt_engine", "TensorRT"),
        ("enable_xpu", "XPU"),
        ("enable_custom_device", "custom device"),
    ],
)
def test_other_devices_are_refused(config, method, what):
    with pytest.raises(paddle2ov.OptionError, match=f"has no {what}"):
        getattr(config, method)(100, 0)


def test_a_folder_and_pir_in_memory_are_models_too(config, tmp_path):
    graph, weights = ((tmp_path / f"model.{end}").read_bytes() for end in ("json", "pdiparams"))
    config.set_model_buffer(graph + b"spare", len(graph), weights + b"spare", len(weights))
    for each in (config, inference.Config(tmp_path)):
        assert inference.create_predictor(each).run([X])[0].tolist() == [[2, 3, 4]]
    with pytest.raises(paddle2ov.ModelFileError, match="names no model"):
        inference.create_predictor(inference.Config())


def test_the_files_may_be_overwritten_once_the_predictor_is_made(config, tmp_path):
    predictor = inference.create_predictor(config)
    biased((7, 8, 9)).save(tmp_path)
    assert [one.run([X])[0].tolist() for one in (predictor, predictor.clone())] == [[[2, 3, 4]]] * 2


def test_an_input_that_nothing_reads_need_not_be_fed(tmp_path):
    model = Pir()
    model.input("spare", (-1, 2))
    model.outputs(y=model.op("relu", model.input("x"))).save(tmp_path)
    predictor = inference.create_predictor(inference.Config(tmp_path))
    predictor.get_input_handle("x").copy_from_cpu(np.float32([-1, 1]))
    predictor.run()
    assert predictor.get_output_handle("y").copy_to_cpu().tolist() == [0, 1]


def reshaped_beyond_its_data(predictor):
    predictor.get_input_handle("x").reshape([2, 3])
    predictor.run()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda predictor: predictor.get_input_handle("image"), "no input 'image'; it has x"),
        (lambda predictor: predictor.get_output_handle("y").reshape([1]), "can only be read"),
        (lambda predictor: predictor.get_input_handle("x").set_lod([[0, 1]]), "takes no LoD"),
        (lambda predictor: predictor.clone().run(), "x holds no data; call copy_from_cpu"),
        (lambda predictor: predictor.run([X, X]), "one tensor for each of x"),
        (lambda predictor: predictor.run(X), "takes a list"),
        (lambda predictor: predictor.run([X[0]]), "cannot take"),
        (lambda predictor: predictor.run([X[:, :2]]), "the model failed on these inputs"),
        (reshaped_beyond_its_data, "holds 3 values; call copy_from_cpu after reshape"),
    ],
)
def test_a_mistake_is_named_and_spoils_nothing(config, mistake, message):
    predictor = inference.create_predictor(config)
    predictor.run([X])
    with pytest.raises(paddle2ov.DataError, match=message):
        mistake(predictor)
    assert predictor.run([X * 2])[0].tolist() == [[3, 4, 5]]


def test_a_failed_run_leaves_no_earlier_answer(config):
    predictor = inference.create_predictor(config)
    predictor.run([X])
    with pytest.raises(paddle2ov.DataError):
        predictor.run([X[0]])
    with pytest.raises(paddle2ov.DataError, match="y holds no data"):
        predictor.get_output_handle("y").copy_to_cpu()


def test_the_engine_says_what_to_install(cli):
    advice = r'paddlex is not installed; run `pip install "paddleocr==3\.8\.\*"`'
    with pytest.raises(paddle2ov.Error, match=advice):
        paddle2ov.register_engine()
    assert "paddleocr is not installed" in cli("paddleocr", "ocr", "-i", "page.png", status=2)
