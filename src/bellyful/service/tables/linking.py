"""Making links and checking them. Each replays a whole game, so each is a job."""

import zlib
from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, replace
from hashlib import sha256

from pydantic_core import to_json

import bellyful
from bellyful import Game, Match
from bellyful.engine.play.handovers import Handover
from bellyful.engine.play.setup import GameSetup
from bellyful.language.messages import tr
from bellyful.links import Linked, LinkError, link_of, play_again, read_link, set_out, write_link
from bellyful.links.errors import does_not_fit
from bellyful.packs.model import Pack
from bellyful.packs.own import own_pack
from bellyful.service import bots, names
from bellyful.service.blobs import Json
from bellyful.service.pack_limits import Measures
from bellyful.service.settings import Limits
from bellyful.service.shapes import ChallengeLink, Rival
from bellyful.service.tables import review
from bellyful.service.tables.autoplay import STAND_IN, bot_seed
from bellyful.service.tables.saved import SavedTable
from bellyful.service.tables.scores import score_of


@dataclass(frozen=True)
class Challenge:
    seat: int
    bots: list[str | None]  # whom the friend will meet, with None in their own seat
    stand_ins: bool  # a bot takes the place of a person, or of a bot that is not on offer here
    rival: Rival
    deal: str


@dataclass(frozen=True)
class Checked:
    """A link that the rules have borne out."""

    game: str
    variants: list[str]
    pack: Json | None  # None is the game's own
    own_cards: bool
    first: int | None
    hints: bool
    seed: int
    names: list[str]
    challenge: Challenge | None


def of_match(
    match: Match, handovers: list[Handover], saved: SavedTable, seat: int | None, limits: Limits
) -> tuple[str, ChallengeLink | None]:
    """The link to watch a table's game, and the seat's challenge if one person played it all, at a first try."""
    match.handovers = handovers
    if Measures.of(match.game.pack).excesses(limits):
        raise does_not_fit()
    linked = link_of(match, saved.names, [sitter.bot for sitter in saved.seats], saved.hints)
    retried = saved.deal is not None and saved.deal.retry_of is not None
    if seat is None or retried or any(earlier[seat] != saved.names[seat] for _, earlier in handovers):
        return write_link(linked), None
    return write_link(linked), {
        "code": write_link(_with_challenger(linked, seat)),
        "deal": deal_id(match.game, match.seed, seat),
    }


def of_record(
    blob: bytes, saved: SavedTable, seat: int | None, limits: Limits
) -> tuple[str, ChallengeLink | None]:
    match = bellyful.replay(zlib.decompress(blob))
    if not isinstance(match, Match):
        raise LinkError(
            tr(
                "Today's rules cannot replay this game, so it has no link. Save the record, and send that file."
            )
        )
    return of_match(match, match.handovers, saved, seat, limits)


def check(text: str, limits: Limits) -> Checked:
    linked = read_link(text)
    heading, game = linked.heading, _game(linked, limits)
    players, seat = names.plain_cast(heading.names), heading.challenger
    if seat is None:
        play_again(linked, game)
    return Checked(
        game.id,
        list(game.variants),
        None if game.pack is own_pack(game.spec) else game.pack_data(),
        heading.changes is not None,
        game.first,
        heading.hints,
        linked.seed,
        players,
        None if seat is None else _challenge(linked, game, seat, players[seat]),
    )


def as_upload(text: str, limits: Limits) -> review.Upload:
    linked = read_link(text)
    if linked.heading.challenger is not None:
        raise LinkError(
            tr("This link is a challenge, so its game stays hidden until you have played the deal.")
        )
    return review.of_match(
        play_again(linked, _game(linked, limits)), linked.heading.names, limits.record_bytes
    )


def deal_id(game: GameSetup, seed: object, seat: int) -> str:
    """The same for two games in which that seat was dealt the same. The seed cannot be had from it."""
    deal = [game.id, game.players, game.variants, game.first, game.pack_data(), str(seed), seat]
    return sha256(to_json(deal)).hexdigest()[:16]


def _game(linked: Linked, limits: Limits) -> Game:
    def admit(pack: Pack) -> None:
        if excesses := Measures.of(pack).excesses(limits):
            raise LinkError(" ".join(excesses))

    return set_out(linked, admit)


def _with_challenger(linked: Linked, seat: int | None) -> Linked:
    return replace(linked, heading=linked.heading._replace(challenger=seat))


def _challenge(linked: Linked, game: Game, seat: int, name: str) -> Challenge:
    played_by, offered = linked.heading.bots, {bot["id"] for bot in bots.on_offer()}
    seats = [
        None if each == seat else bot if bot in offered else STAND_IN for each, bot in enumerate(played_by)
    ]
    referee = BotsReferee(linked.seed, [seat], played_by)
    match = play_again(linked, game, referee.watch)
    rival: Rival = {
        "name": None if name == names.of_player(seat) else name,
        "score": score_of(match, seat),
        "same_bots": referee.all_as_here,
        "game": write_link(_with_challenger(linked, None)),
    }
    return Challenge(seat, seats, seats != played_by, rival, deal_id(match.game, match.seed, seat))


class BotsReferee:
    """A link could have had its bots throw the game. Some always choose alike, so that shows."""

    def __init__(self, seed: int, people: Container[int], played_by: list[str | None]) -> None:
        self._seed = str(seed)
        self._bots = {seat: bot or "" for seat, bot in enumerate(played_by) if seat not in people}
        self._asks: Counter[int] = Counter()
        self.all_as_here = all(bot in bots.REPEATABLE for bot in self._bots.values())

    def watch(self, match: Match, seat: int, option: int) -> None:
        self._asks[seat] += 1
        if self.all_as_here and seat in self._bots:
            bot = bellyful.bot(self._bots[seat], seed=bot_seed(self._seed, seat, self._asks[seat]))
            self.all_as_here = bot.choose(match, seat) == option
