"""What a study is asked, and so which games it must play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from bellyful.engine.errors import BellyfulError, with_choices
from bellyful.engine.play.game import Game
from bellyful.lab.characters import cast_of
from bellyful.lab.edits import Edit, cards_in_play, edits, print_only
from bellyful.lab.tally import Key
from bellyful.lab.verdicts import MARGIN
from bellyful.packs.layout import key as loosely

TURN_ORDER: Final = "turn-order"
CHARACTERS: Final = "characters"
LENGTH: Final = "length"
EDITS: Final = "edits"
TRIED = ("drawn", "chosen")

# With more, it is as cheap to try every card.
MOST_IN_FOCUS = 12


@dataclass(frozen=True)
class Subject:
    """Something that the report leads with. Its figures are tested on their own."""

    name: str
    kind: Literal["card", "setting", "topic"]
    keys: tuple[Key, ...]
    """The most telling first."""
    edit: Edit | None = None

    @property
    def use(self) -> list[Key]:
        """Figures that are shown with a card's, but that it is not judged by."""
        return [(kind, self.name) for kind in ("uses", "taken") if self.kind == "card" and self.keys]


@dataclass(frozen=True)
class Scope:
    only: tuple[str, ...] = ()
    """Topics and cards' names. With none, everything is measured."""
    subjects: tuple[Subject, ...] = ()
    margin: float = MARGIN
    edits_in_play: int = 0
    """How many rows differ in a way that can change a game, asked about or not."""

    @property
    def keys(self) -> list[Key]:
        return list(dict.fromkeys(key for subject in self.subjects for key in subject.keys))

    @property
    def cards(self) -> list[str]:
        return list(dict.fromkeys(key[1] for key in self.keys if key[0] in TRIED))

    @property
    def focus(self) -> list[str]:
        """The cards that trials are spent on. Of too many, those that were removed give way first."""
        removed = {each.name for each in self.subjects if each.edit and each.edit.status == "removed"}
        choices = (self.cards, [name for name in self.cards if name not in removed])
        return next((cards for cards in choices if len(cards) <= MOST_IN_FOCUS), [])

    @property
    def kinds(self) -> set[str]:
        """Of the figures that plain games must give."""
        if not self.only:
            return {"place", "character", "starts"}
        kinds = {key[0] for key in self.keys if key[0] not in TRIED}
        return kinds | {"starts"} if "place" in kinds else kinds


def scope_of(games: Sequence[Game], only: Sequence[str] = (), margin: float = MARGIN) -> Scope:
    """For one pack, or two to compare."""
    edited = [_of_edit(games, edit) for edit in (edits(*games) if len(games) == 2 else [])]
    in_play = sum(bool(subject.keys) for subject in edited)
    if not only:
        return Scope((), tuple(edited), margin, in_play)
    asked = list(dict.fromkeys(name for text in only for name in _understood(games, text)))
    subjects: list[Subject] = []
    for name in asked:
        if name == EDITS:
            subjects += edited
        elif name in (TURN_ORDER, CHARACTERS, LENGTH):
            subjects.append(_of_topic(games, name))
        else:
            edit = next((each.edit for each in edited if each.kind == "card" and each.name == name), None)
            subjects.append(_of_card(games, name, edit))
    if not any(subject.keys for subject in subjects):
        raise BellyfulError(
            "The packs differ in nothing that changes play, so there are no edits to measure."
        )
    return Scope(tuple(asked), tuple(dict.fromkeys(subjects)), margin, in_play)


def characters_of(games: Sequence[Game]) -> list[str]:
    return list(dict.fromkeys(name for game in games if (cast := cast_of(game)) for name in cast.names))


def _of_edit(games: Sequence[Game], edit: Edit) -> Subject:
    if not edit.changes_play:
        return Subject(edit.name, "card" if edit.is_card else "setting", (), edit)
    if edit.is_card:
        return _of_card(games, edit.name, edit)
    return Subject(edit.name, "setting", (("turns",), *_places(games[0])), edit)


def _of_card(games: Sequence[Game], name: str, edit: Edit | None) -> Subject:
    characters = characters_of(games)
    if name in characters:
        return Subject(name, "card", (("character", name),), edit)
    if edit and edit.status == "changed" and [cell.column for cell in edit.cells] == ["copies"]:
        # Each copy does what it did, so any difference is to the game as a whole.
        return Subject(name, "card", (("turns",), *_places(games[0]), ("drawn", name)), edit)
    owners = [("character", each) for each in (edit.refers_to if edit else ()) if each in characters]
    return Subject(name, "card", (*owners, *((kind, name) for kind in TRIED)), edit)


def _of_topic(games: Sequence[Game], topic: str) -> Subject:
    if topic == TURN_ORDER:
        return Subject(topic, "topic", _places(games[0]))
    if topic == CHARACTERS:
        return Subject(topic, "topic", tuple(("character", name) for name in characters_of(games)))
    return Subject(topic, "topic", (("turns",),))


def _places(game: Game) -> tuple[Key, ...]:
    """Of two, the second says nothing new."""
    return tuple(("place", place) for place in range(game.players if game.players > 2 else 1))


def _understood(games: Sequence[Game], text: str) -> list[str]:
    """The topics and cards that one value of `--only` names."""
    cast = next(filter(None, map(cast_of, games)), None)
    topics = {TURN_ORDER: TURN_ORDER, LENGTH: LENGTH}
    topics |= {cast.title.lower(): CHARACTERS, CHARACTERS: CHARACTERS} if cast else {}
    topics |= {EDITS: EDITS} if len(games) == 2 else {}
    cards = {name: name for game in games for name in cards_in_play(game)}
    known = {loosely(name): meant for name, meant in (cards | topics).items()}
    if text in cards or loosely(text) in known:
        return [cards.get(text) or known[loosely(text)]]
    if "," in text and (parts := [part.strip() for part in text.split(",") if part.strip()]):
        return [name for part in parts for name in _understood(games, part)]
    title = games[0].spec.title
    if loosely(text) in {loosely(name) for game in games for name in print_only(game)}:
        raise BellyfulError(f"{text!r} is print-only. It is left out of play, so it cannot be measured.")
    if loosely(text) == EDITS:
        raise BellyfulError("There are no edits to measure in one pack. Give a second with --against.")
    if loosely(text) == CHARACTERS:
        raise BellyfulError(f"The players of {title} have no characters to choose between.")
    refusal = f"{text!r} is not a question that can be asked, or a card in play in {title}."
    raise BellyfulError(with_choices(refusal, text, [*topics, *cards]))
