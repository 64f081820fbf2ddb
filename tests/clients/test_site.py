"""The site in `web/dist`, served from a sub-path. Screenshots are left in `target/screenshots`."""

import gzip
import re

import pytest
from conftest import DESKTOP, PHONE, ROOT, inspect
from playwright.sync_api import expect

ARROWS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
BOARD = "4 5\n#####\n#R.B#\n##O##\n#####\n"
MARKUP = "<img src=x onerror=alert(1)>"
on_both_screens = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def posed(page, key):
    return page.evaluate(f"JSON.parse(localStorage['tiltpop-1-round-{key}']).board")


def test_the_first_puzzle_needs_at_most_400_kilobytes(visit, address):
    page = visit()
    expect(page.locator(".stage .board")).to_be_visible()
    files = {ROOT / "web/dist" / (url.removeprefix(address) or "index.html") for url in page.asked}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 400_000


@on_both_screens
def test_marbles_roll_by_key_button_and_swipe_and_progress_lasts(visit, tiltpop, device):
    page = visit(device=device)
    inspect(page, "play")
    for level in [2, 3]:
        route = tiltpop("solve", "marble-route", stdin=posed(page, "marble")).split()[1:]
        if not route:
            page.keyboard.press("-")
        elif level == 2:
            for letter in route[0]:
                page.click(f".to-{letter}")
        else:
            page.keyboard.press(ARROWS[route[0][0]])
            page.keyboard.press("Backspace")
            box = page.locator(".stage").bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            for letter in route[0]:
                right, down = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}[letter]
                page.mouse.move(x, y)
                page.mouse.down()
                page.mouse.move(x + 60 * right, y + 60 * down, steps=3)
                page.mouse.up()
        expect(page.locator(".news")).to_have_attribute("data-tone", "right")
        inspect(page, "won")
        page.locator(".controls .main").press("Enter")
        page.reload()
        expect(page.locator(".hud")).to_contain_text(
            re.compile(f"{level}.*{level - 1}/{level - 1}")
        )
    page.keyboard.press("?")
    expect(page.locator(".news")).to_have_attribute("data-tone", "hint")
    page.locator(".tools button").first.click()
    inspect(page, "rules")


@on_both_screens
def test_a_wrong_guess_at_a_chain_plays_it_and_the_days_puzzle_is_shared(visit, tiltpop, device):
    boards = set()
    for page in [visit(device=device), visit(device={**device, "timezone_id": "Asia/Seoul"})]:
        page.locator(".modes button").nth(1).click()
        page.locator(".modes button").nth(3).click()
        boards.add(posed(page, "daily-puyo"))
    (board,) = boards
    inspect(page, "puyo")
    page.keyboard.press("0")
    expect(page.locator(".news")).to_contain_text(tiltpop("solve", "puyo", stdin=board).strip())
    expect(page.locator("[data-look=popping]").first).to_be_attached()
    page.click("#play")
    inspect(page, "missed")


@on_both_screens
def test_a_board_is_pasted_painted_and_shared(visit, device):
    page = visit("#explore", device)
    page.fill("textarea", f"{MARKUP}\n" + "".join(f"> {row}\n" for row in BOARD.splitlines()))
    expect(page.locator(".answer")).to_contain_text("2")
    inspect(page, "explore")
    assert page.url.endswith("#board=wwwww-wRxBw-wwOww-wwwww")
    page.locator(".grid button").nth(7).click()
    expect(page.locator(".answer")).to_contain_text("-1")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("[data-tone=wrong]")).to_contain_text(re.compile("hole|구멍"))
    page.reload()
    expect(page.locator("[data-tone=wrong]")).to_be_visible()

    page = visit("#board=Gxxxxx-Rxxxxx-RGxxxx-RRGGxx", device)
    expect(page.locator(".answer")).to_contain_text("2")
    page.locator("#player + .row button").first.click()
    assert page.evaluate("navigator.clipboard.readText()").endswith(".\nRG....\nRRGG..\n")
    page.locator(".grid button").nth(4).click()
    inspect(page, "floating")
    page.locator("section .main").click()
    expect(page.locator("textarea")).to_have_value(re.compile(r"RRGGR\.\n$"))
    expect(page.locator("main img")).to_have_count(0)


def test_a_stroke_a_cut_and_a_linked_board_are_each_undone_in_one_step(visit):
    open_board = "5 6\n######\n#....#\n#R.B.#\n#...O#\n######\n"
    walled = open_board.replace("#....#", "######")
    page = visit("#explore")
    text, undo = page.locator("textarea"), page.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    text.fill(open_board)
    page.locator(".grid button").nth(7).hover()
    page.mouse.down()
    for cell in [8, 9, 10]:
        page.locator(".grid button").nth(cell).hover()
    page.mouse.up()
    expect(text).to_have_value(walled)
    page.get_by_label("Rows").select_option("4")
    expect(page.locator("[data-tone=wrong]")).to_contain_text("hole")
    undo.click()
    expect(text).to_have_value(walled)
    page.keyboard.press("Control+z")
    expect(text).to_have_value(open_board)
    expect(page.locator(".grid button").nth(8)).to_have_attribute("aria-label", "2, 3: empty")

    page.goto(page.url.split("#")[0] + "?again#board=wwwww-wRxBw-wwOww-wwwww")
    expect(text).to_have_value(BOARD)
    page.dispatch_event("body", "keydown", {"key": "ㅋ", "code": "KeyZ", "ctrlKey": True})
    expect(text).to_have_value(open_board)
    expect(undo).to_be_disabled()


def test_damaged_storage_and_a_double_tap_cost_nothing(visit):
    page = visit("#daily")
    for key in ["language", "puzzle", "problem", "board-marble", "solution", "round-marble"]:
        page.evaluate('key => localStorage[`tiltpop-1-${key}`] = \'{"board": "5"}\'', key)
    page.reload()
    for screen, part in [("Explore", ".answer"), ("Check my code", ".cm-editor"), ("Play", ".pad")]:
        page.get_by_role("link", name=screen).click()
        expect(page.locator(part)).to_be_visible()
    page.get_by_text("Show me").click()
    page.evaluate("""() => {
        document.querySelector('.controls .main').click();
        document.querySelector('.controls .row').lastChild.click();
    }""")
    expect(page.locator(".hud")).to_contain_text("0/1")


def test_a_seed_gives_the_boards_of_the_command_line(visit, tiltpop):
    page = visit("#explore")
    for problem, answer, family in [("puyo", "9", "all-clear"), ("marble-route", "7", "corridors")]:
        page.get_by_label("Problem").select_option(problem)
        page.get_by_label("Answer").fill(answer)
        page.get_by_label("Kind").select_option(family)
        page.get_by_label("Seed").fill("4000000000")
        page.get_by_text("Make one").click()
        options = ["--answer", answer, "--family", family, "--seed", "4000000000"]
        expect(page.locator("textarea")).to_have_value(tiltpop("gen", problem, *options))
    page.get_by_label("Size").fill("3x5")
    page.get_by_text("Make one").click()
    expect(page.locator(".order [role=status]")).to_contain_text("hardest 3x5 board")
