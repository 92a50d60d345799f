"""A timed lesson on the page, and how its pupils are kept with the class."""

import random
import re

import pytest
from playwright.sync_api import expect

from .test_class import Classmate, confirm, open_class

CHROMEBOOK = {"width": 1366, "height": 657}


def look(player, name, **how):
    player.assert_fits()
    player.assert_accessible()
    player.screenshot(f"lesson-{name}", **how)


def enter(pupil, code):
    pupil.visit(f"/c/{code}").button("Join the class").click()
    return pupil.page.locator(".nickname").inner_text()


def new_class(http, **plan):
    made = http.post("/api/classes", json=plan).raise_for_status().json()

    def order(action, **fields):
        address, token = f"/api/classes/{made['code']}/teacher", f"Bearer {made['teacher_token']}"
        sent = http.post(address, json={"action": action, **fields}, headers={"Authorization": token})
        return sent.raise_for_status().json()

    return made["code"], order


def test_run_a_class_finds_each_games_art_and_picks_its_variant(new_player):
    teacher, art = new_player(), []
    teacher.page.on("response", lambda reply: "/art/" in reply.url and art.append(reply))
    teacher.visit("/teach")
    for title in ("Food Fight", "Guts of Glory", "Gutsy", "Gut Check"):
        teacher.page.get_by_role("radio", name=title, exact=True).check()
        expect(teacher.page.locator(".lid [data-art]:not(:has(*))")).to_have_count(0)
    assert any("/gut-check/" in reply.url for reply in art)
    assert [reply.url for reply in art if not reply.ok] == []
    short = teacher.page.get_by_role("checkbox", name=re.compile("^Short game"))
    expect(short).to_be_checked()
    teacher.page.get_by_role("checkbox", name="45-minute lesson").uncheck()
    expect(short).not_to_be_checked()


def test_a_double_click_on_start_gives_one_order(new_player, http):
    teacher, orders = new_player(), []
    made = http.post("/api/classes", json={"game": "gutsy"}).json()
    Classmate(http, made["code"])
    teacher.visit(f"/c/{made['code']}#{made['teacher_token']}")
    teacher.page.on("request", lambda sent: sent.method == "POST" and orders.append(sent.post_data_json))
    teacher.button("Start the games").dblclick()
    teacher.button("Pause all").dblclick(delay=100)
    expect(teacher.page.get_by_role("heading", name="Paused")).to_be_visible()
    assert orders == [{"action": "start"}, {"action": "pause"}]
    expect(teacher.page.get_by_role("alert")).to_have_text("")


def test_a_latecomer_learns_their_name_and_is_brought_back_from_a_review(new_player, http):
    ada = new_player(phone=True)
    code, order = new_class(http, game="gutsy")
    Classmate(http, code)
    order("start")
    name = enter(ada, code)
    expect(ada.page.get_by_text("You take over a bot's cards at table 1.")).to_be_visible()
    ada.button("Take my seat").click()
    assert name in [seat["name"] for seat in order("end")["tables"][0]["seats"]]
    expect(ada.ending).to_contain_text("Nobody wins")
    ada.page.get_by_role("link", name="Review the game").click()
    ada.page.reload()
    expect(ada.button("Next step")).to_be_visible()
    order("start")
    expect(ada.page.get_by_text("A new game! You are at table 1.")).to_be_visible()
    assert ada.page.url.endswith(f"/c/{code}")


@pytest.mark.soak
@pytest.mark.parametrize("phone", [False, True])
def test_a_timed_lesson_from_seating_to_the_pupils_debrief(new_player, http, phone):
    teacher, ada = new_player(phone=phone), new_player(phone=phone)
    if not phone:
        teacher.page.set_viewport_size(CHROMEBOOK), ada.page.set_viewport_size(CHROMEBOOK)
    code = open_class(teacher, "Gut Check")
    name = enter(ada, code)
    classmates = [Classmate(http, code) for _ in range(9)]
    look(ada, "waiting")
    ada.page.get_by_role("link", name="Learn in 3 minutes").click()
    expect(ada.table).to_be_visible()
    expect(teacher.page.get_by_role("heading", name="10 pupils")).to_be_visible()
    look(teacher, "gathering")

    teacher.button("Arrange seats").click()
    teacher.button(name).click()
    look(teacher, "seating")
    teacher.button("A new table").click()
    expect(ada.page.get_by_text("You will be at table 4.")).to_be_visible()
    teacher.button("Start the games").click()
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Table 4")
    timer = teacher.page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"2[01]:\d\d"))
    look(teacher, "tables")
    teacher.button("Pause all").click()
    teacher.button("Change the time").click()
    teacher.page.get_by_role("radio", name="5 min", exact=True).check()
    look(teacher, "time")
    teacher.button("Set the time").click()
    expect(timer).to_have_text("5:00")
    teacher.button("Resume all").click()

    teacher.page.get_by_role("button", name=name).click()
    teacher.button("Table 3").click()
    expect(ada.page.get_by_text("Your teacher has moved you to table 3.")).to_be_visible()
    look(ada, "moved")
    ada.button("Take my seat").click()
    ada.autoplay()
    chance, places = random.Random(1), [(each, each.table()) for each in classmates]
    for _ in range(40):
        for classmate, table in places:
            classmate.move(table, chance)
    confirm(teacher, "Score now")
    ada.finish()
    look(ada, "ending")
    ada.button("While you wait").click()
    ada.page.locator(".cards button").first.click()
    expect(ada.page.get_by_role("heading", name="Did you know?")).to_be_visible()
    ada.page.keyboard.press("Escape")
    expect(ada.page.get_by_text("Read so far: 1 of")).to_be_visible()
    look(ada, "meanwhile")
    ada.page.get_by_role("link", name="Play a practice game").click()
    ada.page.wait_for_url("**/t/*")
    look(teacher, "over")

    teacher.page.get_by_role("link", name="Start the debrief").click()
    for screen in (teacher, ada):
        expect(screen.page.get_by_text("From this class's")).to_be_visible()
        expect(screen.page.get_by_role("heading", name="Talk about it").first).to_be_visible()
    look(ada, "debrief")
    look(teacher, "projected")
    teacher.button("Hide from pupils' screens").click()
    expect(ada.ending).to_be_visible()


@pytest.mark.soak
def test_a_pupil_who_is_knocked_out_has_something_to_do(new_player, http):
    ada = new_player(phone=True)
    code, order = new_class(http, game="food-fight", table_size=7)
    name = enter(ada, code)
    token = ada.page.evaluate("JSON.parse(localStorage['bellyful:classes'])")[code]["token"]
    pupil = Classmate(http, code, {"name": name, "token": token})
    classmates, chance = [pupil, *(Classmate(http, code) for _ in range(6))], random.Random(1)
    ada.page.goto("about:blank")
    for _ in range(10):
        order("start")
        table, state = pupil.table(), {"status": "playing", "view": {"out": [False] * 7}}
        while state["status"] == "playing" and not state["view"]["out"][table["seat"]]:
            for classmate in classmates:
                classmate.move(table, chance)
            state = http.get(f"/api/tables/{table['code']}", headers=pupil.headers).json()
        if state["status"] == "playing":
            break
    ada.visit(f"/c/{code}")
    expect(ada.button("While you wait")).to_be_in_viewport(ratio=1)
    look(ada, "out")
    ada.button("While you wait").click()
    look(ada, "out-meanwhile")
    ada.button("Watch on").click()
    expect(ada.page.get_by_role("dialog")).to_have_count(0)
