import os
import time

import pytest

from scripts.graphs.workers import Died, Raised, Worker


@pytest.fixture
def worker():
    worker = Worker({"GRAPH_TEST": "set"})
    yield worker
    worker.stop()


def test_a_worker_has_its_environment_again_after_a_crash(worker):
    with pytest.raises(Died, match="crashes"):
        worker(os.abort)
    assert worker(os.getenv, "GRAPH_TEST") == "set"


def test_an_error_costs_no_worker(worker):
    before = worker(os.getpid)
    with pytest.raises(Raised, match="ValueError"):
        worker(int, "four")
    assert worker(os.getpid) == before


def test_a_silent_worker_hangs():
    with pytest.raises(Died, match="hangs"):
        Worker({}, patience=0.1)(time.sleep, 600)
