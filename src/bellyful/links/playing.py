"""From a finished match to what a link holds, and back again by playing it.

A move is stored by its stable id, never by its place among the options or in today's action table.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence

from bellyful.engine.errors import BellyfulError, IllegalMove
from bellyful.engine.play.game import Game
from bellyful.engine.play.match import CUT_OFF, STOP, Match, unbegun
from bellyful.engine.play.replaying import replaying
from bellyful.engine.play.setup import GameSetup
from bellyful.engine.records.legend import GONE, actions_of
from bellyful.engine.table.events import name_or_none
from bellyful.language.messages import tr
from bellyful.links import cards
from bellyful.links.errors import LinkError, does_not_fit, from_newer_release, unsound
from bellyful.links.linked import FINGERPRINTS, MOST_EVENTS, MOST_MOVES, TAGS, Heading, Linked
from bellyful.packs.loading import load_pack
from bellyful.packs.model import Pack, without_pictures
from bellyful.registry import games, load, spec

PASS_OVER = 0
MOST_MOVED_CARDS = 200_000


def link_of(match: Match, names: Sequence[str], bots: Sequence[str | None], hints: bool = True) -> Linked:
    """To be watched. A challenge is the same with a `challenger` in its heading."""
    if match.seed is None or not match.over:
        raise LinkError(tr("A link shows every card, so it is given out only once the game is over."))
    if len(match.events) > MOST_EVENTS or len(match.moves) > MOST_MOVES:
        raise does_not_fit()
    game, used = match.game, {option for seat, option in match.moves if seat >= 0}
    kinds, tagged = _length_used(_cards_by_name(game), used), _tagged(game)
    runs = [(tag, length) for tag, run in tagged.items() if (length := _length_used(run, used))]
    numbers = {option: move for move, option in _options(game, kinds, runs).items()}
    if not used <= numbers.keys():  # two of its actions have one tag
        raise does_not_fit()
    heading = Heading(
        game.id,
        game.spec.rules_version,
        list(game.variants),
        list(names),
        list(bots),
        list(match.handovers),
        game.first,
        hints,
        cards.changes_in(game.spec, without_pictures(game.pack).model_dump(mode="json")),
        None,
    )
    last_seat, last_option = match.moves[-1] if match.moves else (0, 0)
    return Linked(
        heading,
        cards.todays_mark(game.spec),
        match.seed,
        kinds,
        runs,
        _numbered(match, match.seed, numbers),
        last_seat == STOP,
        max(last_option, 0) if last_seat in (STOP, CUT_OFF) else 0,
        len(match.events),
        _fingerprint(match),
    )


def set_out(linked: Linked, admit: Callable[[Pack], None] = lambda pack: None) -> Game:
    """The link's game, by today's rules. `admit` may raise a LinkError at a pack that is not the game's own."""
    return set_out_from(linked.heading, linked.pack_mark, admit)


def set_out_from(heading: Heading, pack_mark: int, admit: Callable[[Pack], None] = lambda pack: None) -> Game:
    if heading.game not in games():
        raise LinkError(
            tr("This link is for a game that this Bellyful does not have. Open the link where it was made.")
        )
    found = spec(heading.game)
    known = {variant.id for variant in found.variants}
    if heading.rules_version > found.rules_version or not known.issuperset(heading.variants):
        raise from_newer_release()
    pack = cards.pack_of(found, pack_mark, heading.changes)
    variants = found.variants_today(heading.variants, heading.rules_version)
    try:
        if pack is not None:
            admit(load_pack(found, pack))
        return load(found.id, len(heading.names), variants, pack, first=heading.first)
    except LinkError:
        raise
    except BellyfulError:
        raise unsound() from None


def play_again(
    linked: Linked, game: Game, before: Callable[[Match, int, int], None] = lambda match, seat, option: None
) -> Match:
    """The finished match, if the rules bear the link out. `before` is shown each move that is about to be made."""
    match = unbegun(game, linked.seed)
    match.handovers = sorted(linked.heading.handovers)

    def make(passed_over: int, option: int) -> None:
        if passed_over < 0:
            return match.redo(passed_over, option)
        waiting = sorted(match.position.waiting())
        if passed_over >= len(waiting):
            raise _untrue()
        before(match, waiting[passed_over], option)
        match.play(waiting[passed_over], option)

    counted = moved = 0
    try:
        for _ in replaying(match, list(_moves(linked, game)), make):
            moved += sum(len(event.moves) for event in match.events[counted:])
            if (counted := len(match.events)) > linked.events or moved > MOST_MOVED_CARDS:
                raise _untrue()
    except IllegalMove:  # its words list a seat's cards, which a challenge must not show
        raise _untrue() from None
    if not match.over or (counted, _fingerprint(match)) != (linked.events, linked.fingerprint):
        raise _untrue()
    return match


def _untrue() -> LinkError:
    return LinkError(
        tr(
            "The moves in this link do not lead to the game that it claims. "
            "If it comes from another release of Bellyful, ask for the saved record instead."
        )
    )


def _numbered(played: Match, seed: int, numbers: dict[int, int]) -> list[int]:
    """Each move is by the first seat that is waiting, unless that is passed over."""
    match, moves = unbegun(played.game, seed), []

    def make(seat: int, option: int) -> None:
        if seat >= 0:
            moves.extend([PASS_OVER] * sorted(match.position.waiting()).index(seat) + [numbers[option]])
        match.redo(seat, option)

    for _ in replaying(match, played.moves, make):
        pass
    if sum(len(event.moves) for event in match.events) > MOST_MOVED_CARDS:
        raise does_not_fit()
    return moves


def _moves(linked: Linked, game: GameSetup) -> Iterator[tuple[int, int]]:
    """As a match lists them, but with the number of waiting seats that are passed over in place of a seat."""
    options, passed_over = _options(game, linked.cards, linked.runs), 0
    for move in linked.moves:
        if move == PASS_OVER:
            passed_over += 1
        else:
            yield passed_over, options.get(move, GONE)
            passed_over = 0
    if linked.time_called:
        yield STOP, linked.cut_off_at or STOP
    elif linked.cut_off_at:
        yield CUT_OFF, linked.cut_off_at


def _options(game: GameSetup, kinds: int, runs: list[tuple[int, int]]) -> dict[int, int]:
    """Today's option for each of a link's moves that still has one."""
    tagged, first = _tagged(game), PASS_OVER + 1
    options: dict[int, int] = {}
    for run, length in [
        (_cards_by_name(game), kinds),
        *((tagged.get(tag, ()), length) for tag, length in runs),
    ]:
        options.update(enumerate(run[:length], start=first))
        first += length
    return options


def _cards_by_name(game: GameSetup) -> list[int]:
    return [kind for _, kind in sorted(game.box.kind_named.items())]


def _tagged(game: GameSetup) -> dict[int, Sequence[int]]:
    """The runs of options that are not cards. Of two with one tag, the first declared has it."""
    runs: dict[int, Sequence[int]] = {}
    for (name, _), block in zip(actions_of(game)[len(game.box.kinds) :], game.box.blocks[1:], strict=True):
        runs.setdefault(tag_of(name), range(block.first, block.first + block.size))
    return runs


def tag_of(action: str) -> int:
    return zlib.crc32(action.encode()) % TAGS


def _length_used(run: Sequence[int], used: set[int]) -> int:
    return max((place + 1 for place, option in enumerate(run) if option in used), default=0)


def _fingerprint(match: Match) -> int:
    """Only of what has a stable id, so that a new field or zone leaves it as it is."""
    assert match.outcome is not None
    told = [
        " ".join([event.type, *(name_or_none(move.card) or "" for move in event.moves)])
        for event in match.events
    ]
    winners = " ".join(map(str, match.outcome.winners))
    return zlib.crc32("\n".join([*told, winners]).encode()) % FINGERPRINTS
