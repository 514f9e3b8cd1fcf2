"""A Runner travels whole."""

import copy
import multiprocessing
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import openvino as ov
import pytest

import paddle2ov
from model_files import Pir, biased
from sample_specs import with_rule
from service.layers import compiled_id, is_right, model

X, Y = np.float32([[-2, 0, 1]]), [[0, 2, 4]]


def saved_ir(folder):
    paddle2ov.save(paddle2ov.convert(biased().save(folder)), folder / "model.xml")
    return folder / "model.xml"


@pytest.mark.parametrize(
    "source",
    [lambda folder: biased().save(folder), saved_ir, lambda f: paddle2ov.convert(biased().save(f))],
    ids=["paddle", "ir", "model"],
)
def test_it_needs_none_of_the_files(tmp_path, source):
    runner = paddle2ov.load(source(tmp_path / "home"), cache_dir=tmp_path / "home/cache")
    sent = pickle.dumps(runner)
    shutil.rmtree(tmp_path / "home")
    received = pickle.loads(sent)
    assert received(x=X)[0].tolist() == Y
    assert (received.inputs, received.outputs) == (runner.inputs, runner.outputs)
    assert str(tmp_path).encode() not in sent


def test_it_keeps_its_settings_and_its_bounds(tmp_path):
    config = {ov.properties.streams.num: ov.properties.streams.Num(1)}
    keywords = {"threads": 1, "hint": "throughput", "config": config, "input": "x[1..2,3]"}
    runner = paddle2ov.load(biased().save(tmp_path), **keywords)
    received = copy.deepcopy(runner)
    assert received.settings == runner.settings
    assert received.compiled_model.get_property("INFERENCE_NUM_THREADS") == 1
    with pytest.raises(paddle2ov.DataError, match=r"f32\[1\.\.2,3\] cannot take"):
        received(np.ones((3, 3)))


def test_a_model_without_weights_keeps_its_guards(tmp_path):
    graph = Pir()
    ids = graph.input("ids", dtype="i64")
    runner = paddle2ov.load(graph.outputs(y=graph.op("add", ids, ids)).save(tmp_path))
    received = pickle.loads(pickle.dumps(runner))
    assert received([3])[0].tolist() == [6]
    with pytest.raises(paddle2ov.DataError, match="32"):
        received([2**31 - 1])


@pytest.mark.parametrize("method", ["spawn", "fork"])
def test_a_pool_calls_it_and_returns_its_errors(method):
    runner = paddle2ov.load(model(), threads=1)
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert all(pool.map(is_right, [runner] * 3, range(3)))
        with pytest.raises(paddle2ov.DataError, match="was given nothing"):
            pool.submit(runner).result()
        assert len({pool.submit(compiled_id, runner).result() for _ in range(3)}) == 1


def test_it_needs_none_of_the_specs(write, tmp_path):
    graph, spec = Pir(), write("double.yaml", with_rule("x * 2"))
    path = graph.outputs(y=graph.op("double", graph.input("x"))).save(tmp_path)
    sent = pickle.dumps(paddle2ov.load(path, specs=spec))
    spec.unlink()
    assert pickle.loads(sent)([1, 2])[0].tolist() == [2, 4]
