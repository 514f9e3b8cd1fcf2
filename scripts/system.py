"""Install what the tests need and pip does not have. This runs before any package is installed."""

from __future__ import annotations

import ctypes.util
import os
import shutil
import subprocess
import sys

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def browser() -> str | None:
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def missing_packages() -> list[str]:
    """Name them as Debian does."""
    found = {
        "chromium": browser(),  # for the HTML pages
        "git": shutil.which("git"),  # for `spec diff`
        "libgomp1": _has_library("gomp"),  # for Paddle
        "libgl1": _has_library("GL"),  # for PaddleOCR's OpenCV, as is the next
        "libglib2.0-0": _has_library("glib-2.0"),
    }
    return [package for package, is_there in found.items() if not is_there]


def _has_library(name: str) -> bool:
    return sys.platform != "linux" or bool(ctypes.util.find_library(name))


def install(packages: list[str]) -> None:
    advice = f"the tests need {', '.join(packages)}; install that, and run them again"
    if not shutil.which("apt-get"):
        sys.exit(advice)
    print(f"installing {', '.join(packages)} with apt-get", flush=True)
    apt = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    try:
        for task in (["update"], ["install", "--yes", *packages]):
            subprocess.run([*apt, "-qq", *task], stdout=subprocess.DEVNULL, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{error}\n{advice}")


if __name__ == "__main__" and (missing := missing_packages()):
    install(missing)
