"""A match as plain text, as one seat knows it."""

from typing import Any

from bellyful.engine.errors import BellyfulError, unknown
from bellyful.engine.play.match import Match
from bellyful.language.zones import ENGINE_KEYS, cards_text

RENDER_MODES = ["ansi", "human"]
LAST_EVENTS = 5


class UnknownMode(BellyfulError, TypeError):
    """Stable-Baselines3 asks every id for `rgb_array`, and does without only after a TypeError."""


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise UnknownMode(unknown("render mode", mode, RENDER_MODES))
    return mode


def shown(text: str, mode: str | None) -> str | None:
    """What `render` gives in that mode."""
    if mode != "human":
        return text
    print(text, end="\n\n")
    return None


def table_text(match: Match, seat: int | None) -> str:
    """The table, the latest events and the seat's open question."""
    view = match.view(seat)
    viewer = "a spectator" if seat is None else f"seat {seat}"
    lines = [f"{match.game.spec.title}, turn {view['turn']}, as {viewer} sees it"]
    lines += [_zone(zone) for zone in view["zones"] if zone["size"]]
    lines += view.get("summary") or [f"{key}: {view[key]}" for key in view if key not in ENGINE_KEYS]
    lines += [
        f"> {event['text']}" for event in match.log(seat, since=max(0, len(match.events) - LAST_EVENTS))
    ]
    for ask in match.asks:
        if ask.seat == seat:
            lines += [ask.prompt, *(f"  {option.id}: {option.label}" for option in ask.options)]
    return "\n".join(lines)


def _zone(zone: dict[str, Any]) -> str:
    cards = cards_text(zone["cards"])
    if unseen := zone["size"] - len(zone["cards"]):
        cards.append(f"{unseen} unseen")
    owner = "" if zone["seat"] is None else f"seat {zone['seat']} "
    return f"{owner}{zone['name']}: {', '.join(cards)}"
