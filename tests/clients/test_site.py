"""The site in `web/dist`, served from a sub-path. Screenshots are left in `target/screenshots`."""

import gzip

import pytest
from conftest import PHONE, ROOT, inspect, on_every_screen
from playwright.sync_api import expect


def test_the_first_puzzle_needs_at_most_250_kilobytes(visit, address):
    page = visit()
    expect(page.locator(".stage .board")).to_be_visible()
    files = {ROOT / "web/dist" / (url.removeprefix(address) or "index.html") for url in page.asked}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 250_000


@pytest.mark.parametrize("file", ["main.js", "first.wasm", "rest.wasm"])
def test_a_page_that_is_loading_says_so_and_one_that_failed_too(browser, address, file):
    page, held = browser.new_page(**{**PHONE, "locale": "en"}), []
    page.route(f"**/{file}", lambda route: held.append(route))
    page.goto(f"{address}#explore", wait_until="commit")
    expect(page.get_by_text("Loading")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    expect(page.get_by_text("has not loaded")).to_be_hidden()
    held[0].abort()
    expect(page.get_by_text("has not loaded")).to_be_visible()
    page.close()


@on_every_screen
def test_the_rules_open_at_their_top_and_explain_minus_one(visit, device):
    page = visit(device=device)
    for _ in range(2):
        page.locator(".tools button").first.click()
        expect(page.locator("#rules")).to_be_in_viewport(ratio=1)
        page.locator("dialog .quiet").scroll_into_view_if_needed()
        page.locator("dialog .main").click()
    page.locator(".tools button").first.click()
    assert page.locator("dialog").inner_text().count("-1") == 2
    inspect(page, "rules")


def test_damaged_storage_costs_nothing(visit):
    page = visit("#daily")
    for key in [
        "language",
        "puzzle",
        "problem",
        "board-marble",
        "solution",
        "shelf",
        "round-marble",
    ]:
        page.evaluate('key => localStorage[`tiltpop-1-${key}`] = \'{"board": "5"}\'', key)
    page.reload()
    for screen, part in [("Explore", "#player"), ("Check", ".cm-editor"), ("Play", ".pad")]:
        page.get_by_role("link", name=screen).click()
        expect(page.locator(part)).to_be_visible()
