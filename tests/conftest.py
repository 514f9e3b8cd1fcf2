import textwrap

import pytest

import paddle2ov.cli


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Write a text file in a fresh working folder."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    return write_file


@pytest.fixture
def cli(capsys):
    """Run a command, check its exit status, and return all that it printed."""

    def run(*arguments, status=0):
        returned = paddle2ov.cli.main(list(map(str, arguments)))
        printed = capsys.readouterr()
        assert returned == status, printed.out + printed.err
        return printed.out + printed.err

    return run
