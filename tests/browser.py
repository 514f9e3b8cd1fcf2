"""Load a page in headless Chromium, which must be on PATH."""

import os
import shutil
import subprocess


def rendered(url, profile):
    """Return the page's DOM after its scripts have run."""
    browser = next(
        filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
    )
    assert browser, "this test needs Chromium on PATH"
    flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"]
    flags += [
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        f"--user-data-dir={profile}",
    ]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    return subprocess.run(
        [browser, *flags, "--dump-dom", url], capture_output=True, text=True, check=True
    ).stdout
