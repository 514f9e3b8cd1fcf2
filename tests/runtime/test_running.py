import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import paddle2ov
from model_files import Pir, biased

X = np.float32([[-2, 0, 1]])


@pytest.fixture
def runner(tmp_path):
    return paddle2ov.load(biased().save(tmp_path))


def test_inputs_go_by_position_name_or_mapping(runner):
    for [y] in (runner(X), runner(x=X), runner({"x": X}), runner([[-2, 0, 1]])):
        np.testing.assert_array_equal(y, np.float32([[0, 2, 4]]), strict=True)


def test_it_computes_in_f32(runner):
    assert runner.compiled_model.get_property("INFERENCE_PRECISION_HINT").get_type_name() == "f32"


def test_results_outlive_later_calls_from_any_thread(runner):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: runner(np.full((1, 3), n, np.float32))[0], range(64)))
    assert [y[0, 0] for y in results] == list(range(1, 65))


def test_results_are_right_from_any_thread_under_the_throughput_hint(tmp_path):
    runner = paddle2ov.load(biased().save(tmp_path), hint="throughput")
    assert str(runner.compiled_model.get_property("PERFORMANCE_HINT")).endswith("THROUGHPUT")
    test_results_outlive_later_calls_from_any_thread(runner)


def test_an_unknown_hint_is_refused(tmp_path):
    with pytest.raises(paddle2ov.OptionError, match="hint is one of latency, throughput, not 'x'"):
        paddle2ov.load(biased().save(tmp_path), hint="x")


def test_inputs_of_any_layout_are_read_and_left_alone(runner):
    first, frozen = X.copy(), X * 2
    frozen.flags.writeable = False
    for given in (first, frozen, np.asfortranarray([X[0], -X[0]]), X[:, ::-1], X[:0], first):
        np.testing.assert_array_equal(runner(given)[0], np.maximum(given + np.arange(1, 4), 0))
    np.testing.assert_array_equal(first, X)


def test_the_cache_serves_a_model_again_and_no_other(tmp_path):
    def load(name, bias):
        runner = paddle2ov.load(biased(bias).save(tmp_path / name), cache_dir=tmp_path / "cache")
        return runner.compiled_model.get_property("LOADED_FROM_CACHE"), runner(X)[0].tolist()

    assert load("first", (1, 2, 3)) == (False, [[0, 2, 4]])
    assert load("again", (1, 2, 3)) == (True, [[0, 2, 4]])
    assert load("retrained", (1, 2, 4)) == (False, [[0, 2, 5]])


@pytest.mark.parametrize(
    ("arrays", "named", "message"),
    [
        ((), {}, "the model takes x: f32[?,3], and was given nothing"),
        ((), {"image": X}, "the model takes x: f32[?,3], and was given image"),
        ((X, X), {}, "the model takes x: f32[?,3], and was given x, an array too many"),
        ((X[0],), {}, "the input x: f32[?,3] cannot take this f32[3] array exactly"),
        ((X[:, :2],), {}, "the input x: f32[?,3] cannot take this f32[1,2] array exactly"),
        (
            (np.int64([[0, 1, 2**24 + 1]]),),
            {},
            "the input x: f32[?,3] cannot take this i64[1,3] array exactly",
        ),
        (
            ([[np.inf, 1, -1e39]],),
            {},
            "the input x holds -1e+39, which is beyond the range of its type, f32",
        ),
    ],
)
def test_data_that_does_not_fit_is_named(runner, arrays, named, message):
    with pytest.raises(paddle2ov.DataError) as raised:
        runner(*arrays, **named)
    assert str(raised.value) == message


@pytest.mark.parametrize("dtype", ["f8", ">f8", ">f4", "f2", "longdouble"])
def test_reals_of_any_width_are_rounded_for_a_real_input(runner, dtype):
    given = (np.uint8([[7, 200, 0]]) / 255.0 + [0, 0, 1e-300]).astype(dtype)
    [y] = runner(given)
    np.testing.assert_array_equal(y, given.astype("f4") + np.float32([1, 2, 3]), strict=True)


def test_lists_are_taken_unless_they_are_ragged(runner):
    assert runner([[0.1, np.inf, 0]])[0].tolist() == [[np.float32(1.1), np.inf, 3]]
    with pytest.raises(paddle2ov.DataError, match=r"the input x: f32\[\?,3\] was given no array"):
        runner([[1, 2, 3], [4]])


def test_an_integer_input_takes_no_fraction(tmp_path):
    model = Pir()
    ids = model.input("ids", dtype="i64")
    runner = paddle2ov.load(model.outputs(y=model.op("add", ids, ids)).save(tmp_path))
    assert runner([1.0, 2.0])[0].tolist() == [2, 4]
    with pytest.raises(paddle2ov.DataError, match="cannot take this f64"):
        runner([1.0, 2.5])


def test_integers_that_the_plugin_would_wrap_are_refused(tmp_path):
    model = Pir()
    ids = model.input("ids", dtype="i64")
    runner = paddle2ov.load(model.outputs(y=model.op("add", ids, ids)).save(tmp_path))
    with pytest.raises(paddle2ov.DataError, match="the input ids holds 1099511627776"):
        runner(np.int64([1, 2**40]))


FAIL_AND_GO_ON = """
import sys, numpy as np, paddle2ov
runner = paddle2ov.load(sys.argv[1])
for size in (2, 3, 2):
    try:
        print(runner(np.ones(size, "f4"), np.ones(2, "f4"))[0])
    except paddle2ov.DataError as error:
        print(str(error).split(":")[0])
"""


@pytest.mark.parametrize("cores", [1, None], ids=["one-core", "all-cores"])
def test_a_failure_inside_the_model_is_raised_and_the_next_call_works(tmp_path, cores):
    model = Pir()
    path = model.outputs(y=model.op("add", model.input("a"), model.input("b"))).save(tmp_path)
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    script = f"import os; os.sched_setaffinity(0, {allowed}){FAIL_AND_GO_ON}"
    printed = subprocess.check_output([sys.executable, "-c", script, path], text=True)
    assert printed.splitlines() == ["[2. 2.]", "the model failed on these inputs", "[2. 2.]"]
