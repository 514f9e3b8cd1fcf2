"""Load a page in headless Chromium, which must be on PATH."""

import os
import subprocess

from scripts.system import browser


def rendered(url, profile):
    """Return the page's DOM after its scripts have run."""
    program = browser()
    assert program, "this test needs Chromium on PATH, which `nox -s tests` installs"
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += [
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        f"--user-data-dir={profile}",
    ]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    return subprocess.run(
        [program, *flags, "--dump-dom", url], capture_output=True, text=True, check=True
    ).stdout
