"""Grunt, Growl, and Tear's table, played as a person plays it."""

import re

import pytest
from playwright.sync_api import expect

import bellyful
from tests.browser.sight import SCREENS, SETTLE

GAME = "grunt-growl-tear"
ADA_LIKES = ["Pick Slabjaw", "Start on A1", "Face east", "Attach", "Attack", "under you", "Tear off", "Play"]
ADA_LIKES += ["In place of", "Drop it", "Pay", "Do not heal", "Break off", "End turn"]
BOB_LIKES = ["Pick Skitter", "Start on A2", "Face west", "End turn", "Do not", "Cover no", "Break", "Play"]
CROWDING = f"""async () => {{
    // The Test is measured, then the map makes room for it, and then the names are sized.
    for (const _ of [1, 2]) await ({SETTLE})();
    const table = document.querySelector("[data-table]");
    const all = (selector) => [...table.querySelectorAll(selector)];
    const box = (one) => one.getBoundingClientRect();
    const shared = (a, b) =>
        Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
        Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    const isWhole = (one) => shared(box(one), box(table)) > 0.97 * box(one).width * box(one).height;
    const coversAHex = (one) => all(".tile").some((tile) => shared(box(one), box(tile)) > 1);
    const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    const isInATest = all("[data-clash]").length > 0;
    return [
        table.scrollHeight > table.clientHeight + 1 && "the table scrolls",
        !all(".lit, .light, .monitor").every(isWhole) && "something is cut off",
        all("[data-clash], .status, .monitor").some(coversAHex) && "a hex is covered",
        !isInATest && all(".names text").some((name) => size(name) < 10) && "a hex's name is too small",
    ].filter(Boolean);
}}"""


def mismatch():
    """Slabjaw can only win, and starts beside a Skitter that has one limb."""
    pack = bellyful.load(GAME, pack="first-edition").pack_data()
    slabjaw, skitter = pack["monsters"] = pack["monsters"][:2]
    slabjaw.update(health=50, strength=30, smarts=3, speed=3)
    skitter.update(health=1)
    pack["limbs"] = [row for row in pack["limbs"] if row["name"] in ("Sledge Fist", "Bug Head")]
    pack["settings"].update(starting_distance=1, starting_power=9)
    pack["maps"][0]["rows"] = ["....", "....", "...."]
    return pack


def liked(ask, likes):
    return next(option for like in likes for option in ask["options"] if like in option["label"])


def next_question(ada, bob, likes=BOB_LIKES):
    """Bob answers until Ada is asked, or the game is over."""
    while not (state := ada.state())["ask"] and not state["outcome"]:
        bob.answer(liked(bob.state()["ask"], likes)["id"])
    return state


def press(player, option):
    with player.moving():
        player.move.locator(f"[data-option='{option['id']}']").click()


def touch(player, ask, option):
    """Answer on the table where the option points at something there, and otherwise with its button."""
    if all(option.get(key) is None for key in ("hex", "card", "direction", "spot")):
        return press(player, option)
    with player.moving():
        lit = player.table.get_by_role("button", name=option["label"])
        lit.first.tap()
        if player.table.locator(".menu").count():
            lit.last.tap()


def crowding(player):
    """What is wrong with the table's layout, by screen."""
    found = {}
    for screen, size in SCREENS.items():
        player.page.set_viewport_size(size)
        if faults := player.page.evaluate(CROWDING):
            found[screen] = faults
            player.screenshot("crowded")
    return found


def worn(player, name):
    figure = player.table.get_by_role("button", name=re.compile(f"^Look at .*{name}$")).locator("..")
    return figure.locator("[data-limb]").evaluate_all("limbs => limbs.map((limb) => limb.dataset.limb)")


def test_a_whole_game_by_touching_the_table(new_player, new_remote):
    ada = new_player(phone=True).start(GAME, ["human", "human"], pack=mismatch())
    bob = new_remote(ada.code, "Bob")
    seen = []
    while not (state := next_question(ada, bob))["outcome"]:
        ask = state["ask"]
        loose = any(zone["name"] == "ground" and zone["size"] for zone in state["view"]["zones"])
        waits = loose and "attach" not in seen  # beside Bob, a limb must be a turn's first action
        option = liked(ask, [like for like in ADA_LIKES if not (waits and like == "Attack")])
        expect(ada.prompt).to_have_text(ask["prompt"])
        if ask["kind"] == "fight_on":
            blow = next(event for event in reversed(state["log"]) if event["type"] == "hit")
            expect(ada.table.locator("[data-clash] .up")).to_have_count(2)
            expect(ada.table.locator("[data-clash]")).to_contain_text(blow["text"])
            assert ada.page.evaluate(CROWDING) == []
        if option["label"].startswith("Attach"):
            expect(ada.table.locator("[data-loose='Bug Head']")).to_be_visible()
            assert (worn(ada, "Slabjaw"), worn(ada, "Skitter")) == (["Sledge Fist"], [])
            ada.button("1 loose limb").tap()
            expect(ada.page.get_by_role("dialog")).to_contain_text(
                re.compile("Bug Head.*On A1, from 4 Power", re.S)
            )
            ada.page.keyboard.press("Escape")
            seen.append("attach")
        if option["label"].startswith("Attack") and "attach" in seen:
            assert worn(ada, "Slabjaw") == ["Bug Head"]
            seen.append("wearing")
        seen.append(ask["kind"])
        touch(ada, ask, option)
    expect(ada.ending).to_contain_text(state["outcome"]["text"])
    assert {"monster", "place", "face", "fight_on", "drop", "spot", "wearing"} <= set(seen)


def test_a_standing_answer_refuses_a_rival(new_player, new_remote):
    ada = new_player().start(GAME, ["human", "human"], pack=mismatch())
    bob = new_remote(ada.code, "Bob")
    while (ask := next_question(ada, bob)["ask"])["kind"] != "act":
        press(ada, liked(ask, ADA_LIKES))
    ada.button("Standing answers").click()
    ada.page.get_by_label("Always refuse").check()
    ada.page.keyboard.press("Escape")
    press(ada, liked(ask, ["End turn"]))
    ada.page.reload()
    bob.answer(liked(bob.state()["ask"], ["Ask to move"])["id"])
    expect(ada.page.get_by_role("log")).to_contain_text("You would not let Bob move.")


def test_one_touch_walks_round_a_corner_and_one_undo_walks_back(new_player, new_remote):
    ada = new_player().start(GAME, ["human", "human"], pack=mismatch())
    bob = new_remote(ada.code, "Bob")
    while (ask := next_question(ada, bob, ["Start on A4", *BOB_LIKES])["ask"])["kind"] != "act":
        press(ada, liked(ask, ADA_LIKES))
    ada.table.get_by_role("button", name="Walk to C2, 2 actions").click()
    expect(ada.prompt).to_have_text("Your turn: 1 action left.")
    assert ada.state()["view"]["survey"][0] == "Slabjaw (you): C2, facing south-east."
    expect(ada.prompt).to_be_focused()
    ada.button("Undo").click()
    expect(ada.prompt).to_have_text(ask["prompt"])
    assert ada.state()["view"]["survey"][0] == "Slabjaw (you): A1, facing east."


def test_four_monsters_fit_a_phone_and_the_map_is_told_in_words(new_player):
    ada = new_player(phone=True).start(GAME, ["human"] + ["heuristic"] * 3, ["suicide-woods"])
    ada.play(prefer=["^Refuse", "^Break off"], until="^Your turn")
    view = ada.state()["view"]
    expect(ada.table.get_by_role("list", name="The map in words").get_by_role("listitem")).to_have_text(
        view["survey"]
    )
    for pawn in range(4):
        expect(ada.table.locator(f"[data-pawn='{pawn}']")).to_be_in_viewport(ratio=1)
    ada.assert_fits()
    ada.assert_accessible()


def test_a_neighbour_is_shot_and_no_standing_answer_pays_the_last_health(new_player, new_remote):
    pack = mismatch()
    pack["monsters"][0].update(health=1, strength=1, smarts=1, ability="ranged(range=2)")
    pack["monsters"][1].update(health=50, strength=30)
    pack["limbs"][0].update(health=0)
    pack["settings"].update(starting_power=0)
    ada = new_player(phone=True).start(GAME, ["human", "human"], pack=pack)
    bob = new_remote(ada.code, "Bob")
    while (ask := next_question(ada, bob)["ask"])["kind"] != "act":
        press(ada, liked(ask, ADA_LIKES))
    ada.button("Standing answers").click()
    ada.page.get_by_label("Always pay").check()
    expect(ada.page.locator("label.checked", has_text="pay")).to_have_count(1)
    ada.page.keyboard.press("Escape")
    ada.table.get_by_role("button", name="Shoot at Bob").first.tap()
    with ada.moving():
        ada.table.get_by_role("button", name="Shoot at Bob", exact=True).tap()

    likes = ["Fight on", "Do not heal", "Play", "Cover no"]
    while (ask := next_question(ada, bob, likes)["ask"])["kind"] != "buy":
        press(ada, liked(ask, likes))
    if his := bob.state()["ask"]:  # with nobody else choosing, a standing answer would be given at once
        bob.answer(liked(his, likes)["id"])
    ada.page.reload()
    ada.expect_question()
    press(ada, liked(ask, ["Pay your last Health"]))
    expect(ada.page.get_by_role("log")).to_contain_text("You had paid your last Health")


def test_the_scoring_warning_covers_no_hex_and_hex_names_can_be_read(new_player):
    pack = bellyful.load(GAME).pack_data()
    pack["settings"].update(quiet_rounds=4)
    ada = new_player(phone=True).start(GAME, ["human"] + ["heuristic"] * 3, ["suicide-woods"], pack=pack)
    ada.play(prefer=["^Refuse", "^Break off"], until="^Your turn")
    expect(ada.table).to_contain_text("unless a limb comes off")
    assert ada.table.locator(".names text").count() > 40
    assert crowding(ada) == {}


@pytest.mark.soak
@pytest.mark.parametrize("players, variants", [(2, ["suicide-woods"]), (3, []), (4, ["suicide-woods"])])
def test_the_table_is_never_crowded(new_player, players, variants):
    ada = new_player(phone=True).start(GAME, ["human"] + ["heuristic"] * (players - 1), variants)
    expect(ada.table).to_be_visible()
    looks = 0
    while ada.state()["ask"]:
        assert crowding(ada) == {}, ada.state()["ask"]["prompt"]
        ada.play(moves=4, prefer=["^Attach", "^Attack", "^Play (10|Jack|Queen|King)"], seed=looks)
        looks += 1
    assert looks > 5
