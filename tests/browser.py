"""Drive headless Chromium, which must be on PATH."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from scripts.system import browser

WIDE, NARROW = {"width": 1280, "height": 800}, {"width": 390, "height": 800}


@contextmanager
def opened_tab():
    """Yield a tab, and the list of its console's errors and of its requests beyond the files."""
    program = browser()
    assert program, "this test needs Chromium on PATH, which `nox -s tests` installs"
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        page, troubles = chromium.new_context(viewport=WIDE, offline=True).new_page(), []
        page.on("pageerror", troubles.append)
        page.on("console", lambda message: message.type == "error" and troubles.append(message))
        page.on("request", lambda sent: sent.url.startswith("file:") or troubles.append(sent.url))
        yield page, troubles
        chromium.close()


def overflow(page):
    """Return by how many pixels the page is wider than its window."""
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")
