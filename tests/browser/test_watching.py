"""Following a game: its pace and motion, its tips, and stepping through it afterwards."""

import json
import re

import pytest
from playwright.sync_api import expect

import bellyful
from tests.engine.released_records import GAMES, released_record

WATCH = """() => {
    window.seen = { lines: [], fliers: 0 };
    new MutationObserver(() => {
        const line = document.querySelector('[aria-busy="true"] h2')?.textContent;
        if (line && line !== seen.lines.at(-1)) seen.lines.push(line);
        seen.fliers += document.querySelectorAll(".flier").length;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

WATCH_MOTION = """
    window.motion = { events: 0, lasting: [] };
    let last;
    new MutationObserver(() => {
        const line = document.querySelector('[aria-busy="true"] h2')?.textContent;
        if (line && line !== last) motion.events++;
        last = line;
        const lasting = document.getAnimations().filter((one) => one.effect.getComputedTiming().duration > 0);
        motion.lasting.push(...lasting.map((one) => one.effect.target.className));
    }).observe(document, { subtree: true, childList: true, characterData: true });
"""


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_events_show_one_by_one_and_cards_fly_unless_motion_is_reduced(new_player, motion):
    ada = new_player(speed="fast", reduced_motion=motion).start("gutsy")
    ada.play(moves=1)
    known = len(ada.state()["log"])
    ada.page.evaluate(WATCH)
    ada.options.first.click()
    expect(ada.page.get_by_role("log")).to_contain_text("The Guts were revealed")
    ada.expect_question()
    seen = ada.page.evaluate("seen")
    assert seen["lines"] == [event["text"] for event in ada.state()["log"][known:]]
    assert (seen["fliers"] > 0) == (motion != "reduce")


@pytest.mark.parametrize(
    "game",
    [game if game == "gutsy" else pytest.param(game, marks=pytest.mark.soak) for game in bellyful.games()],
)
def test_nothing_moves_under_reduced_motion(game, new_player):
    ada = new_player(speed="fast", reduced_motion="reduce", phone=True)
    ada.page.add_init_script(WATCH_MOTION)
    ada.start(game)
    while not ada.page.evaluate("motion.events > 3"):
        with ada.moving():
            ada.options.first.dispatch_event("click")
    assert ada.page.evaluate("motion.lasting") == []


def test_skip_goes_straight_to_the_question(new_player):
    ada = new_player(speed="slow").start("gutsy")
    ada.play(moves=1)
    ada.page.clock.install(time=0)
    ada.page.clock.pause_at(3_600)
    ada.options.first.click()
    expect(ada.prompt).to_have_text("The Guts were revealed.")
    ada.button("Skip").click()
    ada.expect_question()


def test_a_tip_shows_the_first_time_and_not_again(new_player):
    ada = new_player(tips=True).start("gutsy")
    tip = ada.page.get_by_role("note", name="Tip")
    expect(tip).to_contain_text("start with two that differ")
    ada.options.first.click()
    expect(ada.prompt).to_contain_text("card 2 of 2")
    expect(tip).to_have_count(0)
    ada.options.first.click()
    ada.play(until="Choose a card to play")
    text = tip.inner_text()
    ada.button("Got it").click()
    expect(ada.page.get_by_text(text.splitlines()[0])).to_have_count(0)


def test_a_hint_puts_its_pick_first_and_stars_it_on_the_table(new_player):
    ada = new_player().start("gutsy")
    with ada.page.expect_response("**/hint") as answer:
        ada.button("Hint").click()
    best = answer.value.json()["options"][0]
    expect(ada.move).to_contain_text("rough chances" if answer.value.json()["rough"] else "your chances")
    expect(ada.options.first).to_contain_text(re.compile(rf"{re.escape(best['label'])}.*★ \d+%", re.DOTALL))
    expect(ada.options.first).to_contain_text(best["reason"])
    expect(ada.table.get_by_role("button", name=best["label"]).first).to_have_text("★")
    ada.options.first.click()
    expect(ada.prompt).to_contain_text("card 2 of 2")
    expect(ada.move).not_to_contain_text("%")


def test_a_saved_game_opens_and_is_stepped_through_from_any_seat(
    new_player, new_table, new_remote, short_game, tmp_path
):
    code = new_table("gutsy", ["human", "human"]).code
    remotes = [new_remote(code, "Ada"), new_remote(code, "Bo")]
    for seat, option in short_game("gutsy"):
        outcome = remotes[seat].answer(option)["outcome"]
    cy = new_player(phone=True).visit(f"/t/{code}")
    with cy.page.expect_download() as saved:
        cy.page.get_by_role("link", name="Save the record").click()

    cy.visit("/")
    (tmp_path / "notes.json").write_text("{}")
    cy.page.get_by_label("Open a saved game").set_input_files(tmp_path / "notes.json")
    expect(cy.page.get_by_role("alert")).to_contain_text("notes.json")
    cy.page.get_by_label("Open a saved game").set_input_files(saved.value.path())

    steps = cy.page.get_by_role("region", name="Step through the game")
    face_up = cy.table.get_by_role("group", name="hand").locator('[data-card]:not([data-card=""])')
    expect(steps).to_contain_text("Everyone was dealt")
    expect(face_up).to_have_count(12)
    # As with a long game, which the server takes a minute to replay.
    cy.page.evaluate("() => { AbortSignal.timeout = (ms) => (ms < 60000 ? AbortSignal.abort() : undefined) }")
    for viewpoint, count in [("As Bo saw it", 6), ("As a spectator saw it", 0)]:
        cy.page.get_by_label("Seen by").select_option(label=viewpoint)
        expect(face_up).to_have_count(count)
    cy.button("Next step").click()
    expect(steps).to_contain_text("The Guts were revealed")
    cy.button("Last step").click()
    expect(steps).to_contain_text(re.compile(f"won: {outcome['reason']}"))
    cy.assert_fits()
    cy.assert_accessible()


@pytest.mark.soak
def test_a_record_of_the_first_release_that_no_longer_replays_still_shows_its_table(new_player, tmp_path):
    cy = new_player()
    for game in GAMES:
        record = {**released_record(game), "rules_version": 0, "moves": [[0, 9999]]}
        (tmp_path / "old.json").write_text(json.dumps(record))
        cy.visit("/").page.get_by_label("Open a saved game").set_input_files(tmp_path / "old.json")
        expect(cy.page.get_by_role("alert")).to_contain_text("shown as it was recorded")
        cy.button("Last step").click()
        steps = cy.page.get_by_role("region", name="Step through the game")
        expect(steps).to_contain_text(record["events"][-1]["text"])
        expect(cy.table).to_contain_text("Bo")
        expect(cy.table).not_to_contain_text(re.compile("undefined|NaN"))
        cy.screenshot(f"old-{game}")
