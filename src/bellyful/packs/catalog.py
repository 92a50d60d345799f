"""What a pack adds to the catalog of any game, for the page and the printer alike. Nothing blank is added."""

from dataclasses import asdict
from typing import Any

from pydantic import BaseModel

from bellyful.engine.play.shapes import CardBack, Catalog, NumberBadge, PrintOnlyCard
from bellyful.engine.play.spec import GameSpec
from bellyful.language.messages import pack_text, sentence
from bellyful.language.zones import spelt_out, table_word
from bellyful.packs.art_names import is_picture_file
from bellyful.packs.for_show import shown_only, shown_text

_MOST_BADGES = 4


def add_looks(spec: GameSpec, pack: Any, catalog: Catalog) -> None:
    types: dict[str, set[str]] = {}
    for sheet, rows in pack:
        for row in rows if isinstance(rows, list | tuple) else ():
            if not (isinstance(row, BaseModel) and shown_only(type(row))):
                continue
            if (card := catalog["cards"].get(getattr(row, "name", ""))) is None:
                continue
            types.setdefault(sheet, set()).add(card.get("type", ""))
            if flavour := shown_text(row, "flavour"):
                card.setdefault("flavour_text", pack_text(flavour))
            if spec.materials is None and (badges := _numbers(row)):
                card.setdefault("number_badges", badges)
    if chosen := own_back(pack):
        catalog["card_back"] = chosen
    for sheet, row in pack.print_only_rows():
        card = _print_only(spec, pack, sheet, row, types.get(sheet, set()))
        catalog.setdefault("print_only_cards", {})[row.name] = card


def own_back(pack: BaseModel) -> CardBack | None:
    art, colour = shown_text(pack, "back_art"), shown_text(pack, "back_colour")
    return CardBack(art=art, colour=colour, whole=is_picture_file(art)) if art or colour else None


def _numbers(row: BaseModel) -> list[NumberBadge]:
    """The game's own columns of whole numbers. A 0 that is only a blank cell's default says nothing."""
    badges = [
        NumberBadge(text=str(value), caption=sentence(table_word(spelt_out(column))))
        for column, field in type(row).model_fields.items()
        if column != "copies" and type(value := getattr(row, column)) is int and (value or field.default != 0)
    ]
    return badges[:_MOST_BADGES]


def _print_only(spec: GameSpec, pack: Any, sheet: str, row: Any, types: set[str]) -> PrintOnlyCard:
    """`types` are those of the cards that are played from its sheet."""
    own_type = getattr(row, "type", None)
    card = PrintOnlyCard(
        name=row.name,
        copies=getattr(row, "copies", 1),
        type=own_type if isinstance(own_type, str) else min(types) if len(types) == 1 else "",
        title=pack_text(row.name),
        text=pack_text(row.print_only),
        art=getattr(row, "art", ""),
        source=getattr(row, "source", "original"),
    )
    if flavour := shown_text(row, "flavour"):
        card["flavour_text"] = pack_text(flavour)
    if spec.print_only_face is None:
        card["ribbon"] = table_word(card["type"]).capitalize()
        card["number_badges"] = _numbers(row)
        return card
    face = asdict(spec.print_only_face(pack, sheet, row))
    for key in ("colour", "dark", "ribbon", "icon"):
        card[key] = face[key]
    card["art"] = card["art"] or face["art"]
    card["facts"] = [face["fact"]] if face["fact"] else []
    card["left"], card["right"] = list(face["left"]), list(face["right"])
    return card
