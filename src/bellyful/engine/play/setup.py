"""A game with its pack, player count and variants chosen."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, cast

from bellyful.engine.play import shapes
from bellyful.engine.play.spec import GameSpec
from bellyful.engine.play.translated import Translated
from bellyful.engine.play.view import counters_of, zones_of
from bellyful.engine.play.wording import Voice
from bellyful.engine.table.cards import NOBODY, only
from bellyful.engine.table.chance import Rng
from bellyful.engine.table.events import FACE_UP, Event, moves_json, name_or_none, seat_or_none
from bellyful.engine.table.fields import fields_json, id_or_name
from bellyful.engine.table.progress import Outcome, Progress
from bellyful.engine.table.snapshot import Snapshot
from bellyful.engine.table.table import Table
from bellyful.language.catalogues import PackTranslations, speaking_of_game
from bellyful.language.messages import sentence, tr


class GameSetup:
    """All that its matches share: the box, the table before the deal, and the words."""

    def __init__(
        self,
        spec: GameSpec,
        pack: Any,
        players: int,
        variants: tuple[str, ...],
        first: int | None = None,
        language: str | None = None,
    ) -> None:
        self.spec = spec
        self.pack = pack
        self.id = spec.id
        self.players = players
        self.variants = variants
        self.first = first
        self.language = language
        table = self.unopened = spec.table(pack, players, frozenset(variants))
        self.box = table.box
        self.box.first_player = NOBODY if first is None else first
        for card in table.box.cards:
            zone = table.home(card)
            zone.cards.append(card)
            table.known.append(zone.seen_by)
        table.count_afresh()
        self._opening = Snapshot(table)
        self.plain_cards: list[dict[str, Any]] = [{"name": card.name} for card in self.box.kinds]
        self._translations: PackTranslations = {} if pack is None else pack.own_translations()
        wording = spec.wording(table, pack)
        self._tips = wording.tips
        self.wording = Translated(wording, self.speaking) if language or self._translations else wording

    def speaking(self) -> AbstractContextManager[None]:
        """Whatever words this game outside its wording, such as its printed cards, does so inside this."""
        return speaking_of_game(self.language, self._translations)

    def rulebook(self) -> str:
        """The rules, as Markdown."""
        with self.speaking():
            rulebook = self.spec.rulebook()
        return rulebook

    def new_table(self, rng: Rng, spare: Table[Any] | None = None) -> Table[Any]:
        table = self._opening.table(spare)
        table.rng = rng
        return table

    def pack_data(self) -> dict[str, Any]:
        data: dict[str, Any] = self.pack.model_dump(mode="json")
        return data

    def catalog(self) -> dict[str, Any]:
        """What is printed on the pieces, with the game's own keys."""
        cards = {
            card.name: {"name": card.name, "copies": self.box.copies(card.kind), **self.wording.card(card)}
            for card in self.box.kinds
        }
        with self.speaking():
            tips = {id_or_name(kind): tr(tip) for kind, tip in self._tips.items()}
        catalog: shapes.Catalog = {
            "game": self.id,
            "players": self.players,
            "variants": list(self.variants),
            "cards": cast(dict[str, shapes.CardInfo], cards),
            "tips": tips,
        }
        if self.pack is not None:
            with self.speaking():
                self.pack.add_to_catalog(self.spec, catalog)
        shapes.extend(catalog, self.wording.catalog())
        return cast(dict[str, Any], catalog)

    def view_json(
        self,
        table: Table[Any],
        waiting: list[int],
        viewer: int,
        names: Sequence[str] | None,
        face_up: bool = False,
    ) -> shapes.View:
        zones = zones_of(table, FACE_UP if face_up else only(viewer))
        described = self.wording.describe(table, Voice(viewer, names))
        return self.view_of(table, waiting, viewer, zones, counters_of(table), described)

    def view_of(
        self,
        table: Table[Any],
        waiting: list[int],
        viewer: int,
        zones: list[shapes.Zone],
        counters: dict[str, Any],
        described: Mapping[str, Any],
    ) -> shapes.View:
        view: shapes.View = {
            "game": self.id,
            "seat": seat_or_none(viewer),
            "waiting": waiting,
            "players": table.players,
            "turn": table.turn,
            "active": seat_or_none(table.active),
            "over": table.outcome is not None,
            "zones": zones,
        }
        shapes.extend(view, counters)
        shapes.extend(view, described)
        return view

    def facts_json(self, event: Event) -> shapes.Facts:
        """The event with no words, and with whatever cards it names."""
        facts: shapes.Facts = {
            "type": event.type,
            "seat": seat_or_none(event.seat),
            "other": seat_or_none(event.other),
            "card": name_or_none(event.card),
            "second": name_or_none(event.second),
            "fields": fields_json(event.what),
            "moves": moves_json(event.moves),
        }
        shapes.extend(facts, {"amount": event.amount, "numbers": list(event.numbers)})
        if self.spec.format_1 is not None:
            shapes.extend(facts, self.spec.format_1.flat(event.what))
        return facts

    def event_json(
        self,
        event: Event,
        outcome: Outcome | None,
        viewer: int = NOBODY,
        names: Sequence[str] | None = None,
        face_up: bool = False,
        then: Sequence[str] | None = None,
    ) -> shapes.GameEvent:
        """`then` are the names at the time, if a seat has changed hands since."""
        seen = event.seen_with(FACE_UP if face_up else only(viewer))
        data = cast(shapes.GameEvent, self.facts_json(seen))
        data["text"] = self.event_text(seen, outcome, viewer, names, then)
        return data

    def event_text(
        self,
        seen: Event,
        outcome: Outcome | None,
        viewer: int,
        names: Sequence[str] | None,
        then: Sequence[str] | None,
    ) -> str:
        say = Voice(viewer, names)
        if names is not None and then is not None:
            # What someone else did in the viewer's seat is not "you".
            say = Voice(viewer if then[viewer] == names[viewer] else NOBODY, then)
        if seen.type == "over" and outcome is not None:
            return sentence(self.wording.outcome(outcome, say))
        return sentence(self.wording.event(seen, say))

    def result_json(self, table: Progress, viewer: int, names: Sequence[str] | None) -> shapes.Result | None:
        outcome = table.outcome
        if outcome is None:
            return None
        return {
            "winners": list(outcome.winners),
            "ending": table.ending,
            "reason": outcome.reason,
            "truncated": outcome.truncated,
            "text": sentence(self.wording.outcome(outcome, Voice(viewer, names))),
        }
