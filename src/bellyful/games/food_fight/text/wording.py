"""What Food Fight tells a page or a terminal: its tips, its cards, and how each player stands."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, NotRequired, TypedDict

from bellyful.games.food_fight.pack import FoodFightPack
from bellyful.games.food_fight.rules.cards import FightCard
from bellyful.games.food_fight.rules.effects import effect_of
from bellyful.games.food_fight.rules.events import Blocked, Skipped
from bellyful.games.food_fight.rules.questions import Place, Play, Throw, Unplayable
from bellyful.games.food_fight.rules.state import SKIP_DUE, SKIP_SERVED, State
from bellyful.games.food_fight.text import asking, options, standings
from bellyful.games.food_fight.text.log import log_line
from bellyful.kit import Event, Json, Printed, Question, Told, Voice, Wording, mark, pack_text, sentence

Skipping = Literal["due", "served"]

_SKIPPING: dict[int, Skipping] = {SKIP_DUE: "due", SKIP_SERVED: "served"}


class FightFace(Printed):
    ribbon: str
    hits: int
    stops: int
    draws: int


class FightCatalog(TypedDict):
    hit_limit: int
    hand_size: int


class FightView(TypedDict):
    """Each list has an entry for each seat."""

    cover: list[int]
    draws: list[int]
    landed: list[list[int]]
    """The hits that each card of the seat's food scored."""
    skipping: list[Skipping | None]
    summary: list[str]
    immune: NotRequired[list[list[str]]]
    """In Challenging, the foods that cannot hit the seat again."""


class FoodFightWording(Wording[State]):
    pack: FoodFightPack

    option_keys = options.FightOption
    tips: ClassVar[Mapping[Any, str]] = {
        Throw: mark(
            "Touch a player to throw. Fill their row of hits and they are out. The last one in wins."
        ),
        Place: mark("What you put in front of you works by itself, for as long as it lasts."),
        Play: mark("Touch a card, then where it goes. Fill a rival's row of hits to put them out."),
        Unplayable: mark("You discard only what cannot be played."),
        Blocked: mark("Nothing hits a player until all their protection is gone."),
        Skipped: mark("Nobody can be skipped again until they have had a turn."),
    }

    def prompt(self, table: State, question: Question, say: Voice) -> str:
        return asking.prompt(table, question, say)

    def option(self, table: State, question: Question, option: int, say: Voice) -> Json:
        return options.option(table, question, option, say)

    def event(self, event: Event, say: Voice) -> str:
        return log_line(event, say, self.table.rules.hit_limit)

    def final_score(self, table: State, seat: int, told: Told, say: Voice) -> tuple[str, str]:
        return standings.final_score(table, seat, told, say)

    def what_decided(self, table: State, told: Told, say: Voice) -> list[str]:
        return standings.what_decided(table, told, say)

    def card(self, card: FightCard) -> FightFace:
        row, face, effect = self.pack.cards[card.kind], card.face, effect_of(card)
        return FightFace(
            type=effect.type,
            title=pack_text(row.name),
            text=effect.text(face, self.table.rules),
            art=row.art,
            colour=row.colour,
            ribbon=effect.ribbon(face),
            hits=face.hits,
            stops=face.stops,
            draws=face.draws,
            source=row.source,
        )

    def catalog(self) -> FightCatalog:
        return FightCatalog(hit_limit=self.table.rules.hit_limit, hand_size=self.table.rules.hand_size)

    def describe(self, table: State, say: Voice) -> FightView:
        seats = range(table.players)
        view = FightView(
            cover=[table.cover[seat] for seat in seats],
            draws=[table.draws(seat) for seat in seats],
            landed=[[table.landed(food) for food in zone.cards] for zone in table.food],
            skipping=[_SKIPPING.get(skip) for skip in table.skip],
            summary=[sentence(_status(table, seat, say)) for seat in seats],
        )
        if table.rules.challenging:
            view["immune"] = [
                [food.name for food in table.rules.kinds if table.is_immune(seat, food)] for seat in seats
            ]
        return view


def _status(table: State, seat: int, say: Voice) -> str:
    if table.out[seat]:
        return say("{who}: out", who=seat)
    notes = [
        say("{who}: {hits} of {limit} hits", who=seat, hits=table.hits[seat], limit=table.rules.hit_limit)
    ]
    if cover := table.cover[seat]:
        notes.append(say("can stop {hits}", hits=cover))
    if table.skip[seat] == SKIP_DUE:
        notes.append(say("loses the next turn"))
    elif table.skip[seat] == SKIP_SERVED:
        notes.append(say("cannot be skipped yet"))
    return ", ".join(notes)
