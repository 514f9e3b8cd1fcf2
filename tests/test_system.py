"""The set-up of a bare machine, with stand-ins for its programs."""

import os
import shutil

import pytest

from scripts import system


@pytest.fixture
def program(write, tmp_path, monkeypatch):
    """Empty PATH, and return a function that puts a shell script on it."""
    (tmp_path / "env").symlink_to(shutil.which("env"))
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda name, script="": write(name, f"#!/bin/sh\n{script}\n").chmod(0o755)


def test_only_what_is_missing_is_named(program):
    program("git")
    assert {"chromium", "git"} & {*system.missing_packages()} == {"chromium"}
    program("google-chrome")
    assert "chromium" not in system.missing_packages()


@pytest.mark.parametrize(("user", "prefix"), [(0, ""), (1000, "sudo ")])
def test_packages_are_installed_as_root(program, monkeypatch, tmp_path, user, prefix):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    program("apt-get", 'echo "$@" >> log')
    program("sudo", 'printf "sudo " >> log; "$@"')
    system.install(["chromium"])
    assert (tmp_path / "log").read_text().splitlines() == [
        f"{prefix}-qq update",
        f"{prefix}-qq install --yes chromium",
    ]


def test_where_that_cannot_be_done_the_packages_are_named(program):
    with pytest.raises(SystemExit, match="the tests need chromium, git; install"):
        system.install(["chromium", "git"])
    program("apt-get", "exit 100")
    with pytest.raises(SystemExit, match="the tests need git; install"):
        system.install(["git"])
