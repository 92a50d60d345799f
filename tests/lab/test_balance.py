"""The report's two promises: it finds what is there, and seldom finds what is not."""

from base64 import b64encode
from dataclasses import replace

import pytest

import bellyful
from bellyful.lab import card_trials, plain_games, statistics, study
from bellyful.lab.balance import NamedPack, Request, measure, plan
from bellyful.lab.edits import Cell, edits
from bellyful.lab.findings.pack import of_pack
from bellyful.lab.report import findings
from bellyful.lab.results import analyse
from bellyful.lab.sections import sections
from bellyful.lab.series import Series
from bellyful.lab.study import PLAIN_GAMES_EACH, Study
from bellyful.lab.workers import open_workers


@pytest.fixture(autouse=True)
def few_plain_games(monkeypatch):
    monkeypatch.setattr(study, "PLAIN_GAMES_EACH", 2)


def short_food_fight(pizza_hits=1):
    """Three foods that are alike unless the Pizza is changed, in a game that is soon over."""
    pack = bellyful.load("food-fight").pack_data()
    copies = {"Pizza": 3, "Jelly": 10, "Tomato": 10, "Food Tray": 6}
    pack["cards"] = [
        card | {"copies": copies[card["name"]]} for card in pack["cards"] if card["name"] in copies
    ]
    pack["cards"][0]["effect"] = f"throw(hits={pizza_hits})"
    pack["settings"]["two_player_hit_limit"] = 4
    return pack


def studied(games, *packs_and_seeds, players=2):
    series = [
        Series.of(bellyful.load("food-fight", players, pack=pack), ["heuristic"], seed)
        for pack, seed in packs_and_seeds
    ]
    study = Study(tuple(series), ("random", "heuristic"))
    return analyse(study, study.play(range(games)), games, ["before", "after"])


def reported(games, *packs, game="food-fight", players=2, **asked):
    named = list(map(NamedPack, ["before", "after"], packs))
    request = Request(game, named, [players], games, ladder=["random", "heuristic"], seed=1, **asked)
    with open_workers(1, None) as workers:
        return measure(plan(request), workers)


def said(results):
    return [finding for _, group in findings(results) for finding in group]


def headlines(found):
    return [finding.headline for finding in found]


def with_pack(results, **changed):
    return replace(results, packs=[replace(results.packs[0], **changed)])


def test_a_planted_card_leads_the_comparison_and_side_effects_follow():
    report = reported(600, short_food_fight(), short_food_fight(pizza_hits=5))
    (results,) = report.counts
    assert not any("overpowered" in headline for headline in headlines(of_pack(results, 0)))
    assert "Pizza looks overpowered: nothing else is nearly as good to draw." in headlines(
        of_pack(results, 1)
    )
    answer = report.answers()[0]
    assert answer.cells == (Cell("effect", "throw(hits=1)", "throw(hits=5)"),)
    (effect,) = answer.effects
    assert effect.matters and effect.before.high < effect.after.low and effect.key in results.differing
    assert effect.after.n > 3 * results.packs[1].estimates["drawn", "Jelly"].n
    edit, large, *_ = said(results)
    assert edit.headline == "Pizza is better to draw, by enough to matter."
    assert edit.detail == "Changed: effect throw(hits=1) \u2192 throw(hits=5)."
    assert large.headline.endswith("side effects are large enough to matter.")
    assert any(point.startswith("Turns in a game: from") for point in large.points)


def test_a_side_effect_that_is_real_but_trivial_is_said_to_be():
    (results,) = reported(30, short_food_fight(), short_food_fight()).counts
    trivial = results.differences | {("turns",): statistics.Estimate(0.05, 0.02, 0.08, 30)}
    first = said(replace(results, differences=trivial, differing={("turns",)}))[0]
    assert (first.headline, first.detail) == (
        "1 side effect is real, but too small to matter.",
        "Turns in a game.",
    )


def test_a_report_names_print_only_cards_and_calls_only_played_values_stand_ins():
    pack = short_food_fight()
    assert "stand-in" in reported(4, pack, only=["length"]).html()
    pack["cards"] = [
        *(row | {"source": "original"} for row in pack["cards"]),
        {"name": "Hum", "print_only": "Hum."},
    ]
    page = reported(4, pack, only=["length"]).html()
    assert "leaves it out of play: Hum." in page and "stand-in" not in page


def test_added_removed_and_print_only_cards_and_settings_each_lead_with_their_own_figures():
    before, after = short_food_fight(), short_food_fight(pizza_hits=5)
    after["cards"][0]["name"] = "Anvil"
    after["cards"][1]["print_only"] = "Wobble."
    after["cards"][2]["art"] = "banana"
    after["settings"]["two_player_hit_limit"] = 12
    report = reported(150, before, after, only=["edits"])
    answers = {answer.name: answer for answer in report.answers()}
    assert {name: (each.status, each.changes_play) for name, each in answers.items()} == {
        "Anvil": ("added", True),
        "Jelly": ("removed", True),
        "Pizza": ("removed", True),
        "Settings": ("changed", True),
        "Tomato": ("changed", False),
    }
    assert answers["Anvil"].effects[0].before is answers["Pizza"].effects[0].after is None
    found = headlines(said(report.counts[0]))
    assert found[0] == "Anvil is better to draw than the average card, by enough to matter."
    assert found[-2:] == [
        "Settings: with all the edits, games are longer, by enough to matter.",
        "1 edit cannot change play.",
    ]
    (notice,) = report.notices
    assert notice.startswith("With after: ") and "Jelly" in notice and notice in report.html()
    with pytest.raises(bellyful.BellyfulError, match="print-only"):
        reported(1, after, only=["jelly"])


def test_a_new_card_keeps_its_trials_when_every_old_one_is_removed():
    after = short_food_fight() | {"cards": [{"name": "Anvil", "copies": 20, "effect": "throw(hits=2)"}]}
    report = reported(16, None, after, only=["edits"])
    first, second, *_ = report.answers()
    assert report.counts[0].scope.focus == [first.name] == ["Anvil"] and first.effects[0].after.n == 16
    assert second.status == "removed" and 0 < second.effects[0].before.n <= 4


def test_more_copies_of_a_card_are_judged_by_the_game_as_a_whole():
    more = short_food_fight()
    more["cards"][-1]["copies"] *= 4
    (finding,) = said(reported(40, short_food_fight(), more, only=["Food Tray"]).counts[0])
    assert finding.headline == "Food Tray: games are longer, by enough to matter."


def test_a_picture_is_named_as_an_edit_and_its_data_is_in_no_report():
    after = short_food_fight()
    picture = (
        "data:image/svg+xml;base64,"
        + b64encode(
            b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
        ).decode()
    )
    after["pictures"], after["cards"][0]["art"] = {"cat.svg": picture}, "cat.svg"
    report = reported(2, short_food_fight(), after)
    assert said(report.counts[0])[0].points == ("Pizza. Changed: art pizza \u2192 cat.svg.",)
    assert "data:image" not in report.html() + str(report.json())
    with pytest.raises(bellyful.BellyfulError, match="nothing that changes play"):
        reported(2, short_food_fight(), after, only=["edits"])


@pytest.mark.parametrize("game", ["gutsy", "grunt-growl-tear"])
def test_slow_bots_answer_the_headline_questions_from_one_game_each(game):
    order = reported(2, None, game=game, bots=["search:2"]).answers()[0]
    assert (order.kind, order.games) == ("turn-order", 2)


def test_an_edited_limb_is_judged_by_its_monsters_wins():
    before, after = (bellyful.load("grunt-growl-tear").pack_data() for _ in range(2))
    for limb in after["limbs"][:1]:
        limb |= {"strength": 9, "health": 9}
    (answer,) = reported(80, before, after, game="grunt-growl-tear", only=["edits"]).answers()
    lead = answer.effects[0]
    assert (lead.key, lead.matters) == (("character", limb["monster"]), True) and lead.change.value > 0


def test_one_card_alone_takes_fewer_playouts_than_the_whole(monkeypatch):
    playouts, play = [], card_trials.play_table
    for module in (card_trials, plain_games):
        monkeypatch.setattr(module, "play_table", lambda *given: playouts.append(1) or play(*given))
    monkeypatch.setattr(study, "PLAIN_GAMES_EACH", PLAIN_GAMES_EACH)

    def cost(*only):
        playouts.clear()
        (results,) = reported(30, None, game="gut-check", only=only).counts
        effect = results.packs[0].estimates["drawn", "Prebiotics"]
        return len(playouts), {key[1:] for key in results.packs[0].estimates}, effect

    (whole, _, _), (alone, measured, effect) = cost(), cost("prebiotics")
    assert alone < whole / 1.5 and measured == {("Prebiotics",)} and effect.n > 25


def test_turn_order_alone_has_the_figures_of_the_whole_report():
    (whole,) = reported(20, None, game="gutsy").counts
    (alone,) = reported(40, None, game="gutsy", only=["Turn order"]).counts
    assert alone.packs[0].estimates == {
        key: whole.packs[0].estimates[key] for key in [("place", 0), ("place", 1)]
    }
    (finding,) = said(alone)
    assert finding.headline == "Turn order is not settled; about 39,000 more games would settle it."
    assert finding.detail.endswith("--only turn-order --games 39040.")


def test_a_wider_margin_is_settled_sooner():
    (results,) = reported(600, None, game="gutsy", only=["turn-order"], margin=0.1).counts
    assert headlines(said(results)) == ["Turn order is even, to within 10 points."]


def test_comebacks_are_not_measurable_where_the_standings_show_no_leader():
    (results,) = reported(150, None, players=4).counts
    assert "Comebacks are not measurable." in headlines(said(results))
    (panel,) = (panel for panel in sections(results.packs) if panel.id == "comebacks")
    assert ("comeback",) not in panel.keys
    (results,) = reported(100, None, players=2).counts
    assert "Comebacks are possible." in headlines(said(results))


def test_identical_packs_on_different_seeds_differ_no_more_often_than_the_error_rate():
    pack = short_food_fight()
    runs = [studied(40, (pack, 2 * run), (pack, 2 * run + 1)) for run in range(40)]
    # At an error rate of 5%, more than 6 false alarms in 40 runs has a chance of 0.3%.
    assert sum(bool(run.differing) for run in runs) <= 6
    # Without the correction for testing many figures at once, that would have been exceeded.
    assert sum(any(figure.p < 0.05 for figure in run.differences.values()) for run in runs) > 6


def test_identical_packs_on_the_same_seeds_do_not_differ_at_all():
    results = studied(30, (short_food_fight(), 1), (short_food_fight(), 1))
    assert {figure.value for figure in results.differences.values()} == {0}
    assert said(results)[0].headline == "No difference between the packs is beyond noise."


def test_an_advantage_by_turn_order_is_found():
    pack = short_food_fight()
    pack["settings"]["two_player_hit_limit"] = 1
    assert headlines(said(studied(75, (pack, 1))))[0] == "Going first is an advantage."


def test_a_rate_whose_interval_clears_a_fair_share_is_not_called_no_sign_of_skill():
    results = studied(30, (short_food_fight(), 1))

    def of_skill(wins):
        rung = {("rung", ("random", "heuristic")): statistics.rate(wins, 100)}
        return headlines(said(with_pack(results, estimates=results.packs[0].estimates | rung, found=set())))

    assert "Skill may matter, but it takes more games to rule out luck." in of_skill(62)
    assert "No sign was found that skill matters." in of_skill(52)


def test_no_panel_hides_its_figures_without_showing_a_chart():
    panels = {panel.id: panel for panel in sections(studied(30, (short_food_fight(), 1)).packs)}
    assert "Pizza" in panels["uses"].chart
    assert all(panel.chart for panel in panels.values() if panel.folded)


def test_one_game_gives_no_verdict_and_no_interval_of_no_width():
    order, length, _, few = said(studied(1, (short_food_fight(), 1)))
    assert order.headline.startswith("Turn order is not settled")
    assert few.headline == "Too few games to judge the rest."
    assert "(no interval yet)" in length.detail


def test_a_card_that_seldom_came_up_is_not_counted_as_tested_or_dropped_in_silence():
    results = studied(30, (short_food_fight(), 1))
    seldom = {("drawn", "Trifle"): statistics.Estimate(0, 0, 0, n=3)}
    often = {key: replace(each, n=30) for key, each in results.packs[0].estimates.items()}
    results = with_pack(results, estimates=often | seldom)
    (detail,) = (finding.detail for finding in said(results) if finding.section == "drawn")
    assert detail.startswith("Of the 4 tested") and detail.endswith("1 more came up too seldom to test.")
    (panel,) = (panel for panel in sections(results.packs) if panel.id == "drawn")
    assert "Trifle" not in panel.chart and "Not charted: 1 that" in panel.caption


def test_truncated_games_are_counted_and_said():
    pack = short_food_fight()
    pack["settings"] |= {"two_player_hit_limit": 30, "stalemate_turns": 10}
    results = studied(5, (pack, 1))
    assert "5 of 5 games stalled and were truncated." in headlines(said(results))


def test_the_changes_between_packs_are_listed():
    before, after = short_food_fight(), short_food_fight(pizza_hits=5)
    after["settings"]["hit_limit"] = 7
    after["cards"][1]["name"] = "Trifle"
    found = edits(*(bellyful.load("food-fight", pack=data) for data in (before, after)))
    assert [(edit.name, edit.status, edit.cells) for edit in found] == [
        ("Settings", "changed", (Cell("hit_limit", "10", "7"),)),
        ("Pizza", "changed", (Cell("effect", "throw(hits=1)", "throw(hits=5)"),)),
        ("Trifle", "added", (Cell("copies", "", "10"), Cell("effect", "", "throw(hits=1)"))),
        ("Jelly", "removed", ()),
    ]
