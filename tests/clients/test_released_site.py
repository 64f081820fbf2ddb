"""What the site of b30d918 gave out or stored opens whole. Never mend a failure here."""

import json

import pytest
from conftest import ROOT
from playwright.sync_api import expect

RECORDED = json.loads((ROOT / "tests/released/b30d918/site.json").read_text())


def stored(key):
    return json.loads(RECORDED["storage"][f"tiltpop-1-{key}"])


@pytest.mark.parametrize("fragment, board", RECORDED["links"].items())
def test_a_link_opens_its_board(visit, fragment, board):
    expect(visit(f"#{fragment}").locator("textarea")).to_have_value(board)


def test_storage_opens_whole(visit):
    page = visit("#check")
    page.clock.set_fixed_time(stored("round-daily-puyo")["seed"] * 86_400 + 3600)
    page.evaluate("all => Object.assign(localStorage, all)", RECORDED["storage"])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".cm-line")).to_have_text(stored("solution")["code"].split("\n"))
    expect(page.locator("select").first).to_have_value("marble-route")

    page.locator("nav a[href='#explore']").click()
    expect(page.locator("textarea")).to_have_value(stored("board-marble")["typed"])
    page.locator("select").first.select_option("puyo")
    expect(page.locator("textarea")).to_have_value(stored("board-puyo")["typed"])

    page.locator("nav a[href='#play']").click()
    expect(page.locator(".news")).to_have_attribute("data-tone", "wrong")
    expect(page.locator(".hud")).to_contain_text("0/1")
    for mode, key in [(3, "daily-puyo"), (2, "puyo"), (0, "marble")]:
        page.locator(".modes button").nth(mode).click()
        expect(page.locator(".stage .board")).to_be_visible()
        kept = page.evaluate(f"JSON.parse(localStorage['tiltpop-1-round-{key}'])")
        assert kept | stored(f"round-{key}") == kept
    expect(page.locator(".trail")).to_have_attribute("aria-label", "기울인 횟수: 1")
