"""The game."""

import re

from conftest import DESKTOP, PHONE, drag, inspect, middle_of, on_every_screen, second_tab
from playwright.sync_api import expect

DAY = 86_400
WAYS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}


def round_of(page, key):
    expect(page.locator(".stage .board")).to_be_visible()
    return page.evaluate(f"JSON.parse(localStorage['tiltpop-1-round-{key}'])")


def solution(page, tiltpop, key):
    problem = "puyo" if "puyo" in key else "marble-route"
    return tiltpop("solve", problem, stdin=round_of(page, key)["board"]).split()


def flick(page, tilt):
    (x, y), (right, down) = middle_of(page.locator(".stage")), WAYS[tilt]
    drag(page, *[(x + far * right, y + far * down) for far in (0, 30, 60, 90)])


def change_round(page, key, **changes):
    changed = round_of(page, key) | changes
    page.evaluate(f"it => localStorage['tiltpop-1-round-{key}'] = JSON.stringify(it)", changed)
    page.reload()
    expect(page.locator(".stage .board")).to_be_visible()


def pose(page, board):
    change_round(page, "marble", board=board)


def at_level(page, key, level):
    """With a new board of that level."""
    page.click(f"[value={key}]")
    change_round(page, key, ending="finish", score={"level": level, "right": 0, "total": 1})
    page.locator(".onward .main").press("Enter")


def expect_tone(page, tone):
    expect(page.locator(".news")).to_have_attribute("data-tone", tone)


@on_every_screen
def test_marbles_are_taught_swiped_won_and_lost_without_a_scroll(visit, tiltpop, device):
    page = visit(device=device)
    route = solution(page, tiltpop, "marble")[1]
    assert len(route) == 2
    expect(page.locator(f".swipe.to-{route[0]}")).to_be_visible()
    inspect(page, "first")
    for tilt in route:
        flick(page, tilt)
    expect(page.locator(".stars")).to_have_text("★★★")
    expect(page.locator(".cheer")).to_be_attached()
    inspect(page, "won")
    page.click(".onward .main")
    page.reload()
    expect(page.locator(".hud")).to_contain_text(re.compile("2.*1/1"))
    expect(page.locator(".swipe")).to_have_count(0)
    pose(page, "4 7\n#######\n#RB...#\n#####O#\n#######\n")
    for tilt in "RD":
        page.click(f".pad [value={tilt}]")
    expect_tone(page, "wrong")
    inspect(page, "blue-fell")
    page.click("[value=give-up]")
    inspect(page, "given-up")


@on_every_screen
def test_a_long_chain_is_hinted_answered_and_played_without_a_scroll(visit, tiltpop, device):
    page = visit(device=device)
    at_level(page, "puyo", 12)
    inspect(page, "puyo")
    if device["viewport"]["width"] < 400:
        assert page.locator(".tray").bounding_box()["width"] >= 200
    rows = page.locator(".table > ul").text_content()
    for _ in range(2):
        page.click("[value=hint]")
    assert page.locator(".table > ul").text_content() != rows
    inspect(page, "hint")
    page.click("[value=restart]")
    expect(page.locator(".table > ul")).to_have_text(rows)
    page.locator(".numbers button").nth(int(solution(page, tiltpop, "puyo")[0])).click()
    expect(page.locator(".stars")).to_have_text("★★☆")
    expect(page.locator(".banner")).to_contain_text(re.compile("[2-9]|1\\d"))
    page.locator(".film button").first.click()
    inspect(page, "chained")


def test_puyos_join_those_like_them(visit):
    page = visit("#puyo=Gxxxxx-RRGGxx-end")
    joins = page.locator("#player .piece").evaluate_all(
        "all => all.map((one) => one.dataset.joins)"
    )
    assert joins == ["", "right", "", "right", ""]
    expect(page.locator("#player .piece")).to_have_text(list("GRRGG"))


def test_digits_answer_at_every_level_and_enter_never_answers_alone(visit, tiltpop):
    page = visit()
    for level, keys in [(1, None), (8, None), (13, None), (13, "1")]:
        at_level(page, "puyo", level)
        page.keyboard.press("Enter")
        expect(page.locator(".numbers")).to_be_visible()
        typed = keys or solution(page, tiltpop, "puyo")[0]
        # In one go, so that a busy machine cannot come between them.
        page.keyboard.type(f"{typed}\n")
        assert round_of(page, "puyo")["ending"] == {"answer": int(typed)}


def test_a_held_enter_goes_one_step(visit):
    page = visit("#play")
    page.click("[value=puyo]")
    page.locator(".numbers button").first.focus()
    for _ in range(9):
        page.keyboard.down("Enter")
    expect(page.locator(".onward")).to_be_visible()
    assert round_of(page, "puyo")["score"]["total"] == 1


def test_a_double_tap_skips_no_answer_and_answers_no_board(visit):
    page = visit()
    page.click("[value=puyo]")
    page.locator(".numbers button").first.dblclick()
    expect(page.locator(".onward")).to_be_visible()
    page.wait_for_timeout(700)
    page.locator(".onward .main").dblclick(position={"x": 20, "y": 20})
    expect(page.locator(".numbers")).to_be_visible()
    assert round_of(page, "puyo")["score"]["total"] == 1


def test_a_tap_just_after_a_flick_counts(visit):
    page = visit("#daily-marble", PHONE)
    hint = middle_of(page.locator("[value=hint]"))
    for taps in range(1, 4):
        flick(page, "L")
        page.touchscreen.tap(*hint)
        page.wait_for_timeout(700)
        assert round_of(page, "daily-marble")["hints"] == taps


def test_nothing_moves_for_one_who_asks_for_that(visit, tiltpop):
    moving = {}
    for motion in ["no-preference", "reduce"]:
        page = visit(device={**DESKTOP, "reduced_motion": motion})
        page.evaluate("seen = 0; setInterval(() => (seen += document.getAnimations().length), 10)")
        for tilt in solution(page, tiltpop, "marble")[1]:
            flick(page, tilt)
        expect_tone(page, "right")
        page.wait_for_timeout(200)
        moving[motion] = page.evaluate("seen") > 0
    assert moving == {"no-preference": True, "reduce": False}


def test_an_older_tab_follows_the_newer_and_never_undoes_it(visit, tiltpop):
    older = visit()
    # As a tab that is asleep.
    deaf = older.context.new_page()
    deaf.add_init_script("addEventListener('storage', (it) => it.stopImmediatePropagation())")
    deaf.goto(older.url)
    expect(deaf.locator(".pad")).to_be_visible()
    newer = second_tab(older)
    for tilt in solution(newer, tiltpop, "marble")[1]:
        newer.click(f".pad [value={tilt}]")
    newer.locator(".onward .main").press("Enter")
    reached = round_of(newer, "marble")
    expect(older.locator(".hud")).to_contain_text("Level 2")
    deaf.evaluate(
        "document.querySelector('.hud').innerText.includes('Level 1') && document.querySelector('[value=give-up]').click()"
    )
    expect(deaf.locator(".hud")).to_contain_text("Level 2")
    assert round_of(newer, "marble") == reached


def test_the_days_puzzle_is_the_same_for_all_is_shared_and_changes_with_the_day(visit, tiltpop):
    page = visit()
    page.clock.install(time=20_000 * DAY + 3600)
    page.reload()
    for mode in ["puyo", "daily"]:
        page.click(f"[value={mode}]")
    board, (answer,) = round_of(page, "daily-puyo")["board"], solution(page, tiltpop, "daily-puyo")
    page.keyboard.press(answer)
    inspect(page, "daily")
    page.get_by_role("button", name="Share").click()
    title, stars, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, stars) == ("tiltpop · Puyo chains · Oct 4, 2024", "★★★")

    friend = visit(device={**PHONE, "timezone_id": "Asia/Seoul"})
    friend.clock.set_fixed_time(20_000 * DAY + 80_000)
    friend.goto(link)
    expect(friend.locator(".numbers")).to_be_visible()
    assert round_of(friend, "daily-puyo")["board"] == board

    page.clock.fast_forward(DAY * 1000)
    expect(page.locator(".hud")).to_have_text("Oct 5, 2024")
    expect(page.locator(".numbers")).to_be_visible()
    assert round_of(page, "daily-puyo")["board"] != board
    page.keyboard.press(solution(page, tiltpop, "daily-puyo")[0])
    expect(page.locator(".hud")).to_contain_text("🔥2")
    page.clock.fast_forward(2 * DAY * 1000)
    expect(page.locator(".hud")).to_have_text("Oct 7, 2024")


def test_one_tap_does_not_end_the_days_board(visit):
    page = visit("#daily-marble", PHONE)
    page.tap("[value=no-win]")
    assert round_of(page, "daily-marble")["ending"] is None
    page.tap("[value=no-win]")
    expect(page.locator(".onward")).to_be_visible()


def test_a_long_win_can_be_tried_again_but_is_scored_once(visit):
    page = visit()
    pose(page, "4 5\n#####\n#.RO#\n#B###\n#####\n")
    for key in ["ArrowLeft", "ArrowRight"]:
        page.keyboard.press(key)
    expect(page.locator(".stars")).to_have_text("★☆☆")
    page.get_by_text("Try again").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".stars")).to_have_text("★★☆")
    assert round_of(page, "marble")["score"] == {"level": 1, "right": 0, "total": 1}
