"""The audit's pages, in headless Chromium."""

import html
import re
from urllib.parse import unquote

import pytest

from browser import NARROW, WIDE, opened_tab, overflow
from model_files import EXAMPLE
from sample_specs import ATTACK


@pytest.fixture(scope="module")
def tab():
    with opened_tab() as opened:
        yield opened


@pytest.fixture
def page(tab, site):
    page, troubles = tab
    troubles.clear()
    page.set_viewport_size(WIDE)
    page.goto((site / "index.html").as_uri())
    yield page
    assert troubles == []


def found(page):
    return page.locator("#operators tbody td:first-child").all_inner_texts()


def broken_links(site):
    texts = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html")}
    ids = {
        str(path): set(map(html.unescape, re.findall(' id="([^"]+)', text)))
        for path, text in texts.items()
    }
    ids |= {str(path): set() for path in site.iterdir() if path.suffix != ".html"}
    broken = []
    for path, text in texts.items():
        for link in set(re.findall(r' (?:href|src)="([^"]+)', text)) - {"data:,"}:
            name, _, anchor = unquote(html.unescape(link)).partition("#")
            file = f"{path.parent}/{name or path.name}".replace(f"{path.parent.name}/../", "")
            if file not in ids or (anchor and anchor not in ids[file]):
                broken.append((path.name, link))
    return broken


def test_every_link_leads_to_a_place_in_the_site(site):
    assert broken_links(site) == []


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("TOP_K_V2", ["topk"]),
        ("sum", ["sum", "add_n"]),  # which legacy files call so
        ("pd_op.relu_", ["relu"]),
        ("paddle.nn.functional.conv1d", ["conv2d"]),
        ("F.hardswish(x)", ["hardswish"]),
        ("nn.LayerNorm", ["layer_norm"]),
        ("paddle.nn.BatchNorm2D", ["batch_norm"]),
        ("F.avg_pool2d", ["pool2d"]),
        ("conditional_block", ["if"]),
        ("write_to_array", ["tensor_array"]),
        ("adam_", ["adam_"]),
        ("no such thing", []),
    ],
)
def test_search_puts_the_exact_match_first(page, query, first):
    page.fill("#search", query)
    assert found(page)[: len(first) or 1] == first


@pytest.mark.parametrize(
    ("query", "op", "why"),
    [("ceil_mode", "pool2d", "Takes ceil_mode"), ("Select", "where", "Emits Select")],
)
def test_search_finds_attributes_and_operations(page, query, op, why):
    page.fill("#search", query)
    assert why in page.inner_text(f"tr:has(a[href='ops/{op}.html'])")


def test_a_left_out_operator_leads_to_its_reason(page):
    page.fill("#search", "all_reduce")
    page.click("#operators tbody a")
    assert "it exchanges tensors between processes" in page.inner_text(":target")


def test_back_brings_the_list_back_where_it_was(page):
    page.fill("#search", "Multiply")
    listed, link = found(page), page.locator("#operators tbody a").nth(60)
    link.scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    with page.expect_navigation():
        link.click()
    page.go_back()
    assert (page.input_value("#search"), found(page), scrolled > 0) == ("Multiply", listed, True)
    page.wait_for_function(f"scrollY == {scrolled}")


def test_a_rule_leads_to_its_macros_its_operations_and_its_tests(page, site):
    page.goto((site / "ops/topk.html").as_uri())
    rule = page.locator("[id='topk/general']")
    assert "Ties keep their order" in rule.inner_text()
    rule.get_by_role("link", name="sample", exact=True).click()
    assert "call: paddle.topk(" in page.inner_text(":target")
    rule.locator("svg a", has_text="TopK").click()
    assert "topk" in page.text_content(":target + dd").split()
    page.goto((site / "ops/add.html").as_uri())
    with page.expect_navigation():
        page.click("pre a:text-is('align')")
    assert page.inner_text("h1").startswith("align(")


def test_a_users_text_stays_text(page, site):
    page.fill("#search", ATTACK)
    assert found(page)[0] == "double"
    for name in ("index", "differences", "ops/double"):
        page.goto((site / f"{name}.html").as_uri())
        assert (ATTACK in page.inner_text("body"), page.title() == "run") == (True, False)
    assert page.inner_text("[id='double/again'] i") == f"# {ATTACK}"
    assert page.locator("[id='double/again'] text").all_text_contents() == ["x", "Multiply", "out"]


def overflowing(page, site, names):
    page.set_viewport_size(NARROW)
    widths = {}
    for name in names:
        page.goto((site / name).as_uri())
        page.evaluate("document.querySelectorAll('details').forEach((item) => item.open = true)")
        widths[name] = overflow(page)
    return {name: width for name, width in widths.items() if width}


def test_the_largest_page_of_each_kind_fits_a_narrow_screen(page, site):
    folders = (path for path in site.iterdir() if path.is_dir())
    largest = [max(folder.iterdir(), key=lambda path: path.stat().st_size) for folder in folders]
    assert overflowing(page, site, [*site.glob("*.html"), *largest]) == {}


def test_a_models_site_is_whole_and_fits_a_narrow_screen(page, cli, tmp_path):
    cli("spec", "audit", "-o", tmp_path, "--model", EXAMPLE, "--fp16")
    assert broken_links(tmp_path) == []
    assert overflowing(page, tmp_path, ["ops/conv2d.html", "operations.html", "index.html"]) == {}
    assert "--fp16" in page.inner_text("#general-list")
    page.click("#graph code:text-is('Convolution')")
    assert page.inner_text(":target") == "Convolution \N{MULTIPLICATION SIGN}2"
