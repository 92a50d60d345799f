"""Any pack that passes the checker plays to its end, whatever its designer was thinking."""

import json
import time
from collections import Counter
from itertools import count
from random import Random

import pytest

import bellyful
from bellyful.bots.simulation import chances_on
from bellyful.bots.trained import usable_weights
from bellyful.bots.weights import weights_of
from bellyful.engine.play.playout import Seated, play_out
from bellyful.engine.table.chance import seeded
from bellyful.packs.files import check_data
from bellyful.registry import spec
from tests.soak.random_packs import random_pack

CASES, PACKS_IN_A_CASE = 4, 150
ONE_MATCH_IN = 10
SET_UPS = 4
ENDLESS = 5_000_000
"""Far more questions and events than the longest backstop that a pack can set lets through."""
LEARNED_DECISIONS = 500
MATCH_EVENTS = 1500
"""Time is then called on a match, since wording and replaying every event is slow."""


class Count:
    """Watches a playout, and stops one that would never end."""

    def __init__(self):
        self.questions = self.events = self.in_this_move = self.most_in_a_move = 0

    def chose(self, table, question, option):
        self.questions += 1
        self.in_this_move = 0
        assert self.questions < ENDLESS, "play does not end"

    def hear(self, table, event):
        self.events += 1
        self.in_this_move += 1
        self.most_in_a_move = max(self.most_in_a_move, self.in_this_move)
        assert self.events < ENDLESS, "play does not end"


def random_game(game_id, pack, chance):
    """Raises PackError if the pack is too small for the players or the variants that were drawn."""
    found = spec(game_id)
    variants = []
    for variant in chance.sample(found.offered_variants, len(found.offered_variants)):
        clashes = any(each.id in variant.excludes or variant.id in each.excludes for each in variants)
        if not clashes and chance.random() < 0.3:
            variants.append(variant)
    players = chance.randint(found.min_players, found.max_players)
    return bellyful.load(game_id, players, [variant.id for variant in variants], pack)


def check_ending(game, table):
    assert table.outcome.reason and table.outcome.winners
    assert set(table.outcome.winners) <= set(range(game.players))
    assert sorted(card.id for zone in table.zones for card in zone.cards) == list(range(len(game.box.cards)))


def check_playout(game, name, seed):
    counted = Count()
    played = play_out(game, seed, [bellyful.bot(name, seed)] * game.players, counted)
    check_ending(game, played.table)
    if name == "random":  # Unwatched, it takes a faster way through the engine.
        assert play_out(game, seed, [bellyful.bot(name, seed)] * game.players).outcome == played.outcome
    return counted


def check_trained_player(game, seed, figures):
    """Whether or not the pack is too odd for it to be seated, it has to look at the pack to tell."""
    figures["played by learned"] += usable_weights(game) is not None
    player = weights_of(game.spec).player(game.spec, seeded(seed))
    table = game.new_table(seeded(seed))
    driver = table.driver = Seated([player] * game.players)
    while table.outcome is None and driver.decisions < LEARNED_DECISIONS:
        table.advance()
        assert sum(chances_on(table, player)) == pytest.approx(1)


def check_match(game, seed, chance):
    json.dumps(game.catalog())
    match = game.start(seed)
    bots = [bellyful.bot(name, seed) for name in ("random", "heuristic")]
    while not match.over and len(match.events) < MATCH_EVENTS:
        ask = chance.choice(match.asks)
        labels = [option.label for option in ask.options]
        assert ask.prompt and all(labels) and len(set(labels)) == len(labels), labels
        if chance.random() < 0.1:
            view = match.view(chance.choice([None, ask.seat]))
            assert sum(zone["size"] for zone in view["zones"]) == len(game.box.cards)
        match.play(ask.seat, chance.choice(bots).choose(match, ask.seat))
    if not match.over:
        match.stop()
    check_ending(game, match.position.table)
    log = match.log(0)
    assert all(event["text"] for event in log)
    again = bellyful.replay(json.dumps(match.record()))
    assert (again.notice, again.outcome, again.log(0)) == (None, match.outcome, log)


def check_pack(game_id, seed, figures, with_match):
    pack = random_pack(spec(game_id), seed)
    if check_data(spec(game_id), pack).pack is None:
        figures["not valid"] += 1
        return
    figures["valid packs"] += 1
    chance = Random(seed)
    for _ in range(SET_UPS):
        try:
            game = random_game(game_id, pack, chance)
            break
        except bellyful.PackError as error:
            assert str(error).endswith(".")
    else:
        figures["refused at set-up"] += 1
        return
    figures["played"] += 1
    for name in ("random", "heuristic"):
        counted = check_playout(game, name, seed)
        figures.update(playouts=1, questions=counted.questions)
        figures |= Counter(
            {"most events in a game": counted.events, "most events in a move": counted.most_in_a_move}
        )
    check_trained_player(game, seed, figures)
    if with_match:
        check_match(game, seed, chance)
        figures["matches replayed"] += 1


def check_packs(game_id, first_seed, wanted, one_match_in):
    figures, start = Counter(), time.process_time()
    for seed in count(first_seed):
        try:
            check_pack(game_id, seed, figures, seed % one_match_in == 0)
        except Exception as error:
            error.add_note(f"The pack is random_pack(spec({game_id!r}), {seed}).")
            raise
        assert seed < first_seed + 2 * wanted + 20, "the generator has fallen behind the game's checks"
        if figures["played"] == wanted:
            break
    listed = ", ".join(f"{name}: {number:,}" for name, number in figures.items())
    print(f"Random packs for {game_id}, in {time.process_time() - start:.0f} s. {listed}")
    assert figures["matches replayed"]


@pytest.mark.parametrize("game_id", bellyful.games())
def test_a_few_random_packs_play_to_their_end(game_id):
    check_packs(game_id, 2, wanted=3, one_match_in=1)


@pytest.mark.soak
@pytest.mark.parametrize("case", range(1, CASES + 1))
@pytest.mark.parametrize("game_id", bellyful.games())
def test_thousands_of_random_packs_play_to_their_end(game_id, case):
    check_packs(game_id, case * 10_000, PACKS_IN_A_CASE, ONE_MATCH_IN)
