"""For each game, the packs that cost a server most while keeping within its limits, and some that do not."""

from collections.abc import Iterator
from typing import Any

import bellyful
from bellyful.service.settings import Limits

Json = dict[str, Any]
LONG_NAME = "{} " + "x" * 110


def _own(game: str, **settings: object) -> Json:
    pack = bellyful.load(game).pack_data()
    pack["settings"] |= settings
    return pack


def _spread(rows: list[Json], count: int, copies: int, **changes: object) -> list[Json]:
    """So many rows, in turn like each of these, with long names."""
    return [
        rows[number % len(rows)] | {"name": LONG_NAME.format(number), "copies": copies, **changes}
        for number in range(count)
    ]


def extra_turns() -> Json:
    """Nobody ever has a choice, so the whole game is one move."""
    card = {"name": "Again", "type": "food", "copies": 200, "toughness": 1, "swallow": "extra_turn"}
    return {
        "game": "guts-of-glory",
        "title": "Again",
        "settings": {"turns_per_player": 1000},
        "decks": [{"players": 4, "foods": 200, "condiments": 0}],
        "cards": [card],
    }


def chains() -> Json:
    """Every swallow sets off as many effects as a cell may hold, so one turn has hundreds of questions."""
    pack = _own(
        "guts-of-glory", glory_to_win=99, teeth_slots=5, tongue_slots=5, froth=9, turns_per_player=1000
    )
    effects = [
        "bonus_chews(chews=9)",
        "opponents_spew",
        "look_and_feed(cards=9)",
        "swallow_another",
        "swap_cards",
    ]
    powers = {"swallow": "; ".join(effects * 2), "mouth": "", "next_turn": "", "starter": 0, "starter_top": 0}
    pack["cards"] = _spread(pack["cards"], 100, 10, toughness=12, glory=0, **powers)
    pack["decks"] = [{"players": 4, "foods": 200, "condiments": 200}]
    return pack


def moments() -> Json:
    """The same, but every card in a mouth also answers each swallow and spew, and mouths grow as they fill."""
    pack = chains()
    deeds = ["steal_glory(from=opponents, ", "bonus_chews(chews=9, ", "opponents_spew("]
    powers = [f"{deed}when={moment})" for deed in deeds for moment in ("chewed", "you_swallow", "spewed_at")]
    pack["cards"] = [
        row | {"mouth": "; ".join([*powers, "extra_slot"]), "swallow": ""} for row in pack["cards"]
    ]
    return pack


def gutsy() -> Json:
    pack = _own("gutsy", gut_slots=8, microbes_to_win=8, hand_size=8, opening_hand=12, turns_per_player=1000)
    cards = [card for card in pack["cards"] if card["type"] != "quarantine"]
    pack["cards"] = _spread(cards, 250, 4, facts=["A fact. " * 100] * 4)
    return pack


def gut_check() -> Json:
    pack = _own("gut-check", starting_health=999, hand_size=10, middle_size=5, microbes_per_turn=10)
    pack["microbes"] = _spread(pack["microbes"], 100, 8, science="Science. " * 440)
    return pack


def food_fight() -> Json:
    pack = _own("food-fight", hit_limit=30, stalemate_turns=2000)
    pack["cards"] = _spread(pack["cards"], 250, 4)
    return pack


def endless_brawl() -> Json:
    """Nobody can be hurt for long, so a game takes tens of thousands of moves."""
    pack = _own(
        "grunt-growl-tear", quiet_rounds=1000, big_blow=200, jack_damage=1, queen_damage=1, king_damage=1
    )
    for monster in pack["monsters"]:
        monster |= {"health": 50, "speed": 12, "ability": "armour(amount=9); regenerate(amount=9)"}
    return pack


def grunt() -> Json:
    """The fastest Monsters, with every limb, on the largest maps."""
    pack = _own("grunt-growl-tear", quiet_rounds=1000, map="0", woods_map="1")
    best = {"health": 50, "smarts": 12, "speed": 12, "ability": "ranged(range=16); armour(amount=9)"}
    pack["monsters"] = [pack["monsters"][0] | best | {"name": LONG_NAME.format(n)} for n in range(40)]
    pack["limbs"] = [
        pack["limbs"][0] | best | {"name": f"Limb {n}", "monster": LONG_NAME.format(n // 8)}
        for n in range(320)
    ]
    rock = pack["objects"][0]["symbol"]
    rows = [f".{rock}.." * 4 if row % 2 else "." * 16 for row in range(15)]
    pack["maps"] = [
        {"name": str(n), "rows": [*rows, f"{n:016b}".replace("0", ".").replace("1", "#")]} for n in range(20)
    ]
    return pack


PLAYABLE = {
    "extra-turns": extra_turns,
    "guts-of-glory": chains,
    "moments": moments,
    "gutsy": gutsy,
    "gut-check": gut_check,
    "food-fight": food_fight,
    "grunt-growl-tear": grunt,
}


def refused() -> Iterator[Json]:
    pack = extra_turns()
    yield pack | {"cards": _spread(pack["cards"], 300, 200)}
    yield pack | {"cards": _spread(pack["cards"], 200, 1, swallow="swap_cards;" * 330)}
    yield pack | {"cards": _spread(pack["cards"], 200, 1, swallow="swop_cards;" * 330)}
    yield pack | {"cards": [{}] * 24_000}
    yield pack | {"cards": [[]] * (Limits.pack_bytes // 5)}
