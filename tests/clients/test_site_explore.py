"""Boards that are painted, pasted, linked to or asked for."""

import re

import pytest
from conftest import PHONE, drag, inspect, middle_of, on_every_screen, second_tab
from playwright.sync_api import expect

BOARD = "4 5\n#####\n#R.B#\n##O##\n#####\n"
LINK = "#marble=wwwww-wRxBw-wwOww-wwwww-end"
WIDE = "5 8\n########\n#......#\n#R....O#\n#B.....#\n########\n"
FIELD = "......\n" * 11 + "RRRR..\n"
MARKUP = "<img src=x onerror=alert(1)>"


def panel(page, name):
    if page.locator(".panels").is_visible():
        page.click(f".panels [value={name}]")


def paste(page, text):
    panel(page, "text")
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator("textarea").press("Control+a")
    page.keyboard.press("Control+v")


def cell(page, index):
    return page.locator(".grid button").nth(index)


def stored(page, puzzle):
    return page.evaluate(f"JSON.parse(localStorage['tiltpop-1-board-{puzzle}']).typed")


def problem(page):
    return page.locator(".bar select")


@on_every_screen
def test_a_board_is_pasted_painted_and_replayed_without_a_scroll(visit, device):
    page = visit("#explore", device)
    paste(page, f"{MARKUP}\n" + "".join(f"> {row}\n" for row in BOARD.splitlines()))
    expect(page.locator(".news")).to_contain_text("2")
    assert page.url.endswith(LINK)
    inspect(page, "text")
    panel(page, "paint")
    drag(page, middle_of(cell(page, 7)))
    expect(page.locator(".news")).to_contain_text(re.compile(r"-1 \(.+\)"))
    for name in ["paint", "replay", "order"]:
        panel(page, name)
        inspect(page, name)

    page = visit("#board=Gxxxxx-Rxxxxx-RGxxxx-RRGGxx", device)
    drag(page, middle_of(cell(page, 4)))
    inspect(page, "floating")
    page.locator(".news button").click()
    panel(page, "text")
    page.locator(".text > button").click()
    assert page.evaluate("navigator.clipboard.readText()").endswith(".\nRG....\nRRGGR.\n")
    expect(page.locator("main img")).to_have_count(0)


def test_a_stroke_and_a_cut_are_each_undone_in_one_step(visit):
    walled = WIDE.replace("#......#", "#####..#")
    page = visit("#explore")
    text, undo = page.locator("textarea"), page.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    text.fill(WIDE)
    drag(page, *[middle_of(cell(page, index)) for index in range(9, 13)])
    expect(text).to_have_value(walled)
    page.get_by_label("Rows").select_option("4")
    expect(text).to_have_value("4 8\n########\n#####..#\n#R...BO#\n########\n")
    undo.click()
    expect(text).to_have_value(walled)
    page.dispatch_event("body", "keydown", {"key": "ㅋ", "code": "KeyZ", "ctrlKey": True})
    expect(text).to_have_value(WIDE)
    cell(page, 9).press("ArrowRight")
    page.keyboard.press("Enter")
    expect(text).not_to_have_value(WIDE)


def test_the_puzzle_changes_only_for_a_whole_board_that_is_pasted(visit):
    page, open_board = (
        visit("#explore"),
        "6 8\n########\n" + "#......#\n" * 3 + "#RB...O#\n########\n",
    )
    news = page.locator(".news")
    paste(page, FIELD)
    expect(problem(page)).to_have_value("puyo")
    paste(page, open_board)
    expect(problem(page)).to_have_value("marble")
    page.get_by_role("button", name="empty", exact=True).click()
    cell(page, 38).click()
    page.reload()
    expect(news).to_have_text("The board needs exactly one hole, and has none.")
    assert stored(page, "puyo") == FIELD

    paste(page, "R.....\n" + "......\n" * 11)
    expect(news).to_contain_text("looks like a Puyo field. A puyo in column 1 floats")
    page.fill("textarea", "")
    page.keyboard.type("RRRR..")
    expect(problem(page)).to_have_value("marble")
    problem(page).select_option("puyo")
    expect(page.locator("textarea")).to_have_value(FIELD)
    paste(page, open_board.replace("O", "."))
    expect(news).to_contain_text("looks like a marble board. The board needs exactly one hole")
    expect(problem(page)).to_have_value("puyo")
    problem(page).select_option("marble")
    expect(page.locator("textarea")).to_have_value(open_board.replace("O", "."))


@pytest.mark.parametrize("way", ["clipboard", "phone's keyboard"])
def test_a_pasted_board_replaces_the_text_and_spares_the_other_puzzles(visit, way):
    page = visit("#explore")
    page.fill("textarea", BOARD)
    for text, emptied in [(WIDE, False), (FIELD, True), ('["RR....","RR...."]', False)]:
        if emptied:
            page.fill("textarea", "")
        page.click("textarea")
        if way == "clipboard":
            page.evaluate("text => navigator.clipboard.writeText(text)", text)
            page.keyboard.press("Control+v")
        else:
            page.keyboard.insert_text(text)
        expect(page.locator("textarea")).to_have_value(text)
    assert stored(page, "marble") == WIDE


def test_the_brush_mends_a_pasted_board_and_never_drops_a_row(visit):
    page = visit("#explore")
    paste(page, "5 5\n#####\n#R.B# \n# . . . #\n#...#\n#####\n")
    page.get_by_role("button", name="hole", exact=True).click()
    cell(page, 17).click()
    expect(page.locator("textarea")).to_have_value("5 5\n#####\n#R.B#\n#...#\n#.O.#\n#####\n")
    paste(page, 'rows = ["#####", "#R.B#", "#...#", "#####"]')
    cell(page, 12).click()
    expect(page.locator("textarea")).to_have_value("4 5\n#####\n#R.B#\n#.O.#\n#####\n")
    uneven = "#####\n#R.B#\n#..#\n#####\n"
    paste(page, uneven)
    drag(page, middle_of(cell(page, 12)))
    expect(page.locator("textarea")).to_have_value(uneven)


def test_a_friends_link_keeps_its_problem_and_leaves_ones_own_board(visit, tiltpop):
    friend = visit("#explore")
    problem(friend).select_option("marble-unlimited")
    friend.fill("textarea", tiltpop("gen", "marble-unlimited", "--answer", "15", "--seed", "1"))
    friend.get_by_text("Copy link").click()
    link = friend.evaluate("navigator.clipboard.readText()")

    page = visit("#explore")
    page.fill("textarea", BOARD)
    page.goto(link)
    expect(page.locator(".news")).to_have_text("Answer: 15")
    page.get_by_role("button", name=re.compile(": empty")).first.click()
    painted = page.locator("textarea").input_value()
    page.fill("textarea", painted.replace("O", "."))
    for leave in [page.reload, page.get_by_role("link", name="Explore").click]:
        leave()
        expect(page.locator(".news")).to_contain_text("hole")
    page.fill("textarea", painted)
    assert stored(page, "marble") == BOARD
    page.get_by_text("Back to mine").click()
    expect(page.locator("textarea")).to_have_value(BOARD)
    expect(problem(page)).to_have_value("marble")
    page.go_back()
    expect(page.locator("textarea")).to_have_value(painted)
    page.goto(link)
    page.get_by_text("Keep it").click()
    assert stored(page, "marble") == friend.locator("textarea").input_value()
    page.reload()
    page.get_by_role("button", name="Undo").click()
    assert stored(page, "marble") == BOARD


@pytest.mark.parametrize("cut", ["#puyo=Gxxxxx-Rxxxxx", LINK[:-2], "#mar", "#board=Gxxxxx-RRG"])
def test_a_link_that_was_cut_short_says_so(visit, cut):
    expect(visit(cut).locator(".news")).to_contain_text("cut short")


def test_two_tabs_paint_one_board(visit):
    older = visit("#explore")
    older.fill("textarea", BOARD)
    newer = second_tab(older, "#explore")
    newer.fill("textarea", WIDE)
    expect(older.locator("textarea")).to_have_value(WIDE)
    older.get_by_role("button", name="Undo").click()
    expect(newer.locator("textarea")).to_have_value(BOARD)


def test_a_seed_gives_the_boards_of_the_command_line_at_a_size_as_people_type_it(visit, tiltpop):
    page = visit("#explore")
    for seed, size in enumerate(["7 9", "7×9", " 7, 9", "７ｘ９"], 4_000_000_000):
        page.get_by_label("Size").fill(size)
        page.get_by_label("Answer").fill("7")
        page.get_by_label("Kind").select_option("corridors")
        page.get_by_label("Seed").fill(str(seed))
        page.get_by_text("Make one").click()
        options = f"--answer 7 --family corridors --size 7x9 --seed {seed}".split()
        expect(page.locator("textarea")).to_have_value(tiltpop("gen", "marble", *options))


def test_refusals_are_korean_and_name_nothing_of_the_command(visit):
    page = visit("#explore", PHONE)
    panel(page, "order")
    boxes, news = page.locator(".order input"), page.locator(".order [role=status]")
    for answer, size, family, words in [
        ("x", "", "", "정수"),
        ("", "7", "", "세로와 가로"),
        ("15", "", "", "횟수 제한이 없는"),
        ("", "20 20", "", "10 이하"),
        ("9", "4 5", "", "가장 어려운"),
        ("", "", "staircase", "간결"),
    ]:
        boxes.nth(0).fill(answer)
        boxes.nth(1).fill(size)
        boxes.nth(3).set_checked(bool(family))
        page.locator(".order select").select_option(family)
        page.click(".order .main")
        expect(news).to_contain_text(words)
        assert not re.search("[A-Za-z]{2}", news.inner_text())


def test_a_search_shows_its_progress_stops_and_never_replaces_new_paint(visit):
    page = visit("#explore")
    problem(page).select_option("marble-unlimited")
    page.get_by_label("Answer").fill("90")
    page.get_by_text("Make one").dblclick()
    expect(page.locator(".order")).to_contain_text("1 s")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".order [role=status]")).to_have_text("Stopped.")

    held = []
    page.route("**/search.js", lambda route: held.append(route))
    page.get_by_label("Answer").fill("9")
    page.get_by_text("Make one").click()
    page.fill("textarea", BOARD)
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.get_by_text("Show it")).to_be_visible()
    expect(page.locator("textarea")).to_have_value(BOARD)
    page.get_by_text("Show it").click()
    expect(page.locator(".news")).to_have_text("Answer: 9")
