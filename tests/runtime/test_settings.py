"""What `load` and the commands pass on to OpenVINO."""

import re

import numpy as np
import openvino as ov
import pytest

import paddle2ov
from model_files import biased
from paddle2ov.running import engine

X, Y = np.float32([[-2, 0, 1]]), [[0, 2, 4]]


@pytest.fixture
def path(tmp_path):
    return biased().save(tmp_path)


def test_a_converted_model_loads_and_takes_no_further_options(path):
    model = paddle2ov.convert(path)
    assert paddle2ov.load(model, threads=1)(X)[0].tolist() == Y
    with pytest.raises(paddle2ov.OptionError, match="converted already, so it takes no fp16"):
        paddle2ov.load(model, fp16=True)


def test_a_share_of_the_threads_is_not_pinned_to_the_first_cores(path):
    compiled = paddle2ov.load(path, threads=np.int64(1)).compiled_model
    assert compiled.get_property("INFERENCE_NUM_THREADS") == 1
    assert not compiled.get_property("ENABLE_CPU_PINNING")


@pytest.mark.parametrize("threads", [0, -1, 1.0, True, "2"])
def test_threads_are_counted_from_one(path, threads):
    with pytest.raises(paddle2ov.OptionError, match="threads takes a whole number from 1 up"):
        paddle2ov.load(path, threads=threads)


@pytest.mark.parametrize("device", ["AUTO:CPU", "auto", "HETERO:CPU"])
def test_a_device_that_hands_on_to_the_cpu_keeps_the_settings(path, device):
    runner = paddle2ov.load(path, device=device, threads=1)
    cpu = runner.compiled_model.get_property("DEVICE_PROPERTIES")["CPU"]
    assert (cpu["INFERENCE_NUM_THREADS"], cpu["INFERENCE_PRECISION_HINT"]) == (1, ov.Type.f32)
    assert runner(X)[0].tolist() == Y


def test_properties_go_by_name_or_as_openvinos_objects_and_win(path):
    hint = ov.properties.hint
    config = {
        hint.performance_mode: hint.PerformanceMode.THROUGHPUT,
        hint.inference_precision(): ov.Type.f32,
        ov.properties.streams.num: ov.properties.streams.Num(1),
        "PERF_COUNT": "YES",
    }
    read = paddle2ov.load(path, precision="bf16", config=config).compiled_model.get_property
    assert str(read("PERFORMANCE_HINT")).endswith("THROUGHPUT")
    assert (read("INFERENCE_PRECISION_HINT"), read("NUM_STREAMS")) == (ov.Type.f32, 1)
    assert read("PERF_COUNT") in (True, "YES")


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"device": "TPU"}, 'for TPU: Device with "TPU" name is not registered'),
        ({"config": {"SPEED": "FAST"}}, "Unsupported property SPEED"),
        ({"config": {"NUM_STREAMS": "many"}}, "number of streams"),
    ],
)
def test_what_openvino_refuses_is_named(path, keywords, cause):
    with pytest.raises(paddle2ov.Error, match=cause):
        paddle2ov.load(path, **keywords)


@pytest.mark.parametrize("command", ["run", "profile", "verify"])
def test_the_commands_take_the_settings(cli, path, monkeypatch, command):
    seen, original = [], engine.Compiled.__init__

    def noting(self, model, device, properties):
        seen.append((device, properties["INFERENCE_NUM_THREADS"], properties["NUM_STREAMS"]))
        original(self, model, device, properties)

    monkeypatch.setattr(engine.Compiled, "__init__", noting)
    model = "examples/shapes" if command == "verify" else path
    cli(command, model, "--threads=1", "--device=AUTO:CPU", "--config", "NUM_STREAMS=1")
    assert set(seen) == {("AUTO:CPU", 1, "1")}


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--config=X"], "takes KEY=VALUE"), (["--config=X=1", "--config=X=2"], "X two values")],
)
def test_a_property_has_one_value(cli, path, flags, message):
    assert message in cli("run", path, *flags, status=2)


def test_the_package_has_a_version():
    assert re.fullmatch(r"\d+\.\d+\.\d+", paddle2ov.__version__)
