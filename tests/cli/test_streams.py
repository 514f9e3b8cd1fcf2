"""A closed pipe, a full disk and a console that lacks a character."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from model_files import Pir


@pytest.fixture(autouse=True)
def model(write):
    model = Pir()
    model.outputs(y=model.op("relu", model.input("图像"))).save(Path("model"))


def command(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **variables):
    done = subprocess.run(
        [sys.executable, "-m", "paddle2ov", *line.split()],
        stdout=stdout,
        stderr=stderr,
        env=os.environ | {"PYTHONUNBUFFERED": ""} | variables,
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_the_command_quietly(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert command("inspect model", pipe, PYTHONUNBUFFERED=unbuffered) == (141, None, b"")


@pytest.mark.parametrize("line", ["inspect model --json", "--help"])
def test_a_full_disk_is_one_line(line):
    message = b"paddle2ov: cannot write the output: No space left on device\n"
    with Path("/dev/full").open("w") as full:
        assert command(line, full) == (2, None, message)


def test_an_error_that_cannot_be_told_keeps_its_status():
    with Path("/dev/full").open("w") as full:
        assert command("inspect absent", stderr=full) == (2, b"", None)


def test_a_character_that_the_console_lacks_is_escaped():
    status, printed, _ = command("convert model -o out.xml", PYTHONIOENCODING="cp1252")
    assert (status, printed.splitlines()[1]) == (0, rb"  input  \u56fe\u50cf: f32[?]")


def test_any_other_failure_of_the_system_names_its_file(cli):
    assert cli("convert", "model", "-o", "n" * 300, status=2).endswith("n: File name too long\n")
