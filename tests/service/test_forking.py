"""A forked process answers, rightly, and ends cleanly."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import pytest

from service import server
from service.forks import SECONDS
from service.layers import expected, image

TESTS = Path(__file__).parents[1]
PYTHON = [sys.executable, "-W", "ignore::DeprecationWarning", "-m"]  # of a fork beside threads


@pytest.mark.parametrize(
    "program",
    [
        "after_load_and_after_calls",
        "with_settings_of_its_own",
        "twice_over",
        "after_a_model_is_gone",
        "beside_models_that_the_program_holds",
        "while_threads_call",
        "with_as_many_threads_as_the_parent",
    ],
)
def test_a_child_answers(program):
    done = subprocess.run(
        [*PYTHON, "service.forks", program], cwd=TESTS, capture_output=True, timeout=2 * SECONDS
    )
    assert (done.returncode, done.stderr.decode()) == (0, "")


def request(number):
    """Every third is wrong, in turn in each way. A width of 7 fails inside the model."""
    x = image(number)
    wrong = [
        {"image": x, "width": [7]},
        {"image": x[:, :3], "width": [4]},
        {"image": x, "width": [2**40]},
        {"image": x.astype(str), "width": [4]},
        {"picture": x, "width": [4]},
    ]
    return {"image": x.astype(float), "width": [4]} if number % 3 else wrong[number // 3 % 5]


def test_forked_workers_give_no_wrong_answer_among_wrong_requests():
    def worker_that_answers(number):
        np.savez(body := io.BytesIO(), **request(number))
        connection = HTTPConnection("127.0.0.1", port, timeout=SECONDS)
        connection.request("POST", "/", body.getvalue())
        with connection.getresponse() as response:
            assert response.status == (200 if number % 3 else 400)
            assert response.status == 400 or response.read() == expected(number).tobytes()
            return response.headers["Worker"]

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*PYTHON, "service.server"], cwd=TESTS, **pipes) as process:
        port = int(process.stdout.readline())
        with ThreadPoolExecutor(6) as clients:
            workers = set(clients.map(worker_that_answers, range(150)))
    assert (len(workers), process.returncode) == (server.WORKERS, 0)
