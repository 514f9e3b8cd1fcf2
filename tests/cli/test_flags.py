"""A flag does what was meant or is refused; none is dropped."""

import shlex
import zipfile
from pathlib import Path

import numpy as np
import pytest

from model_files import Pir, biased


@pytest.fixture(autouse=True)
def models(write):
    biased().save(Path("model"))
    model = Pir()
    model.outputs(y=model.op("add", model.input("a"), model.input("b"))).save(Path("sum"))
    np.savez("ones.npz", x=np.ones((1, 3), np.float32))
    np.savez("zeros.npz", x=np.zeros((1, 3), np.float32))
    np.savez("both.npz", a=np.float32([1]), b=np.float32([2]))
    np.save("five.npy", np.float32([5]))


def test_data_files_with_the_same_names_are_a_run_each(cli):
    assert cli("run", "model", "--data", "ones.npz", "--data", "zeros.npz").splitlines() == [
        "ones.npz:",
        "  y: f32[1,3] 2 3 4",
        "zeros.npz:",
        "  y: f32[1,3] 1 2 3",
    ]


def test_data_files_with_other_names_add_up(cli):
    assert cli("run", "sum", "--data", "a=five.npy", "--data", "b=five.npy") == "y: f32[1] 10\n"


def test_no_array_in_a_file_is_dropped(cli):
    with zipfile.ZipFile("both.npz", "a") as archive, pytest.warns(match="Duplicate name"):
        archive.write("five.npy", "a.npy")
    assert "it holds a twice" in cli("run", "sum", "--data", "both.npz", status=2)
    Path("two.npy").write_bytes(Path("five.npy").read_bytes() * 2)
    assert "more follows its first array" in cli("run", "sum", "--data", "a=two.npy", status=2)


def test_rename_takes_a_list(cli):
    printed = cli("convert", "sum", "-o", "out", "--rename", "a=b, b=a", "--rename", "y=total")
    assert [line.split()[1] for line in printed.splitlines()[1:]] == ["b:", "a:", "total:"]


def test_a_flag_may_be_repeated_with_the_same_value(cli):
    assert cli("run", "model", "--seed", "1", "--seed", "1") == cli("run", "model", "--seed", "1")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("convert model -o a.xml -o b.xml", "-o: two values are given"),
        ("convert model -o a.xml --output_model b.xml", "-o and --output_model: two values"),
        ("convert model -o a --fp16 --compress_to_fp16=False", "--fp16 and --compress_to_fp16:"),
        ("run model --mean 1 --mean 2", "--mean: two values"),
        ("run model --seed 0 --seed 1", "--seed: two values"),
        ("spec audit -o a --model model --model sum", "--model: two values"),
        ("run model --rename x=a --rename x=b", "--rename gives x two names, a and b"),
        ("run model --rename x=a=b", "--rename takes OLD=NEW"),
        ("run model --rename x=a,b", "--rename takes OLD=NEW"),
        ("run model --data ones.npz --data zeros.npz -o out.npz", "--data gives 2 runs"),
        ("run sum --data both.npz --data a=five.npy", "gives a a second time in a=five.npy"),
        ("convert model -o a --data ones.npz", "only to measure the error from --fp16"),
        ("run ir.xml --specs mine", "is converted already, so it takes no specs"),
        ("spec check --cases 3", "it needs --test"),
        ("convert '' -o a.xml", "argument 2 is empty"),
    ],
)
def test_what_would_be_dropped_or_guessed_is_refused(cli, command, message):
    before = set(Path().iterdir())
    [line] = cli(*shlex.split(command), status=2).splitlines()
    assert message in line
    assert set(Path().iterdir()) == before


@pytest.mark.parametrize(
    "command", ["run model --seed -1", "profile model --runs 0", "spec check --test --cases 0"]
)
def test_a_count_out_of_range_is_refused(cli, capsys, command):
    with pytest.raises(SystemExit):
        cli(*command.split())
    assert "expected a whole number from" in capsys.readouterr().err
