"""All of Gutsy's words, as the engine asks for them."""

from collections.abc import Mapping
from typing import Any, ClassVar

from bellyful.games.gutsy.pack import GutsyPack
from bellyful.games.gutsy.rules.cards import GutsyCard
from bellyful.games.gutsy.rules.events import CalledGutsy, Triggered, TurnedUp
from bellyful.games.gutsy.rules.questions import ForcedDiscard, HealthCheck, Opening, Play, Respond
from bellyful.games.gutsy.rules.state import State
from bellyful.games.gutsy.text import standings
from bellyful.games.gutsy.text.asking import prompt
from bellyful.games.gutsy.text.cards import action_title, gist, rules_text, short_title
from bellyful.games.gutsy.text.log import log_line
from bellyful.games.gutsy.text.options import answer
from bellyful.games.gutsy.text.shapes import Described, GutsyCatalog, GutsyPrinted, OptionKeys, PhylumInfo
from bellyful.kit import Event, Json, Question, Told, Voice, Wording, mark, pack_text


class GutsyWording(Wording[State]):
    pack: GutsyPack

    tips: ClassVar[Mapping[Any, str]] = {
        Opening: mark("You win with a Gut full of different Microbes, so start with two that differ."),
        Play: mark(
            "Build the Microbes that your Gut lacks. A card's action fires only from a Gut, when you match it."
        ),
        HealthCheck: mark(
            "A Pathogen in your Hand must go in your Gut, and you cannot win while it is there."
        ),
        Respond: mark("Everyone affected is asked, so nobody can tell who holds the Quarantine."),
        ForcedDiscard: mark("You may discard only when you can neither build nor trigger."),
        Triggered: mark("A triggered Microbe acts, then is discarded, and the matching card takes its slot."),
        TurnedUp: mark("An Event happens as soon as it is drawn, and the draw goes on."),
        CalledGutsy: mark("That player is one card from winning. Now is the time to hinder them."),
    }
    option_keys = OptionKeys

    def prompt(self, table: State, question: Question, say: Voice) -> str:
        return prompt(table, question, say)

    def option(self, table: State, question: Question, option: int, say: Voice) -> Json:
        return answer(table, question, option, say)

    def event(self, event: Event, say: Voice) -> str:
        return log_line(event, self.table.rules, say)

    def final_score(self, table: State, seat: int, told: Told, say: Voice) -> tuple[str, str]:
        return standings.final_score(table, seat)

    def what_decided(self, table: State, told: Told, say: Voice) -> list[str]:
        return standings.what_decided(table, told, say)

    def card(self, card: GutsyCard) -> GutsyPrinted:
        row = self.pack.cards[card.kind]
        phylum = next((each for each in self.pack.phyla if each.name == row.phylum), None)
        alike = [each for each in self.pack.cards if each.phylum == row.phylum] if phylum else [row]
        return {
            "type": row.type,
            "title": short_title(card),
            "full_title": pack_text(row.name),
            "phylum": row.phylum,
            "action": action_title(card) if phylum else pack_text(row.action),
            "icon": row.icon,
            "text": rules_text(card, self.table.rules),
            "gist": gist(card),
            "art": row.art or (phylum.art if phylum else ""),
            "colour": phylum.colour if phylum else None,
            "also_called": pack_text(phylum.also_called) if phylum else "",
            "rare": card.face.rare,
            "in_deck": sum(each.copies for each in alike),
            "resistant": row.resistant,
            "facts": [pack_text(fact) for fact in row.facts],
            "source": row.source,
        }

    def catalog(self) -> GutsyCatalog:
        phyla = [
            PhylumInfo(
                name=each.name,
                title=pack_text(each.name),
                rare=each.rare,
                colour=each.colour,
                art=each.art,
                also_called=pack_text(each.also_called),
            )
            for each in self.pack.phyla
        ]
        return {"settings": self.pack.settings.model_dump(), "phyla": phyla}

    def describe(self, table: State, say: Voice) -> Described:
        return {"diversity": [table.diversity[seat] for seat in range(table.players)]}
