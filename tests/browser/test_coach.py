"""The review after a game, and trying it again. tests/service/test_hindsight.py tests what they are worth."""

import json
import re

import pytest
from playwright.sync_api import expect

import bellyful
from tests.engine.reviewing import played


def sheet_of(player):
    return player.page.get_by_role("dialog", name="Your coach")


def games_in_history(player):
    kept = "Object.entries(localStorage).find(([key]) => key.includes('history'))[1]"
    return len(json.loads(player.page.evaluate(kept))["games"])


def review_and_try_again(ada):
    """After a game of random choices, which has its mistakes."""
    page, sheet = ada.page, sheet_of(ada)
    ada.ending.get_by_role("link", name="Review the game").click()
    slider = sheet.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"^1 of \d+\. You (\d+)%"))
    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"^(\d+) of \1\..* 100%"))
    sheet.locator("[data-graph]").tap()
    assert abs(2 * int(slider.input_value()) - int(slider.get_attribute("max"))) < 8
    expect(sheet.get_by_role("heading", name="Was it luck?")).to_be_attached(timeout=60_000)
    ada.assert_fits()
    ada.assert_accessible()

    ada.button("Learn from my choices").click()
    lesson = page.get_by_role("region", name="A choice to learn from")
    expect(lesson).to_be_focused()
    expect(lesson).to_contain_text(re.compile(r"fell by about \d+ points.*You chose.*Better", re.S))
    cards = "(table) => [...table.querySelectorAll('[data-card]')].map((card) => card.dataset.card).sort()"
    shown = ada.table.evaluate(cards)
    ada.assert_fits()

    ada.button("Try it from here").click()
    expect(page.get_by_role("alert")).to_contain_text("This is practice")
    page.reload()
    expect(page.get_by_role("heading", name="Practice")).to_be_visible()
    expect(ada.options.first).to_be_visible()
    assert ada.table.evaluate(cards) == shown
    ada.play_to_end()
    expect(ada.ending).to_contain_text("does not count")
    assert games_in_history(ada) == 1
    ada.ending.get_by_role("link", name="Back to your coach").click()
    expect(sheet.locator("[data-graph]")).to_be_visible()


def test_a_game_is_reviewed_and_a_costly_choice_is_tried_again(new_player):
    ada = new_player(phone=True).start("gutsy")
    ada.play_to_end()
    review_and_try_again(ada)


@pytest.mark.soak
def test_the_offline_edition_has_the_coach_too(new_player, site):
    ada = new_player(phone=True, url=site.url).visit("/#/play/gutsy")
    ada.play_to_end()
    review_and_try_again(ada)


def test_a_saved_games_reader_says_who_they_are_and_can_stop_the_coach(new_player, tmp_path):
    record = played(bellyful.load("food-fight", players=2), ["random"] * 2, seed=1).record(["Ada", "Bo"])
    (tmp_path / "game.json").write_text(json.dumps(record))
    bo, held = new_player(), []
    page, sheet = bo.page, sheet_of(bo)
    page.route("**/coach", lambda route: held.append(route))
    bo.visit("/").page.get_by_label("Open a saved game").set_input_files(tmp_path / "game.json")
    bo.button("Coach").click()

    def ask(button):
        with page.expect_request("**/coach") as asked:
            bo.button(button).click()
        expect(sheet.get_by_role("progressbar")).to_be_visible()
        return asked.value.post_data_json

    def reply_that_there_is_more():
        with page.expect_response("**/coach"):
            held[-1].fulfill(json={"notes": "{}", "progress": 0.5, "costliest": None, "shares": None})
        page.evaluate("fetch('/api/games')")

    assert ask("Bo") == {"seat": 1}
    bo.button("Stop").click()
    reply_that_there_is_more()
    assert len(held) == 1
    ask("Keep looking")
    bo.button("Close").click()
    page.get_by_role("link", name="Result").click()
    reply_that_there_is_more()
    assert len(held) == 2


def test_a_spectator_gets_only_the_graph(new_player, new_table, new_remote, short_game):
    code = new_table("gutsy", ["human"] * 2).code
    remotes = [new_remote(code, name) for name in ("Ada", "Bo")]
    for seat, option in short_game("gutsy"):
        remotes[seat].answer(option)
    cy = new_player().visit(f"/t/{code}/review/coach")
    expect(sheet_of(cy).get_by_role("list", name="Chances of winning")).to_have_text(
        re.compile("Ada 50%.*Bo 50%")
    )
    expect(sheet_of(cy).get_by_role("heading", level=3)).to_have_text(["Who was winning?"])
