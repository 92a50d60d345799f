"""What can be asked of a table. Each of TABLE_COMMANDS has a route of its name, and a type on the page."""

import logging
import secrets
from contextlib import suppress
from typing import Annotated, Any

from pydantic import Field, create_model
from pydantic_core import to_json

import bellyful
from bellyful.language.catalogues import spoken
from bellyful.language.messages import tr
from bellyful.science.citing import cited_catalog
from bellyful.service import bots, names, pictures, thinking, tokens
from bellyful.service.commands import Body, Caller, Commands, Sender, Word, parse
from bellyful.service.errors import Broken, NotAllowed, NotNow, Refusal, TooFast
from bellyful.service.hosting import JobFailed
from bellyful.service.shapes import (
    Advice,
    Chances,
    Coaching,
    Empty,
    GameLinks,
    Hosted,
    NewSeat,
    OfferedSeat,
    Reaction,
    Rematch,
    Seated,
    SeatOffer,
    State,
    TakenSeat,
)
from bellyful.service.tables import hindsight, moving, records
from bellyful.service.tables.controls import HOST_CONTROLS
from bellyful.service.tables.referee import Referee
from bellyful.service.tables.saved import SavedTable, Use, fields_for
from bellyful.service.tables.skipping import can_skip
from bellyful.service.tables.tables import Tables
from bellyful.service.tables.visit import Visit

logger = logging.getLogger(__name__)


_CLOCKS = {"turn_seconds", "stand_in_seconds"}

TABLE_COMMANDS = Commands()


class _Setup(Body):
    game: Word
    seats: list[Word] = Field(max_length=100)
    variants: list[Word] | None = Field(None, max_length=100)
    pack: dict[str, Any] | None = None  # never a path: that would read the host's own files


_OPTIONS: dict[str, Any] = {
    name: (hint, getattr(SavedTable, name)) for name, hint in fields_for(Use.CHOSEN).items()
}
NewTable = create_model("NewTable", __base__=_Setup, **_OPTIONS)


async def create(tables: Tables, message: bytes, caller: Caller) -> Hosted:
    tables.shared.allow_pack(caller.party, len(message))
    new = parse(NewTable, message)
    pictures.require_small_without(new.pack, len(message), tables.shared.limits)
    options = new.model_dump(include=set(_OPTIONS))
    if options["slow"]:
        if any(options[clock] is not None for clock in _CLOCKS & new.model_fields_set):
            raise Refusal(tr("A slow game has no time limit and no stand-in."))
        options |= dict.fromkeys(_CLOCKS)
    pack = await tables.shared.packs.admitted(new.game, new.pack, caller.party)
    return await tables.create(pack, new.seats, new.variants or (), **options)


async def send(tables: Tables, code: str, command: str, message: bytes, caller: Caller) -> Any:
    declared = TABLE_COMMANDS[command]
    return await declared.send(Visit(tables, code, caller, declared.senders), message)


async def look(tables: Tables, code: str, caller: Caller) -> State | Empty:
    visit = Visit(tables, code, caller, Sender.SPECTATOR | Sender.PLAYER | Sender.HOST)
    async with visit.turn() as table:
        return visit.state(table)


async def join_url(tables: Tables, code: str, caller: Caller) -> str:
    return caller.link("t", (await tables.open(code)).saved.code)["join_url"]


async def catalog(tables: Tables, code: str) -> bytes:
    """The JSON of what is printed on the table's cards."""
    async with Visit(tables, code, Caller()).turn() as table:
        saved, pack = table.saved, table.pack
        if not (table.read_only and (text := table.recorded[spoken()].catalog)):
            game = tables.shared.packs.game_of(saved, pack) if pack else bellyful.load(saved.game)
            text = to_json(cited_catalog(game))
    if not (pack.pictured if pack else await table.picture_bytes()):
        return text
    # The digest is for a browser's cache, since a deleted table's code may be given out again.
    return b'%b,"pictures":%b}' % (text[:-1], to_json(f"/tables/{saved.code}/pictures?of={saved.pack[:16]}"))


async def own_pictures(tables: Tables, code: str, caller: Caller) -> bytes:
    """The JSON of all of its pack's at once, so that what a player asks for tells nothing of their hand."""
    table = await tables.open(code)
    tables.shared.allow_pictures_out(caller.party, await table.picture_bytes())
    return await tables.shared.pictures.of(table.saved.game, table.saved.pack) or b"{}"


async def delete(tables: Tables, code: str, caller: Caller) -> Empty:
    if not await tables.is_host(code, caller.token or ""):
        async with Visit(tables, code, caller, Sender.HOST).turn():
            pass  # which says why not
    saved = await tables.saved(code)  # a damaged table can be deleted too
    await tables.delete(code)
    if saved is not None and (before := saved.rematch_of) is not None:
        with suppress(Refusal):  # then asking it for a rematch deals another all the same
            async with tables.turn(before) as table:
                if table.saved.rematch == tokens.tidy(code):
                    async with table.change():
                        table.saved.rematch = None
    return {}


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def moves(visit: Visit, ask: int, option: int) -> State | Empty:
    async with visit.turn() as table:
        play = table.asking(visit.seat, ask)
        if option not in (valid := play.option_ids(visit.seat)):
            raise Refusal(
                tr(
                    "{option} is not an option here. The options are {options}.",
                    option=option,
                    options=", ".join(map(str, valid)),
                )
            )
        async with table.change():
            play.answer(visit.seat, option)
        return visit.state(table)


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def back(visit: Visit, ask: int, past_forced: bool = False) -> State | Empty:
    async with visit.turn() as table:
        play = table.play_at(visit.seat, ask)
        if not play.match.can_go_back(visit.seat):
            raise NotNow(
                tr("You have no answer to take back: Back works only until something has been shown.")
            )
        async with table.change():
            play.back(visit.seat, past_forced)
        return visit.state(table)


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def undo(visit: Visit, ask: int, to: int | None = None) -> State | Empty:
    async with visit.turn() as table:
        play = table.play_at(visit.seat, ask)
        if not play.can_undo(visit.seat):
            raise NotNow(
                tr(
                    "You have nothing to undo: Undo works only until something hidden or random has been "
                    "shown, or another player has acted."
                )
            )
        async with table.change():
            play.undo(visit.seat, to)
        return visit.state(table)


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def skip(visit: Visit) -> State | Empty:
    async with visit.turn() as table:
        if not can_skip(table.play_at(visit.seat, table.saved.seats[visit.seat].asks), visit.seat):
            raise NotNow(tr("You can skip to the end only when nobody but bots is left in the game."))
        async with table.change():
            table.autoplay.hurried = True
        return visit.state(table)


@TABLE_COMMANDS.sent_by(Sender.ANYONE)
async def join(
    visit: Visit, name: str | None = None, seat: int | None = None, beside: Word | None = None
) -> Seated:
    """`beside` is the token of a seat on the same device."""
    async with visit.turn() as table:
        _require_no_class(table)
        table.require_unfinished()
        table.require_unlocked()
        free = [number for number, place in enumerate(table.saved.seats) if not place.taken]
        if not free:
            raise NotNow(tr("Every seat at this table is taken. You can still watch."))
        if seat is not None and seat not in free:
            seats = ", ".join(map(str, free))
            raise NotNow(tr("Seat {seat} is not open. Open seats: {seats}.", seat=seat, seats=seats))
        seat, token = free[0] if seat is None else seat, tokens.new_token()
        key, neighbour = tokens.hashed(token), beside and tokens.hashed(beside)
        await table.reseat(seat, name=names.plain(name or ""), token=key, beside=neighbour)
        await table.identify(token)
        return {"seat": seat, "token": token}


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def leave(visit: Visit) -> Empty:
    async with visit.turn() as table:
        _require_no_class(table)
        await table.reseat(visit.seat)
        return {}


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def offer(visit: Visit, host_token: Word | None = None) -> SeatOffer:
    """A link that moves this seat to another device, and with `host_token` the hosting too."""
    async with visit.turn() as table:
        _require_no_class(table)
        table.shared.allow_errands(visit.caller.party, moving.OFFER_ERRANDS)
        secret = await moving.offer(table, visit.seat, host_token)
        url = offer_url(visit.caller, table.saved.code, secret)
        return {"secret": secret, "url": url, "minutes": moving.OFFER_MINUTES}


def offer_url(caller: Caller, code: str, secret: str) -> str:
    """The secret is in the fragment, which a browser sends to no server."""
    return f"{caller.link('t', code)['join_url']}#seat={secret}"


@TABLE_COMMANDS.sent_by(Sender.ANYONE)
async def offered(visit: Visit, secret: Word) -> OfferedSeat:
    async with visit.turn() as table:
        seat, saved = moving.offered_seat(table, secret), table.saved
        return {"game": saved.game, "seat": seat, "name": names.all_shown(saved.names)[seat]}


@TABLE_COMMANDS.sent_by(Sender.ANYONE)
async def take(visit: Visit, secret: Word, attempt: moving.Attempt, beside: Word | None = None) -> TakenSeat:
    async with visit.turn() as table:
        seat, token, host_token = await moving.take(table, secret, attempt, beside)
        await table.identify(token)
        return {"seat": seat, "token": token, "host_token": host_token}


@TABLE_COMMANDS.sent_by(Sender.PLAYER | Sender.HOST)
async def rematch(visit: Visit) -> Rematch:
    return await _rematch(visit, None)


@TABLE_COMMANDS.sent_by(Sender.PLAYER | Sender.HOST)
async def rematch_against(visit: Visit, bot: Word) -> Rematch:
    """With that bot in every bot's seat. This is for the host, or for a table's only person."""
    return await _rematch(visit, bot)


async def _rematch(visit: Visit, bot: str | None) -> Rematch:
    async with visit.turn() as table:
        if bot is not None:
            if visit.seat_if_any is not None and sum(seat.bot is None for seat in table.saved.seats) > 1:
                raise NotAllowed(tr("Only the host can do that."))
            bots.check(bot, table.shared.limits)
        if table.saved.rematch is None:  # every player asks for the same one
            table.shared.allow_pictures_in(visit.caller.party, await table.picture_bytes())
        _require_no_class(table)
        code = await visit.tables.rematch(table, bot)
    await visit.tables.open(code)
    return {"code": code}


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def hint(visit: Visit, ask: int) -> Advice:
    """The bot behind it knows only what the asking seat does."""
    shared = visit.tables.shared
    async with visit.turn() as table:
        if not table.saved.hints:
            raise NotAllowed(tr("Hints are turned off at this table."))
        play, seat, code = table.asking(visit.seat, ask), visit.seat, table.saved.code
        shared.jobs.require_room("hint")
        if not shared.hints.spend(f"{code} {seat}"):
            raise TooFast(tr("That is a lot of hints at once. Try again in a moment."))
        match, shown = play.match.recent(0), names.all_shown(table.saved.names)
    try:
        # The seed has nothing to do with the table's, so the estimates can tell nothing of the deal.
        advice = await shared.jobs.run(
            "hint", code, thinking.advise, match, seat, ask, shown, secrets.randbits(64)
        )
    except JobFailed as error:
        logger.error("A hint failed at table %s. %s", code, error)
        raise Broken(tr("No hint could be worked out for this question.")) from error
    async with visit.turn() as table:
        table.asking(seat, ask)  # the game may have moved on meanwhile
    return advice


@TABLE_COMMANDS.sent_by(Sender.PLAYER)
async def react(visit: Visit, reaction: Reaction) -> Empty:
    async with visit.turn() as table:
        if not table.saved.reactions:
            raise NotAllowed(tr("Reactions are turned off at this table."))
        if not table.shared.reactions.spend(f"{table.saved.code} {visit.seat}"):
            raise TooFast(tr("That is a lot of reactions at once. Try again in a moment."))
        table.presence.react(visit.seat, reaction)
        table.notice(bots=False)  # which tells any other service
        return {}


@TABLE_COMMANDS.sent_by(Sender.SPECTATOR | Sender.PLAYER | Sender.HOST)
async def links(visit: Visit) -> GameLinks:
    caller = visit.caller
    async with visit.turn() as table:
        if table.status != "over":
            raise NotNow(tr("A link shows every card, so it is given out only once the game is over."))
    game, challenge = await records.as_links(table, visit.seat_if_any, caller.party)
    return {"game": game, "challenge": challenge, "site": caller.site, "local_only": caller.local_only}


@TABLE_COMMANDS.sent_by(Sender.ANYONE)
async def chances(visit: Visit) -> Chances:
    return await hindsight.chances(visit)


@TABLE_COMMANDS.sent_by(Sender.ANYONE)
async def coach(visit: Visit, seat: int, notes: str | None = None) -> Coaching:
    """Each call does a little more of the seat's review, from the `notes` that the last one gave."""
    return await hindsight.coach(visit, seat, notes)


@TABLE_COMMANDS.sent_by(Sender.SPECTATOR | Sender.PLAYER | Sender.HOST)
async def retry(visit: Visit, seat: int, events: Annotated[int, Field(ge=0)]) -> NewSeat:
    """Play on in that seat against bots, from the moment after so many events."""
    return await hindsight.retry(visit, seat, events)


@TABLE_COMMANDS.sent_by(HOST_CONTROLS.sender)
async def host(visit: Visit, message: bytes) -> State | Empty:
    control = HOST_CONTROLS.read(message)
    async with visit.turn() as table:
        await HOST_CONTROLS.obey(table, control)
        return visit.state(table)


def _require_no_class(table: Referee) -> None:
    if table.saved.owner is not None:
        raise NotAllowed(tr("This table belongs to a class, whose teacher decides who plays at it."))
