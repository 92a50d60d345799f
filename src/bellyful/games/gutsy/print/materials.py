"""Gutsy on paper: its cards, and a guide for each player."""

from dataclasses import replace
from typing import Any

from bellyful.kit import Json, mark, pack_text, tr, trn
from bellyful.kit.drawing import GOLD, INK, Badge, Batch, Face, Game, Materials, back, card, fact_of, guide

_FELT = "#17696b"
_OTHERS = {
    "pathogen": ("#ff6b6b", mark("Pathogen"), "biohazard"),
    "event": ("#ffe08a", mark("Event"), "lightning-frequency"),
    "quarantine": ("#cfe8f5", mark("Reaction"), "checked-shield"),
}


def materials(game: Game) -> Materials:
    catalog = game.catalog()
    reverse = back(tr("Gutsy"), "stomach", "#d6436e")
    cards = [
        card(name, replace(_face(entry), fact=fact_of(entry, copy)), reverse)
        for name, entry in catalog["cards"].items()
        for copy in range(entry["copies"])
    ]
    reminder = guide(tr("Your turn"), _turn(game), GOLD, back(tr("Player guide"), "stomach", _FELT))
    guides = [reminder] * game.spec.max_players
    return Materials(
        [Batch(tr("Cards"), cards, is_deck=True), Batch(tr("Player guides"), guides, is_deck=True)], _FELT
    )


def _face(entry: Json) -> Face:
    face = Face(entry["title"], entry["art"], entry["text"], stand_in=entry["source"] == "stand-in")
    if entry["type"] == "microbe":
        rare = Badge(icon="round-star", fill=INK, colour=GOLD, caption=tr("rare"))
        return replace(
            face,
            colour=entry["colour"],
            ribbon=entry["action"],
            icon=entry["icon"],
            left=(rare,) if entry["rare"] else (),
            right=(Badge(str(entry["in_deck"]), caption=tr("in deck")),),
        )
    colour, kind, icon = _OTHERS[entry["type"]]
    ribbon = tr(kind)
    if entry["resistant"]:
        ribbon, icon = tr("Drug-resistant Pathogen"), "shield"
    return replace(face, colour=colour, ribbon=ribbon, icon=icon, dark=entry["type"] == "pathogen")


def print_only_face(pack: Any, sheet: str, row: Any) -> Face:
    """It is not counted among its phylum's cards, so it does not say how many those are."""
    phylum = next((each for each in pack.phyla if each.name == row.phylum), None)
    if row.type is None and phylum is None:
        return Face(row.name)
    entry = dict(row) | {"title": row.name, "text": "", "type": row.type or "microbe", "in_deck": 0}
    entry |= {"action": pack_text(row.action), "colour": Face.colour, "rare": False}
    if phylum is not None:
        entry |= {"art": phylum.art, "colour": phylum.colour, "rare": phylum.rare}
    return replace(_face(entry), right=(), fact=pack_text(next(iter(row.facts), "")))


def _turn(game: Game) -> dict[str, str]:
    settings = game.catalog()["settings"]
    discard = (
        tr("Or discard a card.")
        if "free-discard" in game.variants
        else tr("Discard only if you can do neither.")
    )
    return {
        tr("1. Health check."): tr("If you hold a Pathogen, it goes in your Gut, in place of your play."),
        tr("2. Play a card."): " ".join([tr("Build a Microbe, or trigger a matching one."), discard]),
        tr("3. Refill."): tr(
            "Fill your Hand to {size}. An Event happens as soon as it is drawn.", size=settings["hand_size"]
        ),
        tr("4. Gut Check."): tr(
            "You win with {goal} different Microbes and no Pathogen.", goal=settings["microbes_to_win"]
        ),
        tr("Room."): trn("A Gut holds {count} card.", "A Gut holds {count} cards.", settings["gut_slots"]),
    }
