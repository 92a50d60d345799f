"""What a hint says. No test here knows which option is best, since training changes that."""

from types import SimpleNamespace

import pytest

import bellyful
from bellyful.bots import hints
from bellyful.bots.lookahead import Lookahead
from bellyful.engine.table.chance import seeded


def choices(game, players=3, seed=1):
    """Each real choice of one game: the match, the seat, and its options by id."""
    match, bot = bellyful.load(game, players=players).start(seed=seed), bellyful.bot("heuristic", seed=seed)
    while not match.over:
        seat = match.asks[0].seat
        if len(options := match.ask_json(seat)["options"]) > 1:
            yield match, seat, {option["id"]: option for option in options}
        match.play(seat, bot.choose(match, seat))


@pytest.mark.parametrize("game", bellyful.games())
def test_a_hint_with_no_time_still_answers_and_is_rough(game):
    match, seat, options = next(choices(game))
    hint = hints.hint(match, seat, seeded(1), seconds=0)
    assert (hint.simulations, hint.rough) == (1, True)
    assert len(hint.estimates) == min(3, len(options))
    assert {estimate.option for estimate in hint.estimates} <= options.keys()


def test_a_win_that_is_at_hand_is_seen_and_is_not_called_certain():
    def wins(match, seat, option):
        after = match.clone()
        after.play(seat, option)
        return after.over and after.outcome.winners == (seat,)

    match, seat = next(
        (match, seat)
        for seed in range(20)
        for match, seat, options in choices("guts-of-glory", 2, seed)
        if {wins(match, seat, option) for option in options} == {True, False}
    )
    hint = hints.hint(match, seat, seeded(1), 60)
    assert hint.estimates[0].chance == 0.99


class Seen:
    """A lookahead that has already had its results."""

    def __init__(self, match, *results):
        self.real = Lookahead(
            match.position, match.question(0), match.game.spec.heuristic(seeded(1)), seeded(1)
        )
        self.prospects, self.estimates = self.real.prospects, self.real.estimates
        for prospect, chances in zip(self.prospects, results, strict=False):
            prospect.results = list(chances)

    def weigh(self, *arguments, kept):
        return ()


@pytest.mark.parametrize(
    ("results", "said", "rough"),
    [
        ([[0.5] * 50, [0.3] * 50, [0.53] * 50], [(0.5, False), (0.5, True), (0.3, False)], False),
        ([[0.5] * 50, [0.49] * 50, [0.47] * 50], [(0.5, False), (0.49, True), (0.47, False)], False),
        ([[1.0] * 50, [0.0] * 50], [(0.99, False), (0.01, False)], False),
        ([[0.0] * 50, [0.0] * 50], [(0.01, False), (0.01, True)], False),
        ([[0.5] * 3], [(0.5, False)], True),
        ([[0.0, 1.0] * 25], [(0.5, False)], True),
        ([], [(0.5, False)], True),
    ],
)
def test_no_option_is_shown_above_the_pick_and_few_or_scattered_results_are_rough(
    monkeypatch, results, said, rough
):
    match = bellyful.load("gutsy", players=2).start(seed=1)
    monkeypatch.setattr(hints, "look_ahead", lambda *_: Seen(match, *results))
    monkeypatch.setattr(hints, "why_untrained", lambda game: None)
    monkeypatch.setattr(hints, "DEAD_HEAT", -1)
    hint = hints.hint(match, 0, seeded(1))
    assert [(round(each.chance, 3), each.about_as_good) for each in hint.estimates] == said
    assert hint.rough == rough
    monkeypatch.setattr(hints, "why_untrained", lambda game: "Untrained.")
    assert hints.hint(match, 0, seeded(1))[2:] == (True, "Untrained.")


@pytest.mark.parametrize(("gap", "is_picked"), [(0, True), (0.03, False)])
def test_a_dead_heat_goes_to_the_heuristics_choice(monkeypatch, gap, is_picked):
    match = bellyful.load("gutsy", players=2).start(seed=1)
    seen = Seen(match, [0.5] * 200, [0.5 - gap] * 200)
    first, second = seen.prospects[:2]
    second.rating = first.rating
    heuristic = SimpleNamespace(answer=lambda table, question: second.option)
    known = SimpleNamespace(position=match.position, question=match.question)
    known.game = SimpleNamespace(spec=SimpleNamespace(heuristic=lambda rng: heuristic))
    monkeypatch.setattr(hints, "_as_known_to", lambda *_: known)
    monkeypatch.setattr(hints, "look_ahead", lambda *_: seen)
    monkeypatch.setattr(hints, "why_untrained", lambda game: None)
    said = [estimate.option for estimate in hints.hint(match, 0, seeded(1)).estimates]
    assert said == ([second.option, first.option] if is_picked else [first.option, second.option])


@pytest.mark.parametrize("game", bellyful.games())
def test_a_hint_and_its_reasons_are_the_same_whatever_the_seat_cannot_see(game):
    def said(match, seat, options):
        reasons = [hints.reason(match, seat, option, seeded(3)) for option in list(options)[:4]]
        return hints.hint(match, seat, seeded(3), 8), reasons

    for number, (match, seat, options) in enumerate(choices(game)):
        if number in (0, 7, 14):
            moves = match.moves.copy()
            assert said(match.resample(seat, seed=2), seat, options) == said(match, seat, options)
            assert match.moves == moves


def test_a_reason_follows_a_card_to_its_target():
    followed = 0
    for match, seat, options in choices("gut-check"):
        for option in options.values():
            reason, after = hints.reason(match, seat, option["id"], seeded(1)), match.clone()
            after.play(seat, option["id"])
            if "Then: " not in reason:
                assert reason == option.get("detail", "")
            else:
                followed += 1
                assert after.can_go_back(seat)
                assert any(f"Then: {each['label']}" in reason for each in after.ask_json(seat)["options"])
        if followed > 10:
            break
    assert followed > 10
