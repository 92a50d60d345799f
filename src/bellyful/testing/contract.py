"""What every game must do, checked by playing it."""

import copy
import json
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from bellyful.bots.registry import bot
from bellyful.engine.errors import IllegalMove
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import Match, start
from bellyful.engine.play.playout import Played, play_out, play_table
from bellyful.engine.play.policy import Policy
from bellyful.engine.play.standings import with_standings
from bellyful.engine.play.view import counters_of
from bellyful.engine.table.cards import EVERYONE
from bellyful.engine.table.chance import seeded
from bellyful.engine.table.counters import PER_CARD
from bellyful.engine.table.events import Event
from bellyful.engine.table.questions import Question
from bellyful.engine.table.snapshot import copy_of
from bellyful.engine.table.table import Table
from bellyful.packs.loading import PackSource
from bellyful.records import replay
from bellyful.registry import load, spec
from bellyful.testing import secrecy
from bellyful.testing.secrecy import seen_by, viewers

MOST_QUESTIONS = 200_000


def setups(game_id: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Every player count, with no variant, with each, and with as many as go together."""
    game = spec(game_id)
    together: list[str] = []
    for variant in game.offered_variants:
        if not set(variant.excludes) & set(together):
            together.append(variant.id)
    choices = dict.fromkeys([(), *((variant.id,) for variant in game.offered_variants), tuple(together)])
    for players in range(game.min_players, game.max_players + 1):
        for variants in choices:
            try:
                load(game_id, players, variants)
            except ValueError:
                if not variants:
                    raise
            else:
                yield players, variants


def check_contract(
    game_id: str,
    players: int | None = None,
    variants: Iterable[str] = (),
    seed: int = 0,
    *,
    pack: PackSource = None,
) -> None:
    """Play the game and raise AssertionError at the first promise that it breaks."""
    game = load(game_id, players, variants, pack)
    chance = Random(f"{game_id} {game.players} {game.variants} {seed}")
    _check_catalog(game)
    _check_play_ends(game, chance)
    match = game.start(chance.getrandbits(64) + 2**64)
    sensible = bot("heuristic", seed)
    met: set[tuple[str, bool, int]] = set()
    for _ in range(MOST_QUESTIONS):
        if match.over:
            break
        question = chance.choice(match.position.questions)
        seat = question.seat
        _check_cards(match.position.table)
        _check_options(match, seat)
        kind = (question.prompt, bool(match.position.answers), len(match.position.questions))
        if kind not in met or chance.random() < 0.003:
            met.add(kind)
            _check_question(match, seat, chance, thorough=len(met) % 6 == 2)
        before = match.clone()
        wild = chance.random() < 0.3
        match.play(seat, chance.choice(question.options) if wild else sensible.choose(match, seat))
        if len(match.events) == len(before.events) and chance.random() < 0.1:
            secrecy.check_unshown_answer(before, match, seat)
            _check_back(before, match, seat)
    _check_finished(match)
    _check_nothing_changes_later(match, chance)


def _check_catalog(game: Game) -> None:
    catalog = game.catalog()
    assert json.loads(json.dumps(catalog)) == catalog, "the catalog is not plain JSON"
    for name, card in catalog["cards"].items():
        assert {"type", "title", "text", "art", "source"} <= card.keys(), f"{name} lacks a printed field"
    assert game.spec.rulebook().strip(), "the game has no rulebook"


class _Stubborn(Policy):
    """Always the first option, or always the last."""

    def __init__(self, last: bool) -> None:
        super().__init__(seeded(0))
        self.last = last
        self.answers = 0

    def answer(self, table: Table[Any], question: Question) -> int:
        self.answers += 1
        assert self.answers < MOST_QUESTIONS, "play does not end"
        return max(question.options) if self.last else min(question.options)


def _check_play_ends(game: Game, chance: Random) -> None:
    for last in (False, True):
        table = game.new_table(seeded(chance.getrandbits(32)))
        _check_cards(play_table(table, [_Stubborn(last)] * game.players).table)
    for name in ("random", "heuristic"):
        seed = chance.getrandbits(32)
        first, second, watched, other = (
            play_out(game, seed + later, [bot(name, seed)] * game.players, watcher)
            for watcher, later in ((None, 0), (None, 0), (_Onlooker(), 0), (None, 1))
        )
        recycled = play_out(game, seed, [bot(name, seed)] * game.players, after=other)
        assert _end_of(first) == _end_of(second), "play is not repeatable"
        assert _end_of(first) == _end_of(watched), "play goes differently when it is watched"
        assert _end_of(first) == _end_of(recycled), "play goes differently on a recycled table"
        _check_cards(first.table)


class _Onlooker:
    def chose(self, table: Table[Any], question: Question, option: int) -> None:
        pass

    def hear(self, table: Table[Any], event: Event) -> None:
        pass


def _end_of(played: Played) -> object:
    table = played.table
    return played.outcome, played.decisions, [zone.cards for zone in table.zones], counters_of(table)


def _check_cards(table: Table[Any]) -> None:
    ids = sorted(card.id for zone in table.zones for card in zone.cards)
    assert ids == list(range(len(table.box.cards))), "a card was lost or duplicated"
    recounted = copy_of(table)
    recounted.count_afresh()
    assert recounted.copied_numbers == table.copied_numbers, "a running count has gone astray"
    on_cards = [counters for counters in table.counters if counters.shape == PER_CARD]
    for zone in table.zones:
        assert not zone.slots or zone.size() <= zone.slots, f"{zone.name} holds more than its slots"
        if zone.seen_by != EVERYONE:
            assert all(card.group & zone.holds for card in zone.cards), f"{zone} holds a card that it may not"
            for counters in on_cards:
                assert not any(counters.values[card.id] for card in zone.cards), (
                    f"{counters.name} marks {zone}"
                )


def _check_options(match: Match, seat: int) -> None:
    box, ask = match.game.box, match.ask_json(seat)
    assert ask is not None and ask["prompt"] and ask["kind"] in box.prompts, f"an undeclared prompt: {ask}"
    labels = [option["label"] for option in ask["options"]]
    assert labels and all(labels) and len(set(labels)) == len(labels), f"labels must differ: {labels}"
    assert all(0 <= option["id"] < len(box.actions) for option in ask["options"])


def _everything(match: Match) -> list[dict[str, Any]]:
    """What all viewers see, with just the end of each log."""
    since = max(0, len(match.events) - 12)
    return [
        {"view": match.view(each), "log": match.log(each, since=since), "ask": match.ask_json(each)}
        for each in viewers(match)
    ]


def _check_question(match: Match, seat: int, chance: Random, thorough: bool) -> None:
    seed = chance.getrandbits(32)
    _check_illegal_moves(match, seat)
    _check_copies(match, seed, with_record=thorough)
    _check_either_order(match, chance)
    secrecy.check_fair_bots(match, seat, seed)
    for viewer in (seat, chance.choice([each for each in viewers(match) if each != seat])):
        twin = secrecy.check_resample(match, viewer, seed)
        _check_cards(twin.position.table)
        secrecy.check_who_is_asked(match, twin, viewer, chance)
        _play_on(twin, seed, MOST_QUESTIONS if thorough and viewer == seat else 8)
    stopped = match.clone()
    stopped.stop()
    assert stopped.outcome is not None and stopped.outcome.winners, "calling time must name a winner"
    assert stopped.log(None)[-1]["text"] and stopped.view(None)["over"]
    _check_standings(stopped)


def _check_standings(match: Match) -> None:
    result = match.outcome_json(None)
    assert result is not None
    assert all(with_standings(result, match, None)["decided"]), "what decided a game has an empty line"


def _check_illegal_moves(match: Match, seat: int) -> None:
    before, options = _everything(match), match.question(seat).options
    absent = next(option for option in range(len(options) + 1) if option not in options)
    idle = [
        (other, options[0])
        for other in range(-1, match.game.players + 1)
        if other not in match.position.waiting()
    ]
    for move in [(seat, absent), (seat, -1), (seat, "0"), (seat, None), *idle]:
        try:
            match.play(*move)
        except IllegalMove:
            continue
        raise AssertionError(f"the illegal move {move} was accepted")
    assert _everything(match) == before, "an illegal move changed the match"


def _check_copies(match: Match, seed: int, with_record: bool) -> None:
    before = _everything(match)
    assert json.loads(json.dumps(before)) == before, "a view, log or ask is not plain JSON"
    copies: list[Any] = [match.clone(), copy.deepcopy(match), pickle.loads(pickle.dumps(match))]
    if with_record:
        copies.append(replay(json.loads(json.dumps(match.record()))))
    futures = []
    for each in copies:
        assert _everything(each) == before, "a copy differs from its original"
        _play_on(each, seed, 6)
        futures.append(each.view(0))
    assert all(future == futures[0] for future in futures), "copies play on differently"
    assert _everything(match) == before, "playing a copy changed its original"


def _check_either_order(match: Match, chance: Random) -> None:
    moves = [(question.seat, chance.choice(question.options)) for question in match.position.questions]
    if len(moves) > 1:
        forwards, backwards = match.clone(), match.clone()
        for move, opposite in zip(moves, reversed(moves), strict=True):
            forwards.play(*move)
            backwards.play(*opposite)
        assert _everything(forwards) == _everything(backwards), "the order of secret answers matters"


def _check_back(before: Match, after: Match, seat: int) -> None:
    if after.can_go_back(seat):
        again = after.clone()
        again.go_back(seat)
        assert again.moves == before.moves and again.ask_json(seat) == before.ask_json(seat), (
            "Back went astray"
        )


def _play_on(match: Match, seed: int, questions: int) -> None:
    player = bot("heuristic", seed)
    for _ in range(questions):
        if match.over:
            return
        seat = match.position.waiting()[0]
        match.play(seat, player.choose(match, seat))
    assert questions < MOST_QUESTIONS, "play does not end"


def _check_finished(match: Match) -> None:
    outcome = match.outcome
    assert outcome is not None and not match.asks, "play does not end"
    assert outcome.reason and outcome.winners and set(outcome.winners) <= set(range(match.game.players))
    _check_standings(match)
    _check_cards(match.position.table)
    for viewer in viewers(match):
        secrecy.check_knowledge(match, viewer)
        seen = seen_by(match, viewer)
        assert sum(zone["size"] for zone in seen["view"]["zones"]) == len(match.game.box.cards)
        assert all(event["text"] for event in seen["log"]), "an event has no text"
    assert Counter(event.type for event in match.events)["over"] == 1 and match.events[-1].type == "over"
    again = replay(json.loads(json.dumps(match.record())))
    assert again.notice is None and again.outcome == outcome, "the record does not replay"


def _check_nothing_changes_later(finished: Match, chance: Random) -> None:
    """A match that is never cloned plays on with one table. What it has handed out must not alias that table."""
    match = start(finished.game, finished.seed)
    for seat, option in finished.moves:
        if chance.random() > 0.05:
            match.play(seat, option)
            continue
        given = [match.view(seat), match.ask_json(seat), match.log(seat, since=-3)]
        asks = match.asks
        written = json.dumps(given), repr(asks)
        match.play(seat, option)
        assert (json.dumps(given), repr(asks)) == written, (
            "a view, an ask or an event changed after it was given"
        )
