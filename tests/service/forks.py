"""Programs that fork, each run in a process of its own by test_forking.py."""

import os
import signal
import sys
import threading
from pathlib import Path

import paddle2ov

# isort: split
import numpy as np
import openvino as ov

from service.layers import image, is_right, model

SECONDS = 60


def in_child(check):
    """The child ends as gunicorn's workers do, with all of Python's and OpenVINO's cleanup."""
    if not (child := os.fork()):
        signal.alarm(SECONDS)
        sys.exit(0 if check() else 1)
    assert os.waitpid(child, 0)[1] == 0


def threads():
    return set(Path("/proc/self/task").iterdir())


def both_kinds_answer(runner):
    return is_right(runner, 1) and is_right(paddle2ov.load(model()), 2)


def after_load_and_after_calls():
    runner = paddle2ov.load(model())
    in_child(lambda: both_kinds_answer(runner))
    assert is_right(runner, 0)
    in_child(lambda: both_kinds_answer(runner))
    in_child(lambda: True)
    assert is_right(runner, 3)


def with_settings_of_its_own():
    def is_limited():
        os.environ.update(OV_CPU_MAX_ISA="AVX2", ONEDNN_MAX_CPU_ISA="AVX2")
        runner = paddle2ov.load(model())
        return is_right(runner, 0) and "avx512" not in str(
            [node.rt_info["primitiveType"].astype(str) for node in nodes_of(runner)]
        )

    def nodes_of(runner):
        return runner.compiled_model.get_runtime_model().get_ops()

    in_child(is_limited)


def twice_over():
    runner = paddle2ov.load(model(), hint="throughput")
    in_child(lambda: is_right(runner, 0) and not in_child(lambda: is_right(runner, 1)))


def after_a_model_is_gone():
    assert is_right(paddle2ov.load(model()), 0)
    in_child(lambda: is_right(paddle2ov.load(model()), 1))


def beside_models_that_the_program_holds():
    runner, core = paddle2ov.load(model()), ov.Core()
    held = [runner.compiled_model, core.compile_model(model(), "CPU").create_infer_request()]
    held[1].infer([image(0), [4]])
    core.compile_model(model(), "CPU")  # whose threads are now idle
    in_child(lambda: both_kinds_answer(runner) and not in_child(lambda: is_right(runner, 1)))
    assert held[0]([image(0), [4]])[0].any()


def while_threads_call():
    runner, done = paddle2ov.load(model()), threading.Event()

    def call(number):
        while not done.is_set():
            assert is_right(runner, number)

    calls = [threading.Thread(target=call, args=[number]) for number in range(3)]
    threading.excepthook = lambda _: os._exit(1)
    for thread in calls:
        thread.start()
    try:
        for _ in range(5):
            in_child(lambda: is_right(runner, 4))
            assert is_right(runner, 5)
    finally:
        done.set()


def with_as_many_threads_as_the_parent():
    def threads_in_use():
        before = threads()
        runner = paddle2ov.load(model())
        for _ in range(5):
            runner(np.ones((1, 16, 256, 256)), [4])
        return len(threads() - before)

    ov.Core().compile_model(model(), "CPU")([image(0), [4]])  # TBB now serves this thread too
    in_child(lambda: threads_in_use() > 2 or len(os.sched_getaffinity(0)) == 1)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
