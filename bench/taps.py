"""How many taps a game takes, in Chromium on a phone's screen, with the page answering for the player and without."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

import bellyful
from bellyful.registry import spec
from bellyful.server.testing import serving
from bellyful.service.tables.autoplay import bot_seed
from bench.offline import FLAGS
from bench.timing import Row
from scripts import chromium

MOST_TAPS_A_CHOICE, MOST_TAPS_A_FORCED_TURN, MOST_QUESTIONS_LEFT = 1.2, 1, 0.5
FOOD_FIGHT, GRUNT = "food-fight", "grunt-growl-tear"
PLAYERS = {"gutsy": 4, FOOD_FIGHT: 2}  # the rest have their usual number
MOST_DEALS = 2  # counts do not vary from run to run, as times do
PLAY = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")


@dataclass
class Question:
    """One that the game asks seat 0."""

    turn: tuple[int, int]  # the deal and the turn
    forced: bool
    option: int
    taps: int = 0


def taps(games: list[str], rounds: int) -> Iterator[Row]:
    """Taps on a phone, with automatic answers against without, over the same games."""
    from playwright.sync_api import sync_playwright

    rounds = min(rounds, MOST_DEALS)
    program = chromium.find_chromium()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        for game in games:
            before, after = (
                [question for deal in range(rounds) for question in _played(browser, game, deal, automatic)]
                for automatic in (False, True)
            )
            yield _forced_turns(before, after) if game == FOOD_FIGHT else _choices(game, before, after)
            if game == GRUNT:
                yield _questions(before, after, rounds)


def _choices(game: str, before: list[Question], after: list[Question]) -> Row:
    def counts(questions: list[Question]) -> tuple[int, int]:
        return sum(each.taps for each in questions), sum(
            each.taps > 0 and not each.forced for each in questions
        )

    (old_taps, old_choices), (new_taps, choices) = counts(before), counts(after)
    new, old = new_taps / choices, old_taps / old_choices
    figure = f"{new:4.2f} a choice, from {old:4.2f} ({new_taps} taps, from {old_taps})"
    return Row(game, figure, f"{MOST_TAPS_A_CHOICE} taps", new <= MOST_TAPS_A_CHOICE)


def _forced_turns(before: list[Question], after: list[Question]) -> Row:
    def by_turn(questions: list[Question]) -> list[int]:
        chose = {each.turn for each in questions if not each.forced}
        counts = Counter[tuple[int, int]]()
        for each in questions:
            counts[each.turn] += each.taps
        return [count for turn, count in counts.items() if turn not in chose]

    old, new = by_turn(before), by_turn(after)
    figure = f"{min(new)} to {max(new)} on each of {len(new)} forced turns, from {min(old)} to {max(old)}"
    return Row(FOOD_FIGHT, figure, f"{MOST_TAPS_A_FORCED_TURN} tap", max(new) <= MOST_TAPS_A_FORCED_TURN)


def _questions(before: list[Question], after: list[Question], rounds: int) -> Row:
    old, new = (sum(each.taps > 0 for each in questions) for questions in (before, after))
    figure = f"{new / old:4.0%} of the questions ({new / rounds:.0f} a game, from {old / rounds:.0f})"
    return Row(GRUNT, figure, f"{MOST_QUESTIONS_LEFT:.0%}", new <= MOST_QUESTIONS_LEFT * old)


def _script(game: str, players: int, deal: int) -> list[Question]:
    """Seat 0's questions at a table of Normal bots. It plays as they do, but for its routine answers."""
    match = bellyful.load(game, players=players).start(seed=deal)
    asked, script = Counter[int](), []
    while not match.over:
        seat = max(ask.seat for ask in match.asks)
        asked[seat] += 1
        option = bellyful.bot("heuristic", seed=bot_seed(str(deal), seat, asked[seat])).choose(match, seat)
        if seat == 0:
            options: Any = match.ask_json(0)["options"]
            option = next((each["id"] for each in options if each.get("routine")), option)
            script.append(Question((deal, match.view(0)["turn"]), len(options) == 1, option))
        match.play(seat, option)
    return script


def _played(browser: Any, game: str, deal: int, automatic: bool) -> list[Question]:
    players = PLAYERS.get(game, spec(game).default_players)
    script = _script(game, players, deal)
    settings = {"speed": "instant", "tips": False, "auto-answer": automatic}
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder) / "tables.db", seed=deal) as server:
        table = {"game": game, "seats": ["human"] + ["heuristic"] * (players - 1)}
        code = httpx.post(f"{server.url}/api/tables", json=table).raise_for_status().json()["code"]
        stored = [
            {"name": f"bellyful:{name}", "value": json.dumps(value)} for name, value in settings.items()
        ]
        with browser.new_context(
            viewport={"width": 390, "height": 720},
            has_touch=True,
            reduced_motion="reduce",
            storage_state={"cookies": [], "origins": [{"origin": server.url, "localStorage": stored}]},
        ) as context:
            page = context.new_page()
            page.goto(f"{server.url}/t/{code}")
            with page.expect_response("**/join") as joined:
                page.get_by_role("button", name="Join the game").click()
            plan = {
                "address": f"/api/tables/{code}",
                "token": joined.value.json()["token"],
                "script": [question.option for question in script],
            }
            for ask, count in page.evaluate(PLAY, plan).items():
                script[int(ask) - 1].taps = count
    return script
