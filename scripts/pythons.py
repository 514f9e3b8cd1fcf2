"""Find an interpreter for each Python that pyproject.toml claims."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
CLAIMED: list[str] = re.findall(r"Python :: (3\.\d+)", "\n".join(PROJECT["classifiers"]))


def interpreter(version: str) -> Path:
    """Take the running one, pyenv's, or the one on PATH; or else install conda-forge's."""
    if version == "{}.{}".format(*sys.version_info):
        return Path(sys.executable)
    if prefix := _output("pyenv", "prefix", version):
        return Path(prefix, "bin/python")
    if path := _output(f"python{version}", "-c", "import sys; print(sys.executable)"):
        return Path(path)
    if not shutil.which("micromamba"):
        sys.exit(f"found no Python {version}: put it, pyenv or micromamba on PATH")
    folder = ROOT / ".nox" / f"python-{version}"
    wanted = ["--channel", "conda-forge", f"python={version}"]
    subprocess.run(["micromamba", "create", "-q", "-y", "-p", folder, *wanted], check=True)
    return folder / "bin/python"


def _output(program: str, *arguments: str) -> str:
    if not shutil.which(program):
        return ""
    return subprocess.run([program, *arguments], capture_output=True, text=True).stdout.strip()
