"""The cache of compiled models."""

import os
import subprocess
import sys

import numpy as np
import pytest

import paddle2ov
from model_files import Pir, biased

X = np.float32([[1, 1, 1]])


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def is_cached(runner):
    return runner.compiled_model.get_property("LOADED_FROM_CACHE")


def test_one_changed_weight_of_many_is_seen(tmp_path, cache):
    bias, hits = np.zeros(300_000, np.float32), []
    for value in (1, 2, 1):
        bias[123_457] = value
        model = Pir()
        total = model.op("add", model.input("x"), model.weight("bias", bias))
        runner = paddle2ov.load(model.outputs(y=total).save(tmp_path / "model"), cache_dir=cache)
        np.testing.assert_array_equal(runner(np.zeros_like(bias))[0], bias)
        hits.append(is_cached(runner))
    assert hits == [False, False, True]


def test_other_properties_get_another_blob(tmp_path, cache):
    graph = biased().save(tmp_path)
    configs = [{}, {"EXECUTION_MODE_HINT": "ACCURACY"}] * 2
    hits = [is_cached(paddle2ov.load(graph, cache_dir=cache, config=item)) for item in configs]
    assert hits == [False, False, True, True]


def test_a_blob_that_was_cut_short_is_replaced(tmp_path, cache):
    graph = biased().save(tmp_path)
    paddle2ov.load(graph, cache_dir=cache)
    [blob] = cache.glob("compiled-*/*")
    os.truncate(blob, blob.stat().st_size // 2)
    runners = [paddle2ov.load(graph, cache_dir=cache) for _ in range(2)]
    assert list(map(is_cached, runners)) == [False, True]
    assert [runner(X)[0].tolist() for runner in runners] == [[[2, 3, 4]]] * 2


def test_a_folder_that_cannot_be_made_costs_only_time(tmp_path):
    graph = biased().save(tmp_path)
    assert paddle2ov.load(graph, cache_dir=graph / "cache")(X)[0].tolist() == [[2, 3, 4]]


def test_processes_that_start_together_leave_one_whole_blob(tmp_path, cache):
    graph = biased().save(tmp_path)
    program = """import sys, paddle2ov
print(flush=True), input()
print(paddle2ov.load(sys.argv[1], cache_dir=sys.argv[2])([[1, 1, 1]])[0].tolist())"""
    command, pipe = [sys.executable, "-c", program, graph, cache], subprocess.PIPE
    workers = [subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) for _ in range(3)]
    for worker in workers:
        worker.stdout.readline()
    for worker in workers:
        print(file=worker.stdin, flush=True)
    assert [worker.communicate()[0] for worker in workers] == ["[[2.0, 3.0, 4.0]]\n"] * 3
    assert len(list(cache.glob("compiled-*/*"))) == 1
    assert is_cached(paddle2ov.load(graph, cache_dir=cache))
